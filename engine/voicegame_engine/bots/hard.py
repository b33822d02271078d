"""Counts cards, infers the other hands, and searches. The coach thinks in the same way."""

from collections.abc import Iterator

from voicegame_engine.forecast import forecast
from voicegame_engine.rulebook import rulebook
from voicegame_models.cards import Move
from voicegame_models.game import Rules, View

_DECISIVE = 0.5  # In tokens: the least by which a win leads, and going out trails, other moves.
_DIGITS = 6  # Beyond these, processors differ, and a seeded game must not.


def preparing(rules: Rules, seats: int) -> Iterator[None]:
    """Steps that can be taken while the narrator speaks, which a first move would else take."""
    from voicegame_engine.search.values import solve_ahead

    yield
    if not rules.rule_set.is_extended:
        yield from solve_ahead(rulebook(rules), seats)


def scores(view: View) -> dict[Move, float]:
    # Imported here because numpy would delay the first sound.
    from voicegame_engine.search.lookahead import move_values

    values = move_values(view)
    tokens = {move: forecast(view, move).tokens for move in values}
    wins = [move for move, held in tokens.items() if held[view.turn] == sum(held)]
    losses = [move for move, held in tokens.items() if not held[view.turn]]
    undecided = [value for move, value in values.items() if move not in wins + losses]
    if undecided:
        values |= {move: max(values[move], max(undecided) + _DECISIVE) for move in wins}
        values |= {move: min(values[move], min(undecided) - _DECISIVE) for move in losses}
    return {move: round(value, _DIGITS) for move, value in values.items()}
