"""A deeper search for two seats, which plays for the game and not for a lead in tokens.

It follows every line of plays that both players would hear. Along a line it carries the chance of
each pair that the other may hold, and it brings back a value for each pair that we may hold.
Axes are named by letter: n for line, p for play and k for kept pair.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from voicegame_engine.forecast import forecast
from voicegame_engine.rulebook import RULEBOOKS_KEPT, Rulebook, rulebook
from voicegame_engine.search import beliefs, hands
from voicegame_engine.search.hands import Floats, Ints
from voicegame_engine.search.values import values_for
from voicegame_models.cards import DECK, Move
from voicegame_models.game import Rules, View

_DEPTH = 2  # Plays after our own.
_UNLIKELY = 0.004  # A line with less chance than this is not followed further.
_DIGITS = 9  # Beyond these, processors differ, and a seeded game must not.


class _Lines(NamedTuple):
    total: Ints
    wait: Ints  # 0 if we are to move.
    own: Ints  # Tokens.
    other: Ints
    held: Floats  # nk: the chance that the other has played this way, and kept that pair.

    def only(self, wanted: Ints) -> "_Lines":
        return _Lines._make(each[wanted] for each in self)


def suits(rules: Rules) -> bool:
    """Its tables are of pairs of ranks."""
    return not rules.rule_set.is_extended


def winning_chances(view: View, moves: list[Move]) -> dict[Move, float]:
    duel = _Duel(view)
    return {move: round(duel.chance_after(move), _DIGITS) for move in moves}


@lru_cache(RULEBOOKS_KEPT)
def _standings(book: Rulebook, most: int) -> tuple[Floats, Floats]:
    """By our tokens and the other's: an even game's chance, and what a token of lead adds to it."""
    stakes = np.array([s for m in book.rule_set.milestones for s in (m.landing, m.passing) if s])
    chances, slopes = np.zeros((2, most + 1, most + 1))
    chances[1:, 0] = 1
    for own in range(1, most + 1):
        for other in range(1, most + 1):
            up = chances[own, (other - stakes).clip(0)].mean()
            down = chances[(own - stakes).clip(0), other].mean()
            chances[own, other], slopes[own, other] = (up + down) / 2, (up - down) / 2
    return chances, slopes / stakes.mean()


@lru_cache(RULEBOOKS_KEPT)
def _play_chances(book: Rulebook) -> Floats:
    values = values_for(book, 2)
    return np.array([beliefs.play_chances(values, total) for total in book.rule_set.open_totals])


class _Duel:
    def __init__(self, view: View) -> None:
        self.view, book = view, rulebook(view.rules)
        (self.other,) = (s for s, held in enumerate(view.tokens) if held and s != view.turn)
        self.values = values_for(book, 2)
        self.plays, self.play_chances = self.values.plays, _play_chances(book)
        self.chances, self.slopes = _standings(book, max(view.rules.tokens, *view.tokens))
        unseen = [card.rank for card in DECK if card not in view.hand + view.discards]
        counts = np.array([unseen.count(rank) for rank in hands.RANKS], dtype=np.float64)
        theirs = (play for play in view.recent if play.seat == self.other)
        self.held = beliefs.infer(self.values, theirs, hands.pair_chances(counts))
        self.own_draws = counts / counts.sum()
        # By pair and hand: the chance that the other's next card makes the one into the other.
        self.becomes = np.zeros((len(hands.PAIRS), len(hands.HANDS)))
        np.put_along_axis(self.becomes, hands.HAND_AFTER_DRAW, hands.draw_chances(counts), 1)

    def chance_after(self, move: Move) -> float:
        view, after = self.view, forecast(self.view, move)
        total = min(after.outcome.total, self.plays.round_over)
        total = self.plays.round_over if after.next_seat is None else total
        wait = int(after.next_seat != view.turn)
        start = total, wait, after.tokens[view.turn], after.tokens[self.other], self.held
        first, second = (card.rank for card in view.hand if card != move.card)
        worth = self._worth(_Lines._make(np.array([each]) for each in start), _DEPTH)
        return float(worth[0, hands.PAIR_NUMBERS[first, second]])

    def _worth(self, lines: _Lines, depth: int) -> Floats:
        """nk: our chance of winning, times the chance of the line."""
        likelihood = lines.held.sum(axis=1)
        worth = self._as_solved(lines, likelihood)
        if depth:
            goes_on = (lines.total < self.plays.round_over) & (lines.own > 0) & (lines.other > 0)
            goes_on &= likelihood > _UNLIKELY
            if len(ours := np.flatnonzero(goes_on & (lines.wait == 0))):
                worth[ours] = self._choosing(lines.only(ours), depth - 1)
            if len(theirs := np.flatnonzero(goes_on & (lines.wait == 1))):
                worth[theirs] = self._answered(lines.only(theirs), depth - 1)
        return worth

    def _as_solved(self, lines: _Lines, likelihood: Floats) -> Floats:
        """Our solved lead, less the other's edge in cards, turned into a chance."""
        leads, theirs = self.values.leads, (1 - lines.wait, lines.total)
        edge = np.einsum("nk,nk->n", lines.held, leads[theirs])
        edge -= likelihood * self.values.typical[theirs]
        slopes = self.slopes[lines.own, lines.other]
        even = likelihood * self.chances[lines.own, lines.other] - slopes * edge
        return np.asarray(
            leads[lines.wait, lines.total] * (slopes * likelihood)[:, None] + even[:, None]
        )

    def _choosing(self, lines: _Lines, depth: int) -> Floats:
        plays = self.plays
        held = lines.held[:, None].repeat(len(plays.ranks), axis=1)
        options = self._after_each_play(lines, held, depth)[:, plays.option_play, plays.option_pair]
        best = np.maximum.reduceat(options, plays.first_options, axis=1)
        return np.asarray(best[:, hands.HAND_AFTER_DRAW] @ self.own_draws)

    def _answered(self, lines: _Lines, depth: int) -> Floats:
        held = (lines.held @ self.becomes)[:, self.plays.hand_before]
        later = self._after_each_play(lines, held * self.play_chances[lines.total], depth)
        return np.asarray(later.sum(axis=1))

    def _after_each_play(self, lines: _Lines, held: Floats, depth: int) -> Floats:
        """npk, as `held` is. The same seat is to move in all the lines."""
        wait = lines.wait[0]
        lead = self.plays.gains[lines.total] * (-1 if wait else 1)
        following = _Lines(
            total=self.plays.totals[lines.total].ravel(),
            wait=np.tile(self.plays.waits[2][wait], len(held)),
            own=(lines.own[:, None] + lead.clip(max=0)).clip(0).ravel(),
            other=(lines.other[:, None] - lead.clip(0)).clip(0).ravel(),
            held=held.reshape(-1, len(hands.PAIRS)),
        )
        return self._worth(following, depth).reshape(held.shape)
