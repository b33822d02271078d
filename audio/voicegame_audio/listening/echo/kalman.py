"""A linear model of the path from speaker to microphone.

It only subtracts, so unlike a suppressor it leaves a voice over the narrator undamaged.
"""

import numpy as np
from numpy.typing import NDArray

from voicegame_audio.listening.echo.blocks import BLOCK, Samples, power_spectrum

PARTS = 9
TAPS = PARTS * BLOCK

_WANDER = 2e-3  # The share of the path's power that is expected to change in one block.
_PRIOR = (0.5 ** np.arange(PARTS))[:, None]  # A room's echo dies away.
_RINGING = (0.4 ** np.arange(PARTS))[:, None]
_OMEGA = np.linspace(0, np.pi, BLOCK + 1)
_LONG_OMEGA = np.linspace(0, np.pi, (TAPS + BLOCK) // 2 + 1)
_FASTEST_DRIFT = 400e-6 * BLOCK


class EchoFilter:
    """A partitioned frequency-domain Kalman filter that also follows clock drift."""

    def __init__(self, gain: float) -> None:
        """`gain` is a guess at the echo's power over the output's."""
        self._taps = np.zeros((PARTS, BLOCK))
        self._played = np.zeros((PARTS, BLOCK + 1), dtype=np.complex128)
        self._played_power = np.zeros((PARTS, BLOCK + 1))
        self._previous = np.zeros(BLOCK, dtype=np.float32)
        self._path_power = np.zeros((PARTS, BLOCK + 1))
        self._variance = np.zeros((PARTS, BLOCK + 1))
        self._noise = np.zeros(BLOCK + 1)
        self._drift = 0.0  # Samples a block by which the echo comes later.
        self.doubt(gain)

    def doubt(self, gain: float) -> None:
        """The path has changed: learn quickly again."""
        self._variance = np.maximum(self._variance, gain * _PRIOR)

    def rewind(self) -> None:
        """Forgets what was played, in order to go over the same sound again."""
        self._played[:] = self._played_power[:] = 0
        self._previous = np.zeros(BLOCK, dtype=np.float32)

    def echo(self, microphone: Samples, output: Samples) -> Samples:
        """Estimates the echo in one block, then learns from what the estimate missed."""
        latest = np.concatenate((self._previous, output))
        self._played[1:], self._played_power[1:] = self._played[:-1], self._played_power[:-1]
        self._played[0], self._played_power[0] = np.fft.rfft(latest), power_spectrum(latest)
        self._previous = output
        if not self._played.any():
            self._delay_by(self._drift)
            return np.zeros(BLOCK, dtype=np.float32)

        weights = np.fft.rfft(self._taps, 2 * BLOCK)
        self._path_power = np.abs(weights) ** 2
        spectrum = (weights * self._played).sum(axis=0)
        echo = np.fft.irfft(spectrum)[BLOCK:]
        error = _padded_spectrum(microphone - echo)

        played_power = np.abs(self._played) ** 2
        self._noise = 0.5 * self._noise + 0.5 * np.abs(error) ** 2
        spread = (self._variance * played_power).sum(axis=0) + 2 * self._noise + 1e-9
        step = self._variance / spread
        self._taps += np.fft.irfft(step * self._played.conj() * error)[:, :BLOCK]
        self._variance *= 1 - 0.5 * step * played_power
        self._variance += _WANDER * (self._path_power + 1e-2 * self._variance.mean())

        # Clocks 50 ppm apart turn 4 kHz by a radian a second, faster than the taps can follow.
        # Lateness shows in the error as the echo's slope; a phase-locked loop removes it.
        slope = _padded_spectrum(np.fft.irfft(-1j * _OMEGA * spectrum)[BLOCK:])
        findings = (np.abs(slope) ** 2 / spread).sum()
        lateness = float((slope.conj() * error / spread).real.sum() / (findings + 50))
        self._drift = min(max(self._drift + 0.04 * lateness, -_FASTEST_DRIFT), _FASTEST_DRIFT)
        self._delay_by(self._drift + 0.5 * lateness)
        return echo.astype(np.float32)

    def reach(self) -> NDArray[np.float64]:
        """The echo's power by frequency, blurred so as to hold for any path of this strength."""
        strength = np.convolve(self._path_power.sum(axis=0), np.ones(33) / 33, "same")
        played = (_RINGING * self._played_power).sum(axis=0)
        return np.asarray(strength * np.convolve(played, np.ones(3) / 3, "same"))

    def _delay_by(self, samples: float) -> None:
        """Moves the modelled echo later by up to a block, or earlier if negative."""
        spectrum = np.fft.rfft(self._taps.ravel(), TAPS + BLOCK)
        moved = np.fft.irfft(spectrum * np.exp(-1j * samples * _LONG_OMEGA))
        self._taps = moved[:TAPS].reshape(PARTS, BLOCK)


def _padded_spectrum(block: NDArray[np.float64]) -> NDArray[np.complex128]:
    return np.fft.rfft(np.concatenate((np.zeros(BLOCK), block)))
