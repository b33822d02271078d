"""The download inside the game, from a loopback server, and the switch to the real Vosk library."""

import hashlib
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tests.support.program import Running, recorded
from tests.support.sound_card import SoundCard
from tests.support.voice_player import VoicePlayer
from tests.support.vosk_stand_in import stand_in_model


def test_a_spoken_yes_installs_vosk_and_the_game_switches_without_a_restart(home, tmp_path):
    model, served = stand_in_model(), tmp_path / "served"
    served.mkdir()
    archive = Path(shutil.make_archive(served / "model", "zip", model.parent, model.name))
    handler = partial(SimpleHTTPRequestHandler, directory=served)
    record = tmp_path / "game.jsonl"
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server, SoundCard(tmp_path) as card:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        base = f"http://127.0.0.1:{server.server_port}"
        sources = {
            "NINETY_NINE_MODEL_URLS": f"{base}/missing.zip {base}/model.zip",
            "NINETY_NINE_MODEL_SHA256": hashlib.sha256(archive.read_bytes()).hexdigest(),
            "no_proxy": "127.0.0.1",
        }
        position = ("play", "--total", 22, "--hand", "AS 5H KC", "--record", record)
        with Running(home, *position, card=card, **sources) as game:
            player = VoicePlayer(card, game)
            for line in ("rate 400", "improve recognition"):
                game.type(line)
            game.expect("May I download")
            player.command("yes", "Downloading")
            game.expect("The Vosk model is installed")
            game.expect("I am listening with Vosk")
            player.command("play ace as eleven", "33!")
        server.shutdown()
    assert "Download 50 percent" in game.output
    assert recorded(record)[0]["choice"] == "+11"
