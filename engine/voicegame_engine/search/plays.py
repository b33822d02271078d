"""One rulebook as arrays.

A play is a rank with one of its changes. Where a card's choice is made unasked, both of its plays
do the same. An option is one play from one hand. A seat's wait is the number of turns before its
own, so the mover's is 0.
"""

from functools import lru_cache

import numpy as np

from voicegame_engine.rulebook import RULEBOOKS_KEPT, Outcome, Rulebook
from voicegame_engine.search.hands import HAND_AFTER_DRAW, HANDS, PAIRS, RANKS, SPLITS, Floats, Ints
from voicegame_models.cards import Choice, Rank
from voicegame_models.game import MAX_SEATS, MIN_SEATS

_LARGEST_EXPONENT = 300  # High stakes must neither overflow nor make a chance exactly 0.


class Plays:
    def __init__(self, book: Rulebook) -> None:
        self.book = book
        cards = book.rule_set.cards
        self.ranks = [rank for rank in RANKS for _ in cards[rank].changes]
        self.round_over = len(book.rule_set.open_totals)  # Stands for each total that ends it.

        options = [
            (hand, self.ranks.index(RANKS[rank]) + change, pair)
            for hand, rank, pair in SPLITS
            for change in range(len(cards[RANKS[rank]].changes))
        ]
        self.option_hand, self.option_play, self.option_pair = np.array(options).T.copy()
        self.first_options = np.searchsorted(self.option_hand, np.arange(len(HANDS)))
        # The hand that each play came from, by the pair kept.
        self.hand_before = HAND_AFTER_DRAW.T[[RANKS.index(rank) for rank in self.ranks]]

        # The new total and the mover's gain, by total and play.
        results = [self._outcomes(total) for total in range(self.round_over)]
        self.totals = np.array([[min(r.total, self.round_over) for r in row] for row in results])
        self.gains = np.array([[result.gain for result in row] for row in results])
        # A seat's new wait, by the number of seats, its wait and the play.
        self.waits = {seats: self._waits(seats) for seats in range(MIN_SEATS, MAX_SEATS + 1)}

    def number(self, total: int, rank: Rank, choice: Choice | None) -> int:
        return self.ranks.index(rank) + list(self.book.outcomes(total, rank)).index(choice)

    def preferences(self, worth: Floats, sloppiness: float) -> Floats:
        """The chance of each option within its hand. One worse by `sloppiness` is e times rarer."""
        appeal = np.exp((worth / sloppiness).clip(-_LARGEST_EXPONENT, _LARGEST_EXPONENT))
        by_hand = np.add.reduceat(appeal, self.first_options, axis=-1)
        return np.asarray(appeal / by_hand[..., self.option_hand])

    def by_play_and_pair(self, options: Floats) -> Floats:
        """Spreads the last axis, of options, over two."""
        grid = np.empty((*options.shape[:-1], len(self.ranks), len(PAIRS)))
        grid[..., self.option_play, self.option_pair] = options
        return grid

    def _outcomes(self, total: int) -> list[Outcome]:
        row: list[Outcome] = []
        for rank in RANKS:
            outcomes = list(self.book.outcomes(total, rank).values())
            row += outcomes * (self.ranks.count(rank) // len(outcomes))
        return row

    def _waits(self, seats: int) -> Ints:
        turns = [self.book.pass_turn(rank, (1,) * seats, 0, 1) for rank in self.ranks]
        return np.array(
            [
                [(wait - turn.seat) * turn.direction % seats for turn in turns]
                for wait in range(seats)
            ]
        )


@lru_cache(RULEBOOKS_KEPT)
def plays_of(book: Rulebook) -> Plays:
    return Plays(book)
