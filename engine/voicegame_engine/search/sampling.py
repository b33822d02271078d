"""Values each move by playing the round on many times, where hands are too many to weigh each.

Everyone plays on by habit, which goes by the total and the card alone. Rivals start from hands
that fit their recent plays. Cards are drawn as often as they are unseen, as if from an endless
deck. Kinds of card are numbered, and every move meets the same deals.
"""

from collections.abc import Iterable
from functools import lru_cache
from math import prod
from random import Random

import numpy as np
from numpy.typing import NDArray

from voicegame_engine.forecast import Forecast, forecast, legal_moves
from voicegame_engine.odds import best_gain_chances, unseen_kinds
from voicegame_engine.rulebook import RULEBOOKS_KEPT, Rulebook, rulebook
from voicegame_engine.search.hands import Floats, Ints
from voicegame_engine.search.leads import FINISH
from voicegame_models.cards import Move
from voicegame_models.game import PastPlay, View

_PLAYOUTS = 3000  # Shared among the moves.
_MOST_DEALS = 1000
_HORIZON = 30  # Plays.
_FADING = 0.97  # What a token is worth one play later. The far future is mostly noise.
_ESCAPE = 0.2  # In tokens: what it is worth to hold a card that is safe where others are not.
_WHIM = 0.03  # Habits differ by this much from play to play.
_SLOPPINESS = 0.08  # A rival makes a play that is worse by this e times more rarely.
_SLIPS = 0.03


class _Habits:
    """By total and kind: the best way to play the card, and how much that appeals."""

    def __init__(self, book: Rulebook, rivals: int) -> None:
        rules, totals = book.rule_set.kinds, book.rule_set.open_totals
        self.numbers = {kind: number for number, kind in enumerate(rules)}
        self.steps = np.array([1 + rule.skips for rule in rules.values()])
        self.turns = np.array([-1 if rule.reverses else 1 for rule in rules.values()])
        self.chooses = np.array([rule.chooses for rule in rules.values()])

        deck, self.round_over = unseen_kinds(book, ()), len(totals)
        chances = (best_gain_chances(book, total, deck) for total in totals)
        replies = np.array([*(sum(g * c for g, c in each.items()) for each in chances), 0])
        # With a last axis for the two choices, which are the same where there is none.
        results = [[list(book.outcomes(total, k).values()) for k in rules] for total in totals]
        ways = np.array(
            [[[(r[i].total, r[i].gain) for i in (0, -1)] for r in row] for row in results]
        )
        after, gains = ways[..., 0].clip(max=self.round_over), ways[..., 1]
        own_reply = (self.steps > rivals)[:, None]
        appeal = gains + replies[after] * np.where(own_reply, 1, -1 / rivals)
        best = appeal.argmax(axis=-1)[..., None]
        self.totals, self.gains = (np.take_along_axis(a, best, -1)[..., 0] for a in (after, gains))
        self.keeping = _ESCAPE * (self.gains[-2:] >= 0).mean(axis=0)
        self.appeal = appeal.max(axis=-1) - self.keeping


_habits = lru_cache(RULEBOOKS_KEPT)(_Habits)


