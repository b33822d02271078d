"""The game's own voices, reading out a hand."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np

from benchmarks.recognition.setup import Hand
from tests.support.readout import readout
from tests.support.rendering import render_sentence
from tests.support.room import at_level
from tests.support.voice_player import sentences_in
from tests.support.voices import synthesize
from voicegame_audio.listening.echo.blocks import RATE, Samples
from voicegame_audio.speaking.clips import sentence_clip

Narrator = Callable[[Hand], Samples]

_WORDS_A_MINUTE = 190


def narrators(language: str, piper: Path | None) -> dict[str, Narrator]:
    if language != "en":
        return {"espeak": _reading(lambda text: synthesize(text, "espeak", language), language)}
    found = {"the system's voice": _reading(lambda text: render_sentence(text, _WORDS_A_MINUTE))}
    if piper:
        from voicegame_audio.speaking.voices.piper import PiperDriver

        render = PiperDriver(piper).render
        found["Piper"] = _reading(lambda text: sentence_clip(render(text), _WORDS_A_MINUTE, RATE))
    return found


def _reading(render: Callable[[str], Samples], language: str = "en") -> Narrator:
    render = cache(render)
    return lambda hand: at_level(
        np.concatenate([render(each) for each in sentences_in(readout(hand, language))])
    )
