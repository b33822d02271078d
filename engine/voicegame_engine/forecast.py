"""What a move is certain to do, as far as a view can tell."""

from typing import NamedTuple

from voicegame_engine.game import next_seat
from voicegame_engine.scoring import Outcome, outcome, tokens_after
from voicegame_models.cards import Move, Rank
from voicegame_models.game import View


class Forecast(NamedTuple):
    outcome: Outcome
    tokens: tuple[int, ...]
    direction: int
    next_seat: int | None  # None when the round or the game ends.


def forecast(view: View, move: Move) -> Forecast:
    rank = move.card.rank
    result = outcome(view.total, rank, move.choice, view.rules.rising_only)
    tokens = tokens_after(view.tokens, view.turn, result.gain)
    direction = -view.direction if rank is Rank.FOUR else view.direction
    if result.ends_round or sum(map(bool, tokens)) == 1:
        return Forecast(result, tokens, direction, None)
    seat = next_seat(tokens, view.turn, direction)
    if rank is Rank.JACK:
        seat = next_seat(tokens, seat, direction)
    return Forecast(result, tokens, direction, seat)
