"""Downloads inside the game, from a loopback server, and the switch to what has arrived."""

import hashlib
import shutil
import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import psutil
import pytest

from tests.audio.rig import sounding
from tests.support.hub_models import give_models, hub_model
from tests.support.program import Running, recorded, run, wait_for
from tests.support.voice_player import VoicePlayer
from tests.support.vosk_stand_in import stand_in_model
from voicegame_audio.catalogue.models import PIPER

POSITION = ("play", "--total", 22, "--hand", "AS 5H KC")


@pytest.fixture
def served(tmp_path, monkeypatch):
    """The folder behind every address that the game may fetch from."""
    (folder := tmp_path / "served").mkdir()
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        base = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setenv("HF_ENDPOINT", base)
        monkeypatch.setenv("NINETY_NINE_MODEL_URLS", f"{base}/missing.zip {base}/model.zip")
        monkeypatch.delenv("NINETY_NINE_MODELS", raising=False)
        yield folder
        server.shutdown()


def has_loaded(game, job, library):
    with suppress(psutil.NoSuchProcess):  # The old worker may be ending just now.
        workers = [child for child in game.children if child.cmdline()[-1:] == [job]]
        return any(library in part.path for worker in workers for part in worker.memory_maps())
    return False


def test_a_spoken_yes_installs_vosk_and_the_game_switches_without_a_restart(
    home, card, served, tmp_path
):
    model, record = stand_in_model(), tmp_path / "game.jsonl"
    archive = Path(shutil.make_archive(served / "model", "zip", model.parent, model.name))
    checksum = {"NINETY_NINE_MODEL_SHA256": hashlib.sha256(archive.read_bytes()).hexdigest()}
    with Running(home, *POSITION, "--record", record, card=card, **checksum) as game:
        player = VoicePlayer(card, game)
        for line in ("rate 400", "improve recognition"):
            game.type(line)
        game.expect("may I download")
        assert not has_loaded(game, "recognition", "libvosk")
        player.command("yes", "Downloading")
        game.expect("did not give the model")  # This server has no Whisper.
        game.expect("Download 90 percent")
        wait_for(lambda: has_loaded(game, "recognition", "libvosk"), "the switch to Vosk")
        player.command("play ace as eleven", "33!")
    assert recorded(record)[0]["choice"] == "+11"


def test_natural_voice_fetches_piper_and_speaks_with_it(home, card, served):
    for file in PIPER.files:
        link = served / PIPER.repository / "resolve" / PIPER.revision / file.path
        link.parent.mkdir(parents=True, exist_ok=True)
        link.symlink_to(hub_model("piper") / file.name)
    with Running(home, *POSITION, "--no-mic", card=card) as game:
        for line in ("rate 400", "natural voice", "yes"):
            game.type(line)
        game.expect("It is 64 megabytes")
        game.expect("Download 50 percent")
        game.expect("This is the natural voice")
        wait_for(lambda: has_loaded(game, "speech", "espeakbridge"), "the switch to Piper")
        before = len(card.heard())
        game.type("my hand")
        wait_for(lambda: sounding(card.heard()[before:]) > 1, "the natural voice")
    assert "so I am using" not in game.output
    assert "natural_voice = true" in (home / "settings.toml").read_text()


def test_set_up_says_the_size_and_installs_what_it_can(home, served):
    model = stand_in_model()
    archive = Path(shutil.make_archive(served / "model", "zip", model.parent, model.name))
    checksum = {"NINETY_NINE_MODEL_SHA256": hashlib.sha256(archive.read_bytes()).hexdigest()}
    first = run(home, "model", "get", **checksum)
    assert "a download of 195 MB" in first.stdout.splitlines()[0]
    assert (first.returncode, "did not give the model" in first.stderr) == (1, True)  # Whisper.
    assert "listen with Vosk" in first.stdout
    give_models(home, "whisper")
    again = run(home, "model", "get")
    assert (again.returncode, again.stdout) == (0, "There is no speech model to download.\n")
