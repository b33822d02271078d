"""Brings the microphone and the output to 16 kHz, sample for sample, for the echo canceller."""

import numpy as np
import soxr

from voicegame_audio.devices.mixer import Samples

RATE = 16_000
# Separate streams drift. Output that queued for longer could come after its own echo.
_LEAST_BACKLOG_SECONDS = 0.06
_BACKLOG_SHARE = 0.75  # Of the time that output takes to reach the speakers.
_CUTOFF_HERTZ = 7_500
_FILTER_SECONDS = 0.003


class Capture:
    def __init__(self, microphone_rate: int, output_rate: int, latency: float = 0) -> None:
        self._longest_backlog = int(RATE * max(_LEAST_BACKLOG_SECONDS, _BACKLOG_SHARE * latency))
        self._microphone = _Resampler(microphone_rate)
        self._output = _Resampler(output_rate)
        self._backlog: Samples = np.zeros(0, np.float32)

    def add_output(self, stereo: Samples) -> None:
        played = self._output.convert((stereo[:, 0] + stereo[:, 1]) / 2)
        self._backlog = np.concatenate([self._backlog, played])[-RATE:]

    def pair(self, channels: Samples) -> tuple[Samples, Samples]:
        """This block of the microphone, and as much of the output."""
        heard = self._microphone.convert(channels.mean(axis=1))
        backlog = self._backlog[-(len(heard) + self._longest_backlog) :]
        played = np.zeros(len(heard), np.float32)
        played[: len(backlog)] = backlog[: len(heard)]
        self._backlog = backlog[len(heard) :]
        return heard, played


class _Resampler:
    """soxr's filters hold back 20 ms or more, so a short one goes before its bare interpolation."""

    def __init__(self, rate: int) -> None:
        reach = int(rate * _FILTER_SECONDS / 2) if rate > RATE else 0
        taps = np.sinc(2 * _CUTOFF_HERTZ / rate * np.arange(-reach, reach + 1))
        taps *= np.kaiser(len(taps), 6)
        self._taps = (taps / taps.sum()).astype(np.float32)
        self._history: Samples = np.zeros(2 * reach, np.float32)
        self._interpolator = soxr.ResampleStream(rate, RATE, 1, quality="QQ")

    def convert(self, samples: Samples) -> Samples:
        joined = np.concatenate([self._history, samples])
        self._history = joined[len(samples) :]
        filtered = np.convolve(joined, self._taps, "valid")
        return np.asarray(self._interpolator.resample_chunk(filtered), np.float32)
