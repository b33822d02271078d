"""Notices a microphone that gives nothing, or too much."""

from collections import deque

import numpy as np

from voicegame_audio.listening.echo.blocks import Samples, blocks_in
from voicegame_models.phrase import Phrase

SILENT = Phrase("sound-microphone-silent")
CLIPPING = Phrase("sound-microphone-clipping")

_LONGEST_SILENCE = blocks_in(10)


class MicrophoneFaults:
    def __init__(self) -> None:
        self._blocks = 0
        self._alive = False
        self._clipped: deque[bool] = deque(maxlen=blocks_in(3))

    def check(self, block: Samples) -> Phrase | None:
        self._blocks += 1
        # macOS gives exact zeros, and no error, to a program that may not use the microphone.
        # A noise gate gives them too, so they mean nothing once there has been any sound.
        self._alive = self._alive or bool(block.any())
        if not self._alive and self._blocks == _LONGEST_SILENCE:
            return SILENT
        # Resampling rounds off a clipped wave, so its flat tops are only near full scale.
        self._clipped.append(int(np.count_nonzero(np.abs(block) > 0.97)) > len(block) // 50)
        return CLIPPING if sum(self._clipped) > blocks_in(0.25) else None
