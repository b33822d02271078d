"""Brings the microphone and the output to 16 kHz, sample for sample, for the echo canceller."""

import numpy as np
import soxr

from voicegame_audio.mixer import Samples

RATE = 16_000
# Separate streams drift. Output that queued for longer could come after its own echo.
_LONGEST_BACKLOG = RATE * 60 // 1000


class Capture:
    def __init__(self, microphone_rate: int, output_rate: int) -> None:
        # The higher qualities hold samples back for longer, which delays every reply.
        self._microphone = soxr.ResampleStream(microphone_rate, RATE, 1, quality="LQ")
        self._output = soxr.ResampleStream(output_rate, RATE, 1, quality="LQ")
        self._backlog: Samples = np.zeros(0, np.float32)

    def add_output(self, stereo: Samples) -> None:
        played = self._output.resample_chunk((stereo[:, 0] + stereo[:, 1]) / 2)
        self._backlog = np.concatenate([self._backlog, played])[-RATE:]

    def pair(self, channels: Samples) -> tuple[Samples, Samples]:
        """This block of the microphone, and as much of the output."""
        heard = self._microphone.resample_chunk(channels.mean(axis=1))
        backlog = self._backlog[-(len(heard) + _LONGEST_BACKLOG) :]
        played = np.zeros(len(heard), np.float32)
        played[: len(backlog)] = backlog[: len(heard)]
        self._backlog = backlog[len(heard) :]
        return heard, played
