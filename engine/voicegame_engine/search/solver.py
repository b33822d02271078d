"""Solves the value of each total and kept pair, by value iteration in self-play.

A rival's hand is not part of the state. Rivals hold what a player typically holds on that
total, which depends on how everyone plays, so values and typical hands are iterated together.
Axes are named by letter: w for wait, t for total, p for play and k for kept pair.
"""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from voicegame_engine.rulebook import Rulebook
from voicegame_engine.search import hands
from voicegame_engine.search.hands import Floats
from voicegame_engine.search.leads import Values
from voicegame_engine.search.plays import Plays, plays_of
from voicegame_models.cards import Suit

_SWEEPS = 120
_SLOPPINESS = 0.15  # Values solved for flawless rivals do worse against real ones.
_TRACE = 1e-4  # Of fresh hands on every total, so that none is left without typical hands.

_FULL_DECK = np.full(len(hands.RANKS), float(len(Suit)))
_DRAWS = hands.draw_chances(_FULL_DECK)
# By pair and hand: the chance that the next card makes the one into the other.
_BECOMES = np.array([hands.after_draw(pair, _DRAWS) for pair in np.eye(len(hands.PAIRS))])


def solve(book: Rulebook, seats: int) -> Values:
    return next(islice(improving(book, seats), _SWEEPS - 1, None))


def improving(book: Rulebook, seats: int) -> Iterator[Values]:
    """The values after each sweep, without end."""
    plays = plays_of(book)
    leads = np.zeros((seats, plays.round_over + 1, len(hands.PAIRS)))
    deals = np.full(leads.shape, _TRACE)
    deals[:, 0] = 1
    visits = deals = deals * hands.pair_chances(_FULL_DECK)
    while True:
        better, moves = _sweep(leads, visits, plays)
        leads = (leads + better) / 2  # A whole step makes the policy swing to and fro.
        visits = deals + _visits_a_turn_later(visits, moves, plays)
        yield Values(leads, _average(leads, visits), plays)


def _average(amounts: Floats, weights: Floats) -> Floats:
    return np.asarray(np.einsum("...k,...k->...", amounts, weights) / weights.sum(axis=-1))


def _habits(moves: Floats) -> Floats:
    """The share of each play on each total."""
    return np.asarray(moves.sum(axis=2) / moves.sum(axis=(1, 2))[:, None])


def _sweep(leads: Floats, visits: Floats, plays: Plays) -> tuple[Floats, Floats]:
    """The leads seen from one turn earlier (wtk), and how often each move is made (tpk)."""
    seats, rivals = len(leads), len(leads) - 1
    totals, gains = plays.totals, plays.gains
    waits = plays.waits[seats][:, None]
    later = leads[waits, totals]
    typical = _average(leads, visits)[waits, totals]

    # A play can leave a seat with a better hand than is typical of the new total. That edge is
    # its rivals' loss, and without it the game would not sum to zero.
    edges = _average(later, visits[:, :-1, None]) - typical
    worth = later[0] + (gains - edges[1:].sum(axis=0) / rivals)[..., None]
    worth = worth[:, plays.option_play, plays.option_pair]
    policy = plays.preferences(worth, _SLOPPINESS)
    held = visits[0, :-1] @ _BECOMES
    moves = plays.by_play_and_pair(held[:, plays.option_hand] * policy)
    edges[0] = _average(later[0], moves) - typical[0]

    earlier = np.zeros_like(leads)
    hand_worth = np.add.reduceat(policy * worth, plays.first_options, axis=1)
    earlier[0, :-1] = hand_worth @ _BECOMES.T
    losses = (gains + edges.sum(axis=0) - edges[1:]) / rivals
    earlier[1:, :-1] = np.einsum("tp,wtpk->wtk", _habits(moves), later[1:] - losses[..., None])
    return earlier, moves


def _visits_a_turn_later(visits: Floats, moves: Floats, plays: Plays) -> Floats:
    seats, total_count, pair_count = visits.shape
    habits = _habits(moves)
    later = np.zeros(visits.size)
    for wait in range(seats):
        flow = habits[..., None] * visits[wait, :-1, None] if wait else moves
        rows = plays.waits[seats][wait] * total_count + plays.totals
        cells = rows[..., None] * pair_count + np.arange(pair_count)
        later += hands.sum_by(cells, flow, visits.size)
    return later.reshape(visits.shape)
