"""Synthetic voices that stand in for a player."""

import subprocess
import tempfile
from functools import lru_cache
from pathlib import Path

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

RATE = 16_000
VOICES = ("slt", "rms", "awb", "kal16", "espeak")


def synthesize(text: str, voice: str = "slt", language: str = "en") -> NDArray[np.float32]:
    """The text at 16 kHz, peaking at half of full scale. All voices but espeak are flite's."""
    return _render(text, voice, language).copy()


@lru_cache(maxsize=512)
def _render(text: str, voice: str, language: str) -> NDArray[np.float32]:
    if voice not in VOICES:
        # flite would quietly use its default voice.
        raise ValueError(f"{voice!r} is not one of {VOICES}")
    with tempfile.TemporaryDirectory() as folder:
        file = str(Path(folder) / "speech.wav")
        if voice == "espeak":
            accent = "en-us" if language == "en" else language
            command = ["espeak-ng", "-v", accent, "-s", "160", "-w", file, "--", text]
        else:
            command = ["flite", "-voice", voice, "-t", text, "-o", file]
        subprocess.run(command, check=True, capture_output=True)
        samples, rate = soundfile.read(file, dtype="float32")
    samples = soxr.resample(samples, rate, RATE)
    return np.asarray(samples * (0.5 / np.abs(samples).max()), dtype=np.float32)
