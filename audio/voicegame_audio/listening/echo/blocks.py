"""The unit of sound that listening works in."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

RATE = 16_000
BLOCK = 512  # 32 ms, the only size that the Silero voice detector takes.

Samples = NDArray[np.float32]

_WINDOWS = {size: np.hanning(size) for size in (BLOCK, 2 * BLOCK)}
_LOWEST_BIN = 150 * 2 * BLOCK // RATE


class Block(NamedTuple):
    """The microphone without the echo, as far as that could be removed."""

    samples: Samples
    output: Samples  # What was played meanwhile.
    leftover: float  # How much power may still be echo.
    foreign: float  # The share of its power that no echo, by any path, could account for.


def blocks_in(seconds: float) -> int:
    return round(seconds * RATE / BLOCK)


def power(block: Samples) -> float:
    """The mean square, leaving out mains hum and a microphone's constant offset."""
    return float(power_spectrum(block).sum())


def power_spectrum(samples: Samples) -> NDArray[np.float64]:
    """Of one block or two, on the same 513 frequencies."""
    window = _WINDOWS[len(samples)]
    spectrum: NDArray[np.float64] = np.abs(np.fft.rfft(samples * window, 2 * BLOCK)) ** 2
    spectrum[:_LOWEST_BIN] = 0
    return spectrum / (BLOCK * float(window @ window))
