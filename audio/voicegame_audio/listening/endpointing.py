"""Finds where a voice begins, pauses and ends."""

from collections import deque
from collections.abc import Awaitable, Callable
from enum import Enum, auto

import numpy as np

from voicegame_audio.listening.chatter import STANDS_OUT
from voicegame_audio.listening.echo.blocks import Block, Samples, blocks_in, power

# Takes each block of one microphone in turn, and gives the chance that it is a voice.
VoiceDetector = Callable[[Samples], Awaitable[float]]

PAUSE = blocks_in(0.13)  # Longer than the gap before a "t" or "k".
END = blocks_in(0.22)

_SILENCE = 1e-9
_FAINTEST = 3e-4  # Of the peak. Anything weaker is the room ringing on.
_RISE = blocks_in(0.25)  # A voice may take this long to reach its strength.
_FOREIGN = 0.3
_DETECTOR_LEVEL = 0.7  # Silero misses fewer short words when they are this loud.
_DISTINCT = 100  # Times the noise. So clear a sound need be less like a voice.
_ONSET = 2  # Blocks of voice in a row.


class Edge(Enum):
    STARTED = auto()
    CUT_IN = auto()  # A much louder voice, over background talk.
    PAUSED = auto()  # Perhaps the end: time to start decoding.
    ENDED = auto()


class Endpointer:
    """The detector tells a voice from other sounds, and loudness gives the exact edges.

    With no detector, loudness does both.
    """

    def __init__(self, detector: VoiceDetector | None) -> None:
        self._speaking = False
        self.quiet = 0  # Blocks since the voice was last heard.
        self._peak = 0.0
        self._length = 0
        self._talked_over = 0.0
        self._detector = detector
        self._powers: deque[float] = deque(maxlen=blocks_in(2))
        if detector:
            self._powers.append(_SILENCE)  # The very first block may be a voice already.
        self._skipped: deque[Samples] = deque(maxlen=3)
        self._run = 0

    async def step(self, block: Block, talk: float) -> Edge | None:
        """`talk` is the peak power of any background talk, which a much louder voice overrides."""
        level = power(block.samples)
        self._powers.append(level)
        noise = max(min(self._powers), _SILENCE)
        threshold = max(
            noise * (1.2 if self._speaking else 2.5),
            block.leftover,
            _FAINTEST * self._peak,
            self._talked_over,
        )
        loud = level > threshold and (self._speaking or block.foreign > _FOREIGN)
        voiced = await self._is_voice(block.samples, loud, level / noise)
        self._run = self._run + 1 if voiced else 0
        if not self._speaking:
            if self._run < _ONSET:
                return None
            self._speaking, self.quiet, self._peak, self._length = True, 0, level, 0
            return Edge.STARTED
        self._length += 1
        if not voiced:
            self.quiet += 1
            if self.quiet == END:
                self._speaking, self._talked_over = False, 0.0
                return Edge.ENDED
            return Edge.PAUSED if self.quiet == PAUSE else None
        self.quiet, self._peak = 0, max(self._peak, level)
        if talk and not self._talked_over and level > STANDS_OUT * talk:
            self._talked_over = talk
            return Edge.CUT_IN if self._length > _RISE else None
        return None

    def take_peak(self) -> float:
        """The voice's greatest power since this was last asked."""
        peak, self._peak, self._talked_over = self._peak, 0.0, 0.0
        return peak

    async def _is_voice(self, samples: Samples, loud: bool, over_noise: float) -> bool:
        if self._detector is None:
            return loud and over_noise > (5 if self._speaking else 12)
        # It costs more than all the rest, so it sleeps through quiet and catches up after.
        self._skipped.append(samples)
        if not loud:
            return False
        gain = np.float32(min(30.0, _DETECTOR_LEVEL / max(self._powers) ** 0.5))
        probabilities = [await self._detector(gain * skipped) for skipped in self._skipped]
        self._skipped.clear()
        onset = 0.3 if over_noise > _DISTINCT else 0.4
        return probabilities[-1] > (0.2 if self._speaking else onset)
