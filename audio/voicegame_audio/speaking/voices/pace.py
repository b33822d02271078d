"""Changes the pace of speech and keeps its pitch, by overlapping pieces where they fit best."""

import numpy as np
from numpy.typing import NDArray

_HOP_SECONDS = 0.012
_REACH_SECONDS = 0.006  # Either way, so that any voice's period is within reach.


def paced(samples: NDArray[np.float32], rate: int, speed: float) -> NDArray[np.float32]:
    if abs(speed - 1) < 0.02:
        return samples
    hop, reach = int(_HOP_SECONDS * rate), int(_REACH_SECONDS * rate)
    window = np.hanning(2 * hop + 1)[:-1].astype(np.float32)
    source = np.pad(samples, (reach + hop, 2 * reach + 4 * hop + int(hop * speed)))
    pieces = int(len(samples) / speed / hop) + 2
    result = np.zeros((pieces + 1) * hop, np.float32)
    follows = reach  # Where the last piece would have gone on.
    for piece in range(pieces):
        earliest = int(piece * hop * speed)
        choices = source[earliest : earliest + 2 * (reach + hop)]
        fits = np.correlate(choices, source[follows : follows + 2 * hop])
        start = earliest + (int(fits.argmax()) if fits.any() else reach)
        result[piece * hop : (piece + 2) * hop] += window * source[start : start + 2 * hop]
        follows = start + hop
    return result[hop:]
