"""What the Windows download must do besides. It runs from a folder with an accent and a space."""

import io
import os
import pickle
import re
import shutil
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
import soundfile

from tests.support.program import cards_in, recorded, wait_for, with_choice
from trials.test_main_job import POSITION, TEXT, say_the_ace
from voicegame_audio.supervision.messages import FROZEN_FLAG, Crashed, Render, Rendered

changes_the_account = pytest.mark.skipif(
    sys.platform == "win32" and not os.environ.get("CI"),
    reason="uses the account's own Start menu and stored games",
)
needs_wine = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


def hears_with(ear, start, request, tmp_path):
    # A game would go on with another ear if this one failed to load, but `hear` would not.
    soundfile.write(tmp_path / "silence.wav", [0.0] * 16_000, 16_000)
    hear = start("hear", "--recognizer", ear, "--hand", "AS 5H KC", tmp_path / "silence.wav")
    assert hear.ended() == 0, hear.output
    card, record = request.getfixturevalue("card"), tmp_path / "record"
    game = start(*POSITION, "--recognizer", ear, "--record", record, card=card)
    say_the_ace(game, card, record)


def test_it_carries_whisper_which_takes_a_spoken_move(start, request, tmp_path):
    hears_with("whisper", start, request, tmp_path)


def test_a_vosk_model_put_beside_it_takes_a_spoken_move(start, program, request, tmp_path):
    """As a helper would for someone who is offline. A release waits on no outside model."""
    if not (model := os.environ.get("NINETY_NINE_VOSK_MODEL")):
        pytest.skip("NINETY_NINE_VOSK_MODEL names no model")
    beside = program.path.parent / "models"
    request.addfinalizer(lambda: shutil.rmtree(beside / "vosk", ignore_errors=True))
    where = {"NINETY_NINE_MODELS": program.name_of(beside)}
    helper = start("model", "get", "vosk", Path(model), home=tmp_path / "helper", **where)
    assert helper.process.wait(600) == 0, helper.output
    hears_with("vosk", start, request, tmp_path)


@changes_the_account
def test_it_resumes_after_a_kill_and_after_its_folder_is_replaced(start, program, built):
    game = start(*POSITION, *TEXT, home=None)
    game.type("ace as eleven")
    game.expect("33")
    turn = game.expect(r"Your turn\. (Total \d+)\.(.*)\n")
    program.kill(game)
    wait_for(lambda: not program.processes(), "its workers to end")
    shutil.rmtree(program.path.parent)
    shutil.copytree(built.parent, program.path.parent)
    resumed = start("resume", *TEXT, home=None).expect(r"Your turn\. (Total \d+)\.(.*)\n")
    assert (resumed[1], cards_in(resumed[2])) == (turn[1], cards_in(turn[2]))


def test_it_hosts_a_table_where_a_guest_and_a_hard_bot_play(start, tmp_path):
    host = start("host", "--name", "Ann", "--tokens", 3, *TEXT)
    host.expect("May I open this table")
    host.type("yes")
    code = host.expect(r"Table code: (.*)\n")[1].split()
    record = tmp_path / "record"
    guest = start(
        "join", *code, "--name", "Zoë", "--record", record, *TEXT, home=tmp_path / "guest"
    )
    guest.expect("Waiting for Ann")
    host.expect("Zoë joins")
    host.type("add a hard bot")
    host.type("start")

    def everyone_has_played():
        for game in (host, guest):
            if turn := game.find(r"Your turn\.(.*)\n"):
                game.type(with_choice(cards_in(turn[1])[0]))
        return {play["seat"] for play in recorded(record)} == {0, 1, 2}

    wait_for(everyone_has_played, lambda: host.output)


def test_it_can_start_its_own_processes_for_bots(start):
    arena = start("arena", "easy", "medium", "--games", 2)
    arena.expect(r"Seat 1, medium, won \d of 2")


@changes_the_account
def test_the_first_run_offers_the_start_menu(start, program):
    shortcut = program.start_menu / "Ninety-Nine.lnk"
    shortcut.unlink(missing_ok=True)
    game = start(*TEXT)
    while "Start menu" not in game.expect(r".*\?.*\n")[0]:
        game.type("skip")
    assert not shortcut.exists()
    game.type("yes")
    game.expect(r"is now in the Start menu.*\s+Would you like the tutorial")
    assert program.name_of(program.path).encode() in shortcut.read_bytes()


@needs_wine
def test_it_takes_keys_from_a_console(start, tmp_path):
    game = start(*POSITION, "--record", tmp_path / "record", *TEXT, console=True)
    game.expect("turn")
    game.type("king")
    assert wait_for(lambda: recorded(tmp_path / "record"), lambda: game.output)[0]["card"] == "KC"


def test_the_systems_voice_speaks(program, tmp_path):
    """Through its worker, since a build server has no sound card."""
    if not program.speaks:
        pytest.skip("Wine has no system voice")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([program.path, FROZEN_FLAG, "speech"], **pipes) as worker:
        for message in (tmp_path / "scratch", Render(1, "Your turn.", 200, "")):
            pickle.dump(message, worker.stdin)
        worker.stdin.flush()
        while not isinstance(answer := pickle.load(worker.stdout), Rendered | Crashed):
            pass
    assert isinstance(answer, Rendered), answer
    assert abs(soundfile.read(io.BytesIO(answer.sound_file))[0]).max() > 0.05


def test_it_loads_the_library_for_screen_readers(start):
    game = start(*POSITION, "--no-mic", "--output", "screen-reader")
    game.expect("I cannot reach a screen reader")
    loaded = {Path(part.path).name for part in psutil.Process(game.process.pid).memory_maps()}
    assert "_prism_cffi.pyd" in loaded


def test_it_holds_its_runtime_and_its_licences_and_nothing_of_wine(built):
    libraries = {path.name.lower(): path for path in built.parent.rglob("*.dll")}
    assert {"libvosk.dll", "msvcp140.dll", "vcomp140.dll", "vcruntime140.dll"} <= libraries.keys()
    assert [name for name, path in libraries.items() if b"Wine " in path.read_bytes()[:128]] == []
    index = (built.parent / "licences" / "README.txt").read_text("utf-8")
    for name in ("Python", "numpy", "onnxruntime", "pocketsphinx", "prismatoid", "sounddevice"):
        assert f"\n{name} " in index
        assert any(path.is_file() for path in (built.parent / "licences" / name).rglob("*"))
    for name in ("certifi", "prismatoid", "soundfile", "soxr", "zeroconf"):
        assert re.search(rf"^{name} .*Source: https://", index, re.MULTILINE)
