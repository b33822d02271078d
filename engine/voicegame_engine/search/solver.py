"""Solves the value of each total and kept pair, by value iteration in self-play.

A rival's hand is not part of the state. Rivals hold what a player typically holds on that
total, which depends on how everyone plays, so values and typical hands are iterated together.
Axes are named by letter: w for wait, t for total, p for play and k for kept pair.
"""

import numpy as np

from voicegame_engine.scoring import LIMIT
from voicegame_engine.search import ranks
from voicegame_engine.search.ranks import Floats
from voicegame_engine.search.values import Values
from voicegame_models.cards import Suit

_SWEEPS = 120
_SLOPPINESS = 0.15  # Values solved for flawless rivals do worse against real ones.
_TRACE = 1e-4  # Of fresh hands on every total, so that none is left without typical hands.

_FULL_DECK = np.full(len(ranks.RANKS), float(len(Suit)))
_DRAWS = ranks.draw_chances(_FULL_DECK)


def solve(seats: int, rising_only: bool) -> Values:
    leads = np.zeros((seats, LIMIT + 1, len(ranks.PAIRS)))
    deals = np.full(leads.shape, _TRACE)
    deals[:, 0] = 1
    visits = deals = deals * ranks.pair_chances(_FULL_DECK)
    for _ in range(_SWEEPS):
        better, moves = _sweep(leads, visits, rising_only)
        leads = (leads + better) / 2  # A whole step makes the policy swing to and fro.
        visits = deals + _visits_a_turn_later(visits, moves, rising_only)
    return Values(leads, _average(leads, visits), rising_only)


def _average(amounts: Floats, weights: Floats) -> Floats:
    return np.asarray(np.einsum("...k,...k->...", amounts, weights) / weights.sum(axis=-1))


def _habits(moves: Floats) -> Floats:
    """The share of each play on each total."""
    return np.asarray(moves.sum(axis=2) / moves.sum(axis=(1, 2))[:, None])


def _sweep(leads: Floats, visits: Floats, rising_only: bool) -> tuple[Floats, Floats]:
    """The leads seen from one turn earlier (wtk), and how often each move is made (tpk)."""
    seats, rivals = len(leads), len(leads) - 1
    totals, gains = ranks.play_results(rising_only)
    waits = np.array([ranks.waits_after(wait, seats) for wait in range(seats)])[:, None]
    later = leads[waits, totals]
    typical = _average(leads, visits)[waits, totals]

    # A play can leave a seat with a better hand than is typical of the new total. That edge is
    # its rivals' loss, and without it the game would not sum to zero.
    edges = _average(later, visits[:, :LIMIT, None]) - typical
    worth = later[0] + (gains - edges[1:].sum(axis=0) / rivals)[..., None]
    worth = worth[:, ranks.OPTION_PLAY, ranks.OPTION_PAIR]
    policy = ranks.preferences(worth, _SLOPPINESS)
    hands = np.array([ranks.after_draw(pairs, _DRAWS) for pairs in visits[0, :LIMIT]])
    moves = ranks.by_play_and_pair(hands[:, ranks.OPTION_HAND] * policy)
    edges[0] = _average(later[0], moves) - typical[0]

    earlier = np.zeros_like(leads)
    hand_worth = np.add.reduceat(policy * worth, ranks.FIRST_OPTIONS, axis=1)
    earlier[0, :LIMIT] = _average(hand_worth[:, ranks.HAND_AFTER_DRAW], _DRAWS)
    losses = (gains + edges.sum(axis=0) - edges[1:]) / rivals
    earlier[1:, :LIMIT] = np.einsum("tp,wtpk->wtk", _habits(moves), later[1:] - losses[..., None])
    return earlier, moves


def _visits_a_turn_later(visits: Floats, moves: Floats, rising_only: bool) -> Floats:
    totals, _ = ranks.play_results(rising_only)
    seats, total_count, pair_count = visits.shape
    habits = _habits(moves)
    later = np.zeros(visits.size)
    for wait in range(seats):
        flow = habits[..., None] * visits[wait, :LIMIT, None] if wait else moves
        rows = ranks.waits_after(wait, seats) * total_count + totals
        cells = rows[..., None] * pair_count + np.arange(pair_count)
        later += ranks.sum_by(cells, flow, visits.size)
    return later.reshape(visits.shape)
