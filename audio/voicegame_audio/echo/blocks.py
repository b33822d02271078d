"""The unit of sound that listening works in."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

RATE = 16_000
BLOCK = 512  # 32 ms, the only size that the Silero voice detector takes.

Samples = NDArray[np.float32]

_WINDOW = np.hanning(BLOCK).astype(np.float32)
_SCALE = 2 / (BLOCK * float(_WINDOW @ _WINDOW))
_LOWEST_BIN = 150 * BLOCK // RATE


class Block(NamedTuple):
    """The microphone without the echo, as far as that could be removed."""

    samples: Samples
    output: Samples  # What was played meanwhile.
    leftover: float  # How much power may still be echo.


def blocks_in(seconds: float) -> int:
    return round(seconds * RATE / BLOCK)


def power(block: Samples) -> float:
    """The mean square, leaving out mains hum and a microphone's constant offset."""
    spectrum = np.fft.rfft(block * _WINDOW)[_LOWEST_BIN:]
    return _SCALE * float(np.vdot(spectrum, spectrum).real)
