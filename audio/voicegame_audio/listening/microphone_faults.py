"""Notices a microphone that gives nothing, too much, or only a telephone's band."""

from collections import deque

import numpy as np

from voicegame_audio.listening.echo.blocks import BLOCK, RATE, Samples, blocks_in, power
from voicegame_models.phrase import Phrase

SILENT = Phrase("sound-microphone-silent")
CLIPPING = Phrase("sound-microphone-clipping")
TELEPHONE = Phrase("sound-telephone-quality")

_LONGEST_SILENCE = blocks_in(10)
_ENOUGH_SPEECH = blocks_in(4)
_SPEECH_POWER = 1e-4
# The upper band over the lower. People recorded at 8 kHz give 1e-7 or less, and most others 1e-3.
_NO_TREBLE = 3e-6
_HERTZ = np.fft.rfftfreq(BLOCK, 1 / RATE)
_BANDS = np.array([(_HERTZ > 300) & (_HERTZ < 3400), (_HERTZ > 4600) & (_HERTZ < 7000)])
_WINDOW = np.hanning(BLOCK)


class MicrophoneFaults:
    def __init__(self) -> None:
        self._blocks = 0
        self._alive = False
        self._clipped: deque[bool] = deque(maxlen=blocks_in(3))
        self._speech_blocks = 0
        self._band_powers = np.zeros(2)

    def check(self, block: Samples) -> Phrase | None:
        self._blocks += 1
        # macOS gives exact zeros, and no error, to a program that may not use the microphone.
        # A noise gate gives them too, so they mean nothing once there has been any sound.
        self._alive = self._alive or bool(block.any())
        if not self._alive and self._blocks == _LONGEST_SILENCE:
            return SILENT
        # Resampling rounds off a clipped wave, so its flat tops are only near full scale.
        self._clipped.append(int(np.count_nonzero(np.abs(block) > 0.97)) > len(block) // 50)
        if sum(self._clipped) > blocks_in(0.25):
            return CLIPPING
        return TELEPHONE if self._lacks_treble(block) else None

    def _lacks_treble(self, block: Samples) -> bool:
        """The rate that a device was opened at says nothing, since the system may resample."""
        if self._speech_blocks == _ENOUGH_SPEECH or power(block) < _SPEECH_POWER:
            return False
        self._speech_blocks += 1
        self._band_powers += _BANDS @ np.abs(np.fft.rfft(block * _WINDOW)) ** 2
        lower, upper = self._band_powers
        return self._speech_blocks == _ENOUGH_SPEECH and bool(upper < _NO_TREBLE * lower)
