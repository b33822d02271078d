"""Weighs a player's moves from their own view, for hints and reviews."""

from math import fsum
from typing import NamedTuple

from voicegame_engine.bots import hard
from voicegame_engine.forecast import forecast
from voicegame_engine.odds import best_gain_chances, unseen_kinds
from voicegame_engine.rulebook import Outcome, rulebook
from voicegame_models.cards import Move
from voicegame_models.game import View

# In tokens. Advice to give up a token now must win it back by more than the search's own error.
_CLEARLY_BETTER = 0.3


class Appraisal(NamedTuple):
    move: Move
    outcome: Outcome
    value: float  # In tokens of expected lead. Only differences within one position matter.
    next_seat: int | None  # None when the round or the game ends.
    next_can_hit: float  # This and the next are 0 unless another player moves next.
    next_is_trapped: float  # The chance that each of their moves loses tokens.


def appraise(view: View) -> tuple[Appraisal, ...]:
    """Every legal move of the seat to move, best first."""
    options = searched(view)
    advised = [each._replace(value=_value_as_advice(each, options)) for each in options]
    return tuple(sorted(advised, key=lambda each: (-each.value, -each.outcome.gain)))


def searched(view: View) -> list[Appraisal]:
    """Every legal move, valued as the hard bot values it."""
    return [_appraisal(view, move, value) for move, value in hard.scores(view).items()]


def safest_move(view: View) -> Move:
    """The best of the moves that lose the fewest tokens."""
    return min(appraise(view), key=lambda each: each.outcome.mover_loses).move


def _value_as_advice(appraisal: Appraisal, others: list[Appraisal]) -> float:
    """A narrow lead over a move that does better in tokens right now counts as a tie."""
    value = appraisal.value
    for other in sorted(others, key=lambda each: -each.value):
        if (
            other.outcome.gain > appraisal.outcome.gain
            and 0 < value - other.value < _CLEARLY_BETTER
        ):
            return _value_as_advice(other, others)
    return value


def _appraisal(view: View, move: Move, value: float) -> Appraisal:
    after = forecast(view, move)
    chances: dict[int, float] = {}
    if after.next_seat not in (None, view.turn):
        book = rulebook(view.rules)
        unseen = unseen_kinds(book, view.hand + view.discards)
        chances = best_gain_chances(book, after.outcome.total, unseen)
    return Appraisal(
        move=move,
        outcome=after.outcome,
        value=value,
        next_seat=after.next_seat,
        next_can_hit=fsum(chance for gain, chance in chances.items() if gain > 0),
        next_is_trapped=fsum(chance for gain, chance in chances.items() if gain < 0),
    )
