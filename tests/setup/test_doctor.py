"""The check-up, on the virtual sound card."""

import asyncio

from tests.audio.rig import FAST, sounding
from tests.support.voices import synthesize
from voicegame.cli import doctor


def test_it_hears_three_commands_and_reports_the_wrong_one(card, tmp_path):
    answers = iter(["five of hearts", "play ace as eleven", "five of hearts"])
    lines, speaking = [], []

    async def answer(text):
        await asyncio.sleep(1.5)  # The prompt ends first, as it would for a person.
        await asyncio.to_thread(card.speak, synthesize(text))

    def show(line):
        lines.append(line)
        if line.startswith("Say:"):
            speaking.append(asyncio.create_task(answer(next(answers))))

    settings = FAST.model_copy(update={"rate": 600})
    log = tmp_path / "errors.log"
    assert not asyncio.run(doctor.examine(tmp_path, settings, log, "auto", None, True, show))
    report = "\n".join(lines)
    for finding in ("Voice: English", "Model: the built-in", "Microphone: good", "Echo: none"):
        assert finding in report
    assert "That sounded like five of hearts.\n" in report
    assert "I understood 2 of 3." in report
    assert str(log) in report
    assert sounding(card.heard()) > 3


def test_with_no_sound_and_no_terminal_it_prints_what_to_change(card, tmp_path, capsys):
    card.stop()
    assert doctor.run(tmp_path, FAST, tmp_path / "errors.log", "auto", None) == 1
    report = capsys.readouterr().out
    for finding in ("no speakers", "no microphone", "errors.log", "needs changing"):
        assert finding in report
    assert "Say:" not in report
