"""The last check on an utterance: was it the narrator after all?"""

from collections.abc import Sequence

import numpy as np

from voicegame_audio.listening.echo.blocks import Block, power
from voicegame_audio.listening.echo.correlation import LONGEST_DELAY, best_match

_LEAST_FOREIGN = 0.2


def is_own_voice(utterance: Sequence[Block], earlier: Sequence[Block]) -> bool:
    """`earlier` has the blocks just before, whose output may echo into the utterance."""
    powers = np.array([power(block.samples) for block in utterance])
    if powers @ [block.foreign for block in utterance] < _LEAST_FOREIGN * powers.sum():
        return True
    # That misses an echo that is new, or much louder than it was; but then its waveform matches.
    heard = np.concatenate([block.samples for block in utterance])
    played = np.concatenate([block.output for block in (*earlier, *utterance)])
    played = np.pad(played, (LONGEST_DELAY, 0))[-len(heard) - LONGEST_DELAY :]
    if not played.any():
        return False
    return best_match(heard, played).is_echo
