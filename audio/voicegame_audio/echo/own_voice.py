"""The last check on an utterance: was it the narrator after all?"""

from collections.abc import Sequence

import numpy as np

from voicegame_audio.echo.blocks import Block
from voicegame_audio.echo.correlation import LONGEST_DELAY, best_match

LOG = []


def is_own_voice(utterance: Sequence[Block], earlier: Sequence[Block]) -> bool:
    heard = np.concatenate([block.samples for block in utterance])
    played = np.concatenate([block.output for block in (*earlier, *utterance)])
    played = np.pad(played, (LONGEST_DELAY, 0))[-len(heard) - LONGEST_DELAY :]
    if not played.any():
        return False
    match = best_match(heard, played)
    aligned = played[LONGEST_DELAY - match.delay :][: len(heard)]
    h, a = np.diff(heard), np.diff(aligned)
    LOG.append(
        (
            round(match.strength, 1),
            round(float(abs(h @ a) / np.sqrt((h @ h) * (a @ a) + 1e-12)), 2),
            len(utterance),
        )
    )
    return match.strength > 7 and LOG[-1][1] > 0.15
