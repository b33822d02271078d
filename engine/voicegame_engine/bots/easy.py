"""A beginner: avoids going over, spots the plain sums, and never thinks of the next turn."""

from voicegame_engine.scoring import outcome
from voicegame_models.cards import Choice, Move
from voicegame_models.game import View

_OVERLOOKED = (Choice.MINUS_TEN, Choice.HALVE, Choice.DOUBLE)


def score(view: View, move: Move) -> float:
    gain = outcome(view.total, move.card.rank, move.choice, view.rules.rising_only).gain
    return min(gain, 0) if move.choice in _OVERLOOKED else gain
