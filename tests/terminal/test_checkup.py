"""The sound check, on the virtual sound card."""

import asyncio

import pytest

from tests.audio.rig import sounding
from tests.support.voices import synthesize
from voicegame.cli import main
from voicegame.terminal.checkup import check_sound
from voicegame_audio.catalogue.installed import InstalledModels
from voicegame_models.settings import Settings


@pytest.fixture
def doctor(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("NINETY_NINE_HOME", str(tmp_path))
    monkeypatch.delenv("NINETY_NINE_MODELS", raising=False)
    return lambda *options: (main(["doctor", *options]), capsys.readouterr().out)


def answering(card, home, settings, *answers):
    lines, speaking, waiting = [], [], list(answers)

    async def answer(text):
        await asyncio.sleep(1)  # The prompt ends first, as it would for a person.
        await asyncio.to_thread(card.speak, synthesize(text))

    def show(line):
        lines.append(line)
        if line.startswith("Say:"):
            speaking.append(asyncio.create_task(answer(waiting.pop(0))))

    models = InstalledModels(home, shared=False)
    healthy = asyncio.run(check_sound(settings, models, "auto", home / "errors.log", show))
    return healthy, "\n".join(lines)


def test_it_hears_three_commands_and_reports_the_wrong_one(card, tmp_path):
    answers = "five of hearts", "play ace as eleven", "five of hearts"
    healthy, report = answering(card, tmp_path, Settings(rate=600), *answers)
    assert not healthy
    for finding in ("Voice: English", "with the built-in", "Microphone: good", "Echo: none"):
        assert finding in report
    assert "That sounded like five of hearts.\n" in report
    assert "I understood 2 of 3." in report
    assert str(tmp_path / "errors.log") in report
    assert sounding(card.heard()) > 3


@pytest.mark.parametrize("word", ["stop", "cancel", "quit"])
def test_it_can_be_left_by_voice(card, tmp_path, word):
    healthy, report = answering(card, tmp_path, Settings(output="text"), word)
    assert healthy
    assert report.endswith("Say: five of hearts.\nSound check stopped.")


def test_with_no_sound_and_no_terminal_it_prints_what_to_change(card, doctor):
    card.stop()
    status, report = doctor()
    assert status == 1
    for finding in ("no speakers", "no microphone", "errors.log", "needs changing"):
        assert finding in report
    assert "Say:" not in report


def test_text_output_is_not_spoken_and_the_microphone_can_stay_off(card, doctor):
    status, report = doctor("--output", "text", "--no-mic")
    assert (status, sounding(card.heard()) < 1) == (0, True)
    assert "Voice: none" in report
    assert "Microphone: off" in report


def test_it_checks_the_recognizer_and_the_model_that_were_named(card, doctor, tmp_path):
    (tmp_path / "hollow").mkdir()
    named = "--output", "text", "--model", str(tmp_path / "hollow")
    status, report = doctor(*named)
    assert (status, "folder is empty" in report) == (1, True)
    status, report = doctor(*named, "--recognizer", "sphinx")
    assert (status, "Listening with the built-in recognizer." in report) == (0, True)
