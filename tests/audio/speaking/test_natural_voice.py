"""Piper, with its real model, and the choice of a voice for the language."""

import os

import numpy as np
import pytest

from tests.audio.rig import FAST, energy, sounding
from tests.support.hub_models import give_models, hub_model
from voicegame_audio.catalogue.installed import InstalledModels
from voicegame_audio.speaking.clips import sentence_clip
from voicegame_audio.speaking.renderer import Renderer
from voicegame_audio.speaking.voices.pace import paced
from voicegame_audio.speaking.voices.piper import PiperDriver

LINE = "Robin plays queen of clubs."
NATURAL = FAST.model_copy(update={"natural_voice": True})


def heard_with(card, rig, settings, text=LINE, **changes):
    rig.call(rig.system.configure, settings.model_copy(update=changes))
    before = len(card.heard())
    rig.say_whole(text)
    return card.heard()[before:]


@pytest.mark.parametrize("speed", [1.3, 4])
def test_a_faster_pace_keeps_the_pitch_and_the_loudness(speed):
    tone = np.sin(2 * np.pi * 200 * np.arange(32_000) / 16_000).astype(np.float32)
    faster = paced(tone, 16_000, speed)
    assert len(faster) == pytest.approx(len(tone) / speed, abs=400)
    assert np.abs(np.fft.rfft(faster, 16_000)).argmax() == pytest.approx(200, abs=2)
    assert faster.std() == pytest.approx(tone.std(), rel=0.05)


def test_it_follows_the_rate_and_a_short_line_has_nothing_before_it():
    piper = PiperDriver(hub_model("piper"))

    def seconds(text, rate):
        return len(sentence_clip(piper.render(text, rate), 10**6, 16_000)) / 16_000

    assert seconds(LINE, 600) == pytest.approx(seconds(LINE, 150) / 4, rel=0.1)
    assert seconds(LINE, 100) > 1.3 * seconds(LINE, 150)
    assert 0.25 < seconds("Nine.", 150) < 0.8


def test_it_is_switched_live_and_gives_way_in_a_language_that_it_lacks(card, start, tmp_path):
    rig = start(NATURAL, models=give_models(tmp_path, "piper"))
    usual = heard_with(card, rig, NATURAL)
    assert (sounding(usual) > 0.3, rig.status.natural_voice, rig.notices) == (True, True, [])
    assert energy(heard_with(card, rig, NATURAL, speech_volume=30)) < energy(usual) / 4
    assert sounding(heard_with(card, rig, NATURAL, "आपकी बारी।", language="hi")) > 0.2
    assert (rig.status.natural_voice, rig.status.voices[0]) == (False, "Hindi")
    assert rig.notices == rig.notice("does not speak this language")
    assert {"en", "es", "fr", "hi"} < set(rig.status.voice_languages)


@pytest.mark.parametrize(
    ("library", "words"),
    [("", "would not load"), ("import os; os._exit(1)", "keeps failing"), (None, "not installed")],
)
def test_the_system_voice_says_the_line_if_piper_cannot(
    card, start, tmp_path, monkeypatch, library, words
):
    if library is not None:
        (tmp_path / "models" / "piper").mkdir(parents=True)
        (tmp_path / "piper.py").write_text(library)
        monkeypatch.syspath_prepend(tmp_path)
        monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    rig = start(NATURAL, models=InstalledModels(tmp_path, shared=False))
    rig.say_whole(LINE)
    assert (sounding(card.heard()) > 0.3, rig.status.natural_voice) == (True, False)
    assert rig.notices == rig.notice(words)
    assert [model.name for model in rig.status.damaged] == ["piper"] * (library is not None)


def test_a_likely_reply_is_rendered_ahead_in_silence(card, start, tmp_path, monkeypatch):
    asked, render = [], Renderer.render
    monkeypatch.setattr(Renderer, "render", lambda *given: (asked.append(given[2]), render(*given)))
    rig = start(NATURAL, models=give_models(tmp_path, "piper"))
    rig.call(rig.system.anticipate, ["Five of hearts. Total 27.", "King."])
    rig.until(lambda: len(asked) == 2)
    rig.say_whole()
    assert (asked, sounding(card.heard())) == (["Five of hearts.", "King."], 0)
    rig.say_whole("King.")
    assert sounding(card.heard()) > 0.05
