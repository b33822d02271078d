"""A beginner: avoids going over, spots the plain sums, and never thinks of the next turn."""

from voicegame_engine.rulebook import rulebook
from voicegame_models.card_rules import Operation
from voicegame_models.cards import Move
from voicegame_models.game import View

_OVERLOOKED = (Operation.HALVE, Operation.DOUBLE)


def score(view: View, move: Move) -> float:
    book = rulebook(view.rules)
    gain = book.outcome(view.total, move.card, move.choice).gain
    if gain <= 0:
        return gain
    change = book.changes(view.total, move.card)[move.choice]
    return 0 if change.operation in _OVERLOOKED or change.amount < 0 else gain
