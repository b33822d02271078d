"""A page's microphone, which arrives as frames of 16-bit samples."""

import numpy as np

from voicegame_audio.listening.listener import Listener, Report
from voicegame_audio.supervision.microphone_messages import FRAME_SAMPLES, FRAMES_PER_SECOND
from voicegame_models.hearing import Grammar

_CLOSING_FRAMES = int(0.8 * FRAMES_PER_SECOND)  # Enough silence to end an utterance.


class FrameListener:
    def __init__(self, listener: Listener) -> None:
        self._listener = listener
        self._expecting = False
        self._withheld = 0

    async def take(self, content: object) -> list[Report]:
        """A grammar or a frame. Frames before the first grammar are dropped."""
        if isinstance(content, Grammar):
            self._listener.expect(content)
            self._expecting = True
        elif isinstance(content, bytes) and self._expecting:
            self._withheld = 0 if content else self._withheld + 1
            if self._withheld <= _CLOSING_FRAMES:
                samples = np.zeros(2 * FRAME_SAMPLES, np.float32)
                samples[: len(content) // 2] = np.frombuffer(content, "<i2") / 32768
                return await self._listener.listen(samples[:FRAME_SAMPLES], samples[FRAME_SAMPLES:])
        return []
