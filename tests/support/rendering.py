"""The narrator's own rendering of a text, made without a sound card."""

import contextlib
import functools
import io
import tempfile
from pathlib import Path

import numpy as np

from tests.support.voice_player import sentences_in
from tests.support.voices import RATE
from voicegame_audio.speaking.clips import sentence_clip
from voicegame_audio.speaking.voices.system import SystemDriver


@functools.cache
def _synthesizer():
    folder = tempfile.TemporaryDirectory()
    return SystemDriver(Path(folder.name, "sentence.wav")), folder


@functools.lru_cache(maxsize=2000)
def render_sentence(sentence, rate):
    synthesizer, _ = _synthesizer()
    with contextlib.redirect_stdout(io.StringIO()):  # espeak's driver prints.
        sound = synthesizer.render(sentence, rate, synthesizer.voices[0])
    return sentence_clip(sound, rate, RATE)


def render(text, rate):
    return np.concatenate([render_sentence(sentence, rate) for sentence in sentences_in(text)])