def move_values(view: View) -> dict[Move, float]:
    kind = view.rules.rule_set.kind
    moves = legal_moves(view)
    distinct = {(kind(move.card), *move[1:]): move for move in moves}
    sampler = _Sampler(view, min(_MOST_DEALS, _PLAYOUTS // len(distinct)))
    values = dict(zip(distinct, sampler.values(list(distinct.values())), strict=True))
    return {move: values[kind(move.card), *move[1:]] for move in moves}


class _Sampler:
    """Seats are renumbered to leave out those who are out."""

    def __init__(self, view: View, deals: int) -> None:
        self.view, self.deals, self.chance = view, deals, Random(0)
        book = rulebook(view.rules)
        self.rule_set = book.rule_set
        self.seats = [seat for seat, held in enumerate(view.tokens) if held]
        self.own = self.seats.index(view.turn)
        self.habits = _habits(book, len(self.seats) - 1)
        unseen = unseen_kinds(book, view.hand + view.discards)
        self.pile = np.array([self.habits.numbers[kind] for kind in sorted(unseen.elements())])
        self.hands = np.stack([self._hands(seat) for seat in self.seats], axis=1)

    def _fractions(self, *shape: int) -> NDArray[np.float64]:
        """Without numpy's own generators, which would add a megabyte to the static site."""
        whole = np.frombuffer(self.chance.randbytes(4 * prod(shape)), "<u4")
        return np.asarray(whole.reshape(shape) / 2.0**32)

    def values(self, moves: list[Move]) -> list[float]:
        forecasts = [forecast(self.view, move) for move in moves]
        tokens = np.array([after.tokens for after in forecasts])[:, self.seats]
        values = self._lead(np.array(self.view.tokens)[self.seats], tokens)
        goes_on = [
            n for n, f in enumerate(forecasts) if f.next_seat is not None and tokens[n].all()
        ]
        if goes_on:
            hands = np.tile(self.hands, (len(goes_on), 1, 1, 1))
            for row, number in zip(hands, goes_on, strict=True):
                place = self.view.hand.index(moves[number].card)
                row[:, self.own] = self._own_hand(place)
            later = self._play_on(np.concatenate(hands), [forecasts[n] for n in goes_on])
            values[goes_on] += later.reshape(-1, self.deals).mean(axis=1)
        return list(map(float, values))

    def _draws(self, *shape: int) -> Ints:
        places = (self._fractions(self.deals, *shape) * len(self.pile)).astype(int)
        return np.asarray(self.pile[places])

    def _own_hand(self, played: int) -> Ints:
        hands = self.hands[:, self.own].copy()
        kept = (card for place, card in enumerate(self.view.hand) if place != played)
        hands[:, :-1] = sorted(self.habits.numbers[self.rule_set.kind(card)] for card in kept)
        return hands

    def _hands(self, seat: int) -> Ints:
        plays = [play for play in self.view.recent if play.seat == seat != self.view.turn]
        return np.column_stack([self._kept_after(plays), self._draws()])

    def _kept_after(self, plays: Iterable[PastPlay]) -> Ints:
        """A particle filter: hands that would not have made a play give way to those that would."""
        kept, rows = self._draws(self.rule_set.hand - 1), np.arange(self.deals)
        for play in plays:
            kind = self.habits.numbers[self.rule_set.kind(play.card)]
            # Either the card had just been drawn, or it was held and another took its place.
            held, replaced = kept == kind, kept.copy()
            replaced[rows, held.argmax(axis=1)] = self._draws()
            just_drawn = (np.count_nonzero(self.pile == kind) + 1) / len(self.pile)
            either = np.concatenate([kept, replaced])
            fits = np.concatenate([np.full(self.deals, just_drawn), held.any(axis=1)])
            appeal = self.habits.appeal[play.before]
            odds = np.exp(((appeal - appeal[kind]) / _SLOPPINESS).clip(max=50))[either]
            copies = 1 + (either == kind).sum(axis=1)
            weights = (fits * (_SLIPS + copies / (1 + odds.sum(axis=1)))).cumsum()
            picked = weights.searchsorted((rows + 0.5) / self.deals * weights[-1])
            kept = either[picked[self._fractions(len(picked)).argsort()]]
        return kept

    def _lead(self, before: Ints, after: Ints) -> Floats:
        lost, own = before - after, after[:, self.own]
        rivals_lost = lost.sum(axis=1) - lost[:, self.own]
        finish = (own == after.sum(axis=1)) * FINISH - (own == 0) * FINISH
        return np.asarray(rivals_lost / (len(self.seats) - 1) - lost[:, self.own] + finish)

    def _play_on(self, hands: Ints, starts: list[Forecast]) -> Floats:
        """The lead gained in each playout. One stops when its round ends or anyone goes out."""
        habits, count = self.habits, len(self.seats)
        tokens = np.array([start.tokens for start in starts])[:, self.seats].repeat(self.deals, 0)
        total, turn, direction = np.array(
            [(s.outcome.total, self.seats.index(s.next_seat or 0), s.direction) for s in starts]
        ).T.repeat(self.deals, 1)
        leads, live = np.zeros(len(hands)), np.arange(len(hands))
        whims = _WHIM * self._fractions(self.deals + _HORIZON, self.rule_set.hand)
        # Each seat has draws of its own, so that they stay the same whatever the order of play.
        draws, drawn = self._draws(count, _HORIZON), np.zeros(hands.shape[:2], dtype=np.intp)
        for step in range(_HORIZON):
            deal, hand = live % self.deals, hands[live, turn]
            place = (habits.appeal[total[:, None], hand] + whims[deal + step]).argmax(axis=1)
            kind = hands[live, turn, place]
            hands[live, turn, place] = draws[deal, turn, drawn[live, turn]]
            drawn[live, turn] += 1
            gain, total = habits.gains[total, kind], habits.totals[total, kind]
            goes_on = total < habits.round_over
            if len(paid := gain.nonzero()[0]):
                is_mover, stake = np.arange(count) == turn[paid, None], gain[paid, None]
                before = tokens[live[paid]]
                after = (before - np.where(is_mover, -stake, stake).clip(0)).clip(0)
                leads[live[paid]] += _FADING**step * self._lead(before, after)
                tokens[live[paid]] = after
                goes_on[paid] &= after.all(axis=1)
            direction = direction * habits.turns[kind]
            onward = np.where(
                habits.chooses[kind], 1 + (deal + step) % (count - 1), habits.steps[kind]
            )
            turn = (turn + direction * onward) % count
            live, total, turn, direction = (a[goes_on] for a in (live, total, turn, direction))
            if not len(live):
                break
        return leads
