"""The cards without suits, numbered so that numpy can weigh every hand at once.

A pair is the two ranks kept after a play.
"""

from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from voicegame_models.cards import Rank

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]

RANKS = tuple(Rank)
PAIRS = tuple(combinations_with_replacement(RANKS, 2))
HANDS = tuple(combinations_with_replacement(RANKS, 3))

PAIR_NUMBERS = {order: n for n, pair in enumerate(PAIRS) for order in (pair, pair[::-1])}

# Each way to take one rank out of a hand: the hand, the rank, and the pair that is left.
SPLITS = [
    (number, RANKS.index(rank), PAIR_NUMBERS[first, second])
    for number, (low, middle, high) in enumerate(HANDS)
    for rank, (first, second) in {
        low: (middle, high),
        middle: (low, high),
        high: (low, middle),
    }.items()
]

# The hand that each pair makes with each rank drawn.
HAND_AFTER_DRAW = np.zeros((len(PAIRS), len(RANKS)), dtype=np.intp)
_HAND, _RANK, _PAIR = np.array(SPLITS).T
HAND_AFTER_DRAW[_PAIR, _RANK] = _HAND

_PAIR_RANKS = np.array([[RANKS.index(rank) for rank in pair] for pair in PAIRS]).T
_PAIR_COUNTS = np.array([[pair.count(rank) for rank in RANKS] for pair in PAIRS])


def pair_chances(counts: Floats) -> Floats:
    """The chance of each pair, dealt from a pile with these counts of each rank."""
    first, second = _PAIR_RANKS
    ways = counts[first] * np.where(first == second, (counts[first] - 1) / 2, counts[second])
    return np.asarray(ways / ways.sum())


def draw_chances(counts: Floats) -> Floats:
    """By pair and rank: the chance of the next card, once the pair has left the pile."""
    left = np.maximum(counts - _PAIR_COUNTS, 0)
    return np.asarray(left / left.sum(axis=1, keepdims=True))


def after_draw(pairs: Floats, draws: Floats) -> Floats:
    """Turns weights of pairs into weights of hands."""
    return sum_by(HAND_AFTER_DRAW, pairs[:, None] * draws, len(HANDS))


def sum_by(groups: Ints, weights: Floats, size: int) -> Floats:
    return np.asarray(np.bincount(groups.ravel(), weights.ravel(), size), dtype=np.float64)
