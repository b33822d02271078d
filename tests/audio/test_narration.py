"""The whole sound system, on the virtual sound card."""

import os
import signal
import subprocess
import sys
import tempfile
import threading

import psutil
import pytest

from tests.audio.rig import FAST, energy, sounding, workers
from tests.support.voices import synthesize
from voicegame_models.hearing import Grammar, VoiceEnded, VoiceStarted
from voicegame_models.sound import Earcon, Sound

LINE = "Robin plays queen of clubs."
GRAMMAR = Grammar(sentences={"five of hearts": 1.0, "king of clubs": 1.0})


def record(card, rig, *parts):
    before = len(card.heard())
    rig.say_whole(*parts)
    return card.heard()[before:]


def test_utterances_queued_before_start_up_are_heard_whole_and_in_order(card, start):
    rig = start()
    numbers = [rig.say(LINE), rig.say(), rig.say("…", "\x01", ""), rig.say(f"{LINE} {LINE}", 0.25)]
    rig.finish(numbers[-1])
    assert rig.finished == numbers
    three_lines = energy(card.heard())
    assert three_lines > 0
    assert three_lines == pytest.approx(3 * energy(record(card, rig, LINE)), rel=0.2)
    assert rig.status.speaking
    assert not rig.status.listening
    assert rig.notices == []


def test_hush_drops_everything_and_the_next_line_is_spoken(card, start):
    rig = start()
    rig.say(*[LINE] * 100)
    rig.say(LINE)
    rig.until(lambda: sounding(card.heard()))
    rig.call(rig.system.hush)
    rig.say_whole()
    assert sounding(record(card, rig)) == 0
    assert sounding(record(card, rig, "Your turn.")) > 0.1
    assert rig.finished == [3, 4, 5]


def test_rate_voice_and_volumes_change_live(card, start):
    rig = start()
    assert all(name.startswith("English") for name in rig.settled().voices)

    def heard_with(*parts, **changes):
        rig.call(rig.system.configure, FAST.model_copy(update=changes))
        return record(card, rig, *parts)

    usual = heard_with(LINE)
    assert sounding(heard_with(LINE, rate=600)) < sounding(usual)
    assert sounding(heard_with(LINE, rate=200)) > 1.3 * sounding(usual)
    assert energy(heard_with(LINE, speech_volume=30)) < energy(usual) / 4
    assert energy(heard_with(LINE, voice="KLATT")) != pytest.approx(energy(usual), rel=0.1)
    assert sounding(heard_with(Sound(earcon=Earcon.CARD), speech_volume=0)) > 0
    assert sounding(heard_with(Sound(earcon=Earcon.CARD), effects_volume=0)) == 0
    assert rig.notices == []


def test_without_speech_nothing_waits_and_sounds_still_play(card, start):
    rig = start(speak=False)
    rig.finish(rig.say(Sound(earcon=Earcon.WIN), LINE, 3600.0))
    rig.until(lambda: sounding(card.heard()) > 0.3)
    assert not rig.settled().speaking
    assert rig.notices == []


def test_a_voice_holds_the_narrator_who_goes_on_unless_hushed(card, start):
    rig = start(listen=True)
    rig.call(rig.system.expect, GRAMMAR)
    assert rig.settled().recognizer == "sphinx"
    marks = {}
    rig.on_report = lambda report: marks.setdefault(type(report), len(card.heard()))
    rig.say(*[LINE] * 100)
    rig.until(lambda: sounding(card.heard()) > 0.5)
    rig.in_background(card.speak, synthesize("king of clubs"))
    rig.until(lambda: rig.of(VoiceEnded))
    while_speaking = card.heard()[marks[VoiceStarted] : marks[VoiceEnded]]
    assert sounding(while_speaking[len(while_speaking) * 2 // 3 :]) == 0
    rig.until(lambda: sounding(card.heard()[marks[VoiceEnded] :]) > 0.5)

    rig.on_report = lambda report: isinstance(report, VoiceEnded) and rig.system.hush()
    rig.in_background(card.speak, synthesize("five of hearts"))
    rig.until(lambda: len(rig.of(VoiceEnded)) > 1)
    assert rig.of(VoiceEnded)[1].hearing.text == "five of hearts"
    rig.on_report = lambda report: None
    rig.say_whole()
    assert rig.finished == [2]


def test_endless_talk_in_the_room_cannot_keep_the_narrator_from_finishing(card, start):
    rig = start(listen=True)
    rig.call(rig.system.expect, GRAMMAR)
    rig.settled()
    number = rig.say(LINE * 3)
    for _ in range(20):
        rig.in_background(card.speak, synthesize("weather"))
        rig.in_background(card.speak, [0.0] * 1600)
        if number in rig.finished:
            break
    assert rig.of(VoiceStarted)
    assert number in rig.finished


def test_close_leaves_no_process_thread_or_file(card, start, tmp_path, monkeypatch):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    threads, files = set(threading.enumerate()), psutil.Process().num_fds()
    rig = start(listen=True)
    rig.settled()
    rig.say(LINE * 20)
    running = workers()
    assert len(running) == 3
    assert list(scratch.iterdir())
    rig.close()
    assert not any(process.is_running() for process in running)
    assert set(threading.enumerate()) <= threads
    assert psutil.Process().num_fds() <= files
    assert not list(scratch.iterdir())


GAME = """
import signal, sys
from tests.audio.rig import Rig
signal.signal(signal.SIGINT, lambda *_: None)
rig = Rig(listen=True)
rig.settled()
for line in ("ready", "spoke"):
    rig.say_whole("Ace.")
    print(line, flush=True)
    rig.in_background(sys.stdin.readline)
"""


def test_workers_ignore_ctrl_c_print_nothing_and_die_with_a_killed_game(card, tmp_path, request):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    with subprocess.Popen(
        [sys.executable, "-c", GAME],
        cwd=request.config.rootpath,
        env={**os.environ, "TMPDIR": str(scratch)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
    ) as game:
        try:
            assert game.stdout.readline() == "ready\n"
            running = workers(parent=game.pid)
            os.killpg(game.pid, signal.SIGINT)
            print(file=game.stdin, flush=True)
            assert game.stdout.readline() == "spoke\n"
            assert len(running) == 3
            assert set(workers(parent=game.pid)) == set(running)
        finally:
            game.kill()
        assert game.stdout.read() == ""
    _, alive = psutil.wait_procs(running, timeout=20)
    assert all(process.status() == psutil.STATUS_ZOMBIE for process in alive)
    assert not list(scratch.iterdir())
