"""What a move is certain to do, as far as a view can tell."""

from typing import NamedTuple

from voicegame_engine.rulebook import Outcome, rulebook, tokens_after
from voicegame_models.cards import Move
from voicegame_models.game import View


class Forecast(NamedTuple):
    outcome: Outcome
    tokens: tuple[int, ...]
    direction: int
    next_seat: int | None  # None when the round or the game ends.


def legal_moves(view: View) -> list[Move]:
    """Of the seat to move."""
    book = rulebook(view.rules)
    return [
        move if seat is None else move._replace(chosen=seat)
        for move in book.legal_moves(view.total, view.hand)
        for seat in book.choosable(move, view.total, view.tokens, view.turn) or (None,)
    ]


def forecast(view: View, move: Move) -> Forecast:
    book = rulebook(view.rules)
    result = book.outcome(view.total, move.card, move.choice)
    tokens = tokens_after(view.tokens, view.turn, result.gain)
    seat, direction, _ = book.pass_turn(move.card, tokens, view.turn, view.direction, move.chosen)
    is_over = result.ends_round or tokens.count(0) == len(tokens) - 1
    return Forecast(result, tokens, direction, None if is_over else seat)
