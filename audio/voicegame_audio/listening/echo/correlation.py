"""Looks for the game's own sound in what the microphone heard."""

from typing import NamedTuple

import numpy as np

from voicegame_audio.listening.echo.blocks import BLOCK, RATE, Samples

LONGEST_DELAY = 18 * BLOCK  # 576 ms, enough for a Bluetooth speaker.
POSSIBLE_MATCH = 7.0  # Unrelated sounds mostly stay near 4, but two voices can reach 12.
_CERTAIN_MATCH = 14.0
_LEAST_LIKENESS = 0.2


class Match(NamedTuple):
    delay: int  # In samples.
    strength: float  # The peak's height, in standard deviations of the other delays.
    likeness: float  # The normalized correlation at that delay.

    @property
    def is_echo(self) -> bool:
        alike = self.likeness > _LEAST_LIKENESS
        return self.strength > (POSSIBLE_MATCH if alike else _CERTAIN_MATCH)


def best_match(heard: Samples, output: Samples) -> Match:
    """GCC-PHAT. Both arrays end together; `output` starts LONGEST_DELAY samples earlier."""
    size = 1 << (len(output) - 1).bit_length()
    cross = np.fft.rfft(output, size) * np.fft.rfft(_faded(heard), size).conj()
    cross[: 150 * size // RATE] = 0
    magnitude = np.abs(cross)
    if not magnitude.any():
        return Match(0, 0.0, 0.0)
    # Whitening sharpens the peak; the floor keeps empty bands from counting as findings.
    whitened = cross / (magnitude + 1e-3 * magnitude.mean())
    by_delay = np.abs(np.fft.irfft(whitened, size)[LONGEST_DELAY::-1])
    delay = int(by_delay.argmax())
    nearby = by_delay[max(0, delay - 2 * BLOCK) : delay + 2 * BLOCK]
    # Differencing flattens the spectrum, so that two voices of one pitch do not match by chance.
    ours, theirs = np.diff(output[LONGEST_DELAY - delay :][: len(heard)]), np.diff(heard)
    likeness = abs((ours * theirs).sum()) / np.sqrt((ours**2).sum() * (theirs**2).sum() + 1e-12)
    return Match(delay, float(by_delay[delay] / np.sqrt(np.mean(nearby**2))), float(likeness))


def _faded(samples: Samples) -> Samples:
    """A cut edge is a click, which would match any click in the output."""
    ramp = np.linspace(0, 1, BLOCK // 4, dtype=np.float32)
    faded = samples.copy()
    faded[: len(ramp)] *= ramp
    faded[-len(ramp) :] *= ramp[::-1]
    return faded
