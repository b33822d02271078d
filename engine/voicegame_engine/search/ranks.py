"""The game without suits, numbered so that numpy can weigh every hand at once.

A play is a rank with its choice. A pair is the two ranks kept after a play. An option is one
play from one hand. A seat's wait is the number of turns before its own, so the mover's is 0.
"""

from functools import cache
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from voicegame_engine.scoring import LIMIT, choices_for, outcome
from voicegame_models.cards import Rank

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]

RANKS = tuple(Rank)
PLAYS = tuple((rank, choice) for rank in RANKS for choice in choices_for(rank))
PAIRS = tuple(combinations_with_replacement(RANKS, 2))
HANDS = tuple(combinations_with_replacement(RANKS, 3))
ROUND_OVER = LIMIT  # Stands for every total that ends the round.

PLAY_NUMBERS = {play: number for number, play in enumerate(PLAYS)}
PAIR_NUMBERS = {order: n for n, pair in enumerate(PAIRS) for order in (pair, pair[::-1])}

_OPTIONS = [
    (number, PLAY_NUMBERS[rank, choice], PAIR_NUMBERS[first, second], RANKS.index(rank))
    for number, (low, middle, high) in enumerate(HANDS)
    for rank, (first, second) in {
        low: (middle, high),
        middle: (low, high),
        high: (low, middle),
    }.items()
    for choice in choices_for(rank)
]
OPTION_HAND, OPTION_PLAY, OPTION_PAIR, _OPTION_RANK = np.array(_OPTIONS).T.copy()
FIRST_OPTIONS = np.searchsorted(OPTION_HAND, np.arange(len(HANDS)))

# The hand that each pair makes with each rank drawn.
HAND_AFTER_DRAW = np.zeros((len(PAIRS), len(RANKS)), dtype=np.intp)
HAND_AFTER_DRAW[OPTION_PAIR, _OPTION_RANK] = OPTION_HAND
# The hand that each play came from, by the pair kept.
HAND_BEFORE_PLAY = HAND_AFTER_DRAW.T[[RANKS.index(rank) for rank, _ in PLAYS]]

_PAIR_RANKS = np.array([[RANKS.index(rank) for rank in pair] for pair in PAIRS]).T
_PAIR_COUNTS = np.array([[pair.count(rank) for rank in RANKS] for pair in PAIRS])
_TURNS = np.array([-1 if rank is Rank.FOUR else 1 for rank, _ in PLAYS])
_STEPS = np.array([2 if rank is Rank.JACK else 1 for rank, _ in PLAYS])


@cache
def play_results(rising_only: bool) -> tuple[Ints, Ints]:
    """The new total and the mover's gain, by total and play."""
    results = [[outcome(total, *play, rising_only) for play in PLAYS] for total in range(LIMIT)]
    totals = np.array([[min(result.total, ROUND_OVER) for result in row] for row in results])
    return totals, np.array([[result.gain for result in row] for row in results])


@cache
def waits_after(wait: int, seats: int) -> Ints:
    """A seat's new wait after each play."""
    return np.asarray((_TURNS * wait - _STEPS) % seats)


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


def preferences(worth: Floats, sloppiness: float) -> Floats:
    """The chance of each option within its hand. One worse by `sloppiness` is e times rarer."""
    appeal = np.exp(worth / sloppiness)
    return np.asarray(appeal / np.add.reduceat(appeal, FIRST_OPTIONS, axis=-1)[..., OPTION_HAND])


def by_play_and_pair(options: Floats) -> Floats:
    """Spreads the last axis, of options, over two."""
    grid = np.empty((*options.shape[:-1], len(PLAYS), len(PAIRS)))
    grid[..., OPTION_PLAY, OPTION_PAIR] = options
    return grid
