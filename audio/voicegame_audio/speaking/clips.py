"""Prepares a rendered sentence for the mixer."""

import io

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

_SILENCE = 0.003
_MARGIN_SECONDS = 0.005
_GAP_WORDS = 0.7  # The pause after a sentence, counted in words so that it follows the rate.


def sentence_clip(sound_file: bytes, words_a_minute: int, rate: int) -> NDArray[np.float32]:
    """Mono samples that start at once, and end with the pause before the next sentence."""
    if not sound_file:
        return np.zeros(0, np.float32)
    # The header decides the format: macOS writes AIFF whatever the file is called.
    channels, file_rate = soundfile.read(io.BytesIO(sound_file), dtype="float32", always_2d=True)
    samples = channels.mean(axis=1)
    audible = np.flatnonzero(np.abs(samples) > _SILENCE)
    if not len(audible):
        return np.zeros(0, np.float32)
    margin = int(_MARGIN_SECONDS * file_rate)
    samples = samples[max(audible[0] - margin, 0) : audible[-1] + margin]
    gap = np.zeros(int(_GAP_WORDS * 60 / words_a_minute * rate), np.float32)
    return np.concatenate([soxr.resample(samples, file_rate, rate), gap])
