"""Notices when the room is still. Waking three processes for each block is then a waste."""

import numpy as np

from voicegame_audio.devices.mixer import Samples

_STILL_BLOCKS = 75  # Longer than any pause that the listener waits out.
_MEMORY_BLOCKS = 100
_STANDS_OUT = 3.0  # Times the room's usual power.
_INAUDIBLE = 1e-9


class Lull:
    def __init__(self) -> None:
        self._usual = 0.0
        self._still_for = 0

    def goes_on(self, heard: Samples) -> bool:
        """Takes each block of the microphone. It is cheap enough for the sound card's callback."""
        power = float(np.vdot(heard, heard)) / heard.size
        still = power < _STANDS_OUT * self._usual + _INAUDIBLE
        self._still_for = self._still_for + 1 if still else 0
        if np.isfinite(power):
            self._usual += (power - self._usual) / _MEMORY_BLOCKS
        return self._still_for > _STILL_BLOCKS

    def end(self) -> None:
        self._still_for = 0
