"""`model get` and `model list`, with a small model on a loopback hub."""

import asyncio
import hashlib
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from random import Random

import pytest

from voicegame.cli import main
from voicegame.terminal.downloads import fetch_model
from voicegame_audio.catalogue import trial
from voicegame_audio.catalogue.installed import InstalledModels
from voicegame_audio.catalogue.models import MODELS
from voicegame_audio.speech_model import ModelFile

WHISPER = MODELS["whisper"]
FILES = {"tokenizer.json": b"{}", "model.safetensors": Random(0).randbytes(3_000_000)}
WEIGHTS = FILES["model.safetensors"]


class Hub(BaseHTTPRequestHandler):
    def do_GET(self):
        server, (*_, revision, name) = self.server, self.path.split("/")
        start = int(self.headers.get("Range", "=0-").split("=")[1][:-1]) * server.ranges
        if revision != WHISPER.revision or server.allowance <= 0:
            self.send_error(404)
            return
        self.send_response(206 if start else 200)
        self.send_header("Accept-Ranges", "bytes" if server.ranges else "none")
        self.send_header("Content-Length", str(len(FILES[name]) - start))
        self.end_headers()
        sent = FILES[name][start:][: min(server.allowance, server.at_a_time)]
        server.allowance -= len(sent)
        server.sent += len(sent) * (name == "model.safetensors")
        self.wfile.write(sent)

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(tmp_path, monkeypatch):
    files = tuple(ModelFile(n, len(b), hashlib.sha256(b).hexdigest()) for n, b in FILES.items())
    monkeypatch.setitem(MODELS, "whisper", WHISPER._replace(files=files))
    monkeypatch.setattr(trial, "try_model", lambda *_: None)  # These weights are only noise.
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.ranges, server.sent = True, 0
        server.allowance = server.at_a_time = 10**9
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}/")
        monkeypatch.setenv("NINETY_NINE_HOME", str(tmp_path / "home"))
        monkeypatch.setenv("NINETY_NINE_MODELS", str(tmp_path / "módels"))
        yield server
        server.shutdown()


@pytest.fixture
def model(hub, capsys):
    return lambda *words: (main(["model", *map(str, words)]), "".join(capsys.readouterr()))


def weights(tmp_path):
    folder = InstalledModels(tmp_path / "another home").for_listening("fr").get("whisper")
    return folder and (folder / "model.safetensors").read_bytes()


def test_a_model_is_fetched_once_for_every_home_and_listed(hub, model, tmp_path):
    assert "3 MB, Apache-2.0 licence, not installed." in model("list")[1]
    status, report = model("get", "Whisper")
    assert (status, weights(tmp_path)) == (0, WEIGHTS)
    assert "3 MB.\n20 percent.\n40 percent." in report
    listed = model("list")[1].splitlines()
    assert [line.partition(":")[0] for line in listed] == list(MODELS)
    assert [line.partition(":")[0] for line in listed if ", installed" in line] == ["whisper"]
    assert "already" in model("get", "whisper")[1]
    assert hub.sent == len(WEIGHTS)
    assert not list(tmp_path.rglob("*.part"))


def test_a_connection_that_keeps_dropping_is_resumed_at_once(hub, model, tmp_path):
    hub.at_a_time = 700_000
    assert (model("get", "whisper")[0], weights(tmp_path)) == (0, WEIGHTS)
    assert hub.sent == len(WEIGHTS)


@pytest.mark.parametrize("trouble", ["none", "no ranges", "spoilt", "too long"])
def test_a_later_try_goes_on_from_what_had_arrived(hub, model, tmp_path, trouble):
    hub.allowance = 1_000_000
    assert (model("get", "whisper")[0], weights(tmp_path)) == (1, None)
    (part,) = tmp_path.rglob("*safetensors.part")
    if trouble in ("spoilt", "too long"):
        part.write_bytes(bytes(1000 if trouble == "spoilt" else len(WEIGHTS)))
    hub.allowance, hub.ranges = 10**9, trouble != "no ranges"
    assert (model("get", "whisper")[0], weights(tmp_path)) == (0, WEIGHTS)
    assert (hub.sent == len(WEIGHTS)) == (trouble == "none")


def test_a_folder_of_the_hubs_files_is_checked_and_left_as_it_was(hub, model, tmp_path):
    folder = tmp_path / "stick"
    folder.mkdir()
    assert "no file called tokenizer.json" in model("get", "whisper", folder)[1]
    for content, status in [(WEIGHTS[::-1], 1), (WEIGHTS, 0)]:
        for name, data in (FILES | {"model.safetensors": content}).items():
            (folder / name).write_bytes(data)
        assert model("get", "whisper", folder)[0] == status
        assert weights(tmp_path) == (None if status else WEIGHTS)
    assert (hub.sent, sorted(file.name for file in folder.iterdir())) == (0, sorted(FILES))


def test_the_game_hears_of_progress_in_tens_and_of_a_failure(hub, tmp_path):
    models, percents = InstalledModels(tmp_path), []
    hub.allowance = 0
    assert asyncio.run(fetch_model(models, "whisper", percents.append)).id == "model-refused"
    hub.allowance = 10**9
    assert asyncio.run(fetch_model(models, "whisper", percents.append)) is None
    assert percents == list(range(10, 100, 10))


def test_models_are_found_where_the_release_put_them_and_beside_a_frozen_program(
    tmp_path, monkeypatch
):
    beside, home = tmp_path / "game" / "models", tmp_path / "home"
    for folder in (
        home / "model",
        beside / "whisper",
        beside / "vosk-es",
        beside / "whisper-small",
    ):
        folder.mkdir(parents=True)
    monkeypatch.setenv("NINETY_NINE_MODELS", str(tmp_path / "empty"))
    monkeypatch.setattr(sys, "executable", str(tmp_path / "game" / "ninety-nine.exe"))
    models = InstalledModels(home)
    assert models.for_listening("en") == {"vosk": home / "model"}
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert models.for_listening("es") == {"whisper": beside / "whisper", "vosk": beside / "vosk-es"}
    assert models.for_listening("hi") == {"whisper": beside / "whisper-small"}
    assert [model.name for model in models.missing()] == ["whisper-base", "piper"]
