"""The server as an operator runs it."""

import asyncio
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import psutil
import pytest
import trustme

from tests.online.harness import Player, gather_table, server_process, serving, start_game, until
from voicegame.online.server.storing.database import SqliteStore
from voicegame_models import messages as m
from voicegame_models.events import Played
from voicegame_models.phrase import Phrase

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


async def complaint(home, *options):
    async with server_process(home, *options) as server:
        assert await server.wait() == 1
    [line] = (home / "log").read_text().splitlines()
    return line


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@posix_only
async def test_it_is_healthy_discreet_silent_and_stops_cleanly(tmp_path):
    async with server_process(tmp_path, python=["-X", "importtime"]) as server:
        assert server.url.startswith("ws://127.0.0.1:")
        ann, _ = await start_game(server.url, server.url)
        server.terminate()
        assert await server.wait() == 0
        await ann.next(m.LinkChanged, state="lost")
    log = (tmp_path / "log").read_text()
    assert "websockets" in log and "Stopped" in log
    for word in ann.welcome.code, ann.welcome.secret, *ann.update.view.hand, "Traceback":
        assert word not in log
    for library in "voicegame_audio", "sounddevice", "pyttsx3", "vosk", "pocketsphinx":
        assert library not in log


@posix_only
async def test_after_a_hangup_the_one_file_holds_every_table(tmp_path):
    async with server_process(tmp_path) as server:
        ann, _ = await start_game(server.url, server.url)
        server.send_signal(signal.SIGHUP)
        assert await server.wait() == 0
    (copy := tmp_path / "copy").mkdir()
    shutil.copy(tmp_path / "server.sqlite3", copy)
    async with serving(copy) as url:
        back = Player(url, m.Rejoin(code=ann.welcome.code, secret=ann.welcome.secret))
        assert (await back.next(m.Update)).view == ann.update.view


async def test_a_bot_outlives_its_process_and_no_process_outlives_the_server(tmp_path):
    async with server_process(
        tmp_path, "--bot-pause", 0, "--max-messages-per-second", 999
    ) as server:
        [ann] = await gather_table(server.url, options=m.TableOptions())
        ann.send(m.AddBot(level="hard"))
        ann.send(m.Start())
        ann.play_on()
        await until(lambda: any(play.seat == 1 for play in ann.events(Played)))
        parent = psutil.Process(server.pid)
        [worker, *_] = [c for c in parent.children() if "spawn_main" in " ".join(c.cmdline())]
        worker.kill()
        later = ann.update.view.revision + 6
        await until(lambda: ann.update.view.revision > later or ann.update.view.winner is not None)
        children = parent.children()
    await until(lambda: all(map(has_ended, children)))
    assert "Traceback" not in (tmp_path / "log").read_text()


async def test_wss_works_only_with_a_trusted_certificate(tmp_path, monkeypatch):
    certificate, key, trusted = (tmp_path / f"{name}.pem" for name in ("chain", "key", "trusted"))
    authority = trustme.CA()
    issued = authority.issue_cert("127.0.0.1")
    issued.cert_chain_pems[0].write_to_path(certificate)
    issued.private_key_pem.write_to_path(key)
    authority.cert_pem.write_to_path(trusted)
    async with server_process(tmp_path, "--certificate", certificate, "--key", key) as server:
        doubter = Player(server.url, m.Host(name="Ann"))
        assert (await doubter.next(m.LinkChanged)).phrase == Phrase("network-untrusted")
        with monkeypatch.context() as patch:
            patch.setattr("certifi.where", lambda: str(trusted))
            await gather_table(server.url)
        monkeypatch.setenv("SSL_CERT_FILE", str(trusted))
        await start_game(server.url, server.url.replace("wss:", "https:"))


async def test_health_checks_get_a_proper_answer(tmp_path):
    async with serving(tmp_path) as url:
        for request, status, body in [
            (b"GET /health HTTP/1.1", b"200", b"OK\n"),
            (b"GET /health HTTP/1.0", b"200", b"OK\n"),
            (b"HEAD /health HTTP/1.1", b"200", b""),
            (b"HEAD /health HTTP/1.0", b"200", b""),
            (b"HEAD / HTTP/1.1", b"405", b""),
            (b"POST /health HTTP/1.1", b"405", b"Use GET or HEAD.\n"),
        ]:
            reader, writer = await asyncio.open_connection(*url[5:].split(":"))
            writer.write(request + b"\r\nHost: test\r\n\r\n")
            head, _, rest = (await reader.read()).partition(b"\r\n\r\n")
            writer.close()
            assert (head.split()[1], rest) == (status, body)


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's files")
async def test_play_outlasts_a_full_disk_and_is_stored_when_there_is_room(tmp_path):
    async with server_process(tmp_path, "--max-messages-per-second", 999) as server:
        ann, ben = await start_game(server.url, server.url)
        process = psutil.Process(server.pid)
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (1, usual[1]))
        for player in ann, ben:
            player.play_on()
        for player in ann, ben:
            await player.next(m.Refused, reason="not-storing")
            await player.game_over()
        [cat] = await gather_table(server.url)
        await cat.next(m.Refused, reason="not-storing")
        process.rlimit(psutil.RLIMIT_FSIZE, usual)
        await ann.next(m.Refused, reason="storing-again")
    async with serving(tmp_path) as url:
        back = Player(url, m.Rejoin(code=ann.welcome.code, secret=ann.welcome.secret))
        assert (await back.next(m.Update)).view == ann.update.view
        await Player(url, m.Join(code=cat.welcome.code, name="Dev")).next(m.Welcome)


async def test_a_taken_port(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "is in use" in await complaint(tmp_path, "--port", taken.getsockname()[1])


@pytest.mark.parametrize(("name", "cause"), [("absent", "cannot be read"), ("bad", "PEM")])
async def test_a_bad_certificate(tmp_path, name, cause):
    (tmp_path / "bad").write_text("not a certificate")
    assert cause in await complaint(tmp_path, "--certificate", tmp_path / name)


async def test_a_damaged_database(tmp_path):
    (tmp_path / "server.sqlite3").write_text("not a database " * 100)
    assert "is damaged" in await complaint(tmp_path)


async def test_a_newer_database_is_left_alone(tmp_path):
    path = tmp_path / "server.sqlite3"
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    assert "newer version" in await complaint(tmp_path)
    assert path.read_bytes() == before


async def test_a_database_in_use(tmp_path):
    SqliteStore(tmp_path / "server.sqlite3").close()
    with closing(SqliteStore(tmp_path / "server.sqlite3")):
        assert "Another copy" in await complaint(tmp_path)


def test_the_options_import_nothing_heavy():
    code = "import sys, voicegame.cli.serve; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert not {"websockets", "sqlite3", "pydantic", "zeroconf"} & set(loaded.stdout.split())
