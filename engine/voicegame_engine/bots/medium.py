"""Looks one turn ahead, and likes to keep its escapes. It does not remember the discards."""

from voicegame_engine.forecast import forecast
from voicegame_engine.odds import best_gain_chances, unseen_ranks
from voicegame_models.cards import Move, Rank
from voicegame_models.game import View

# In tokens: what it is worth to still hold a card.
_KEEPING_VALUES = {Rank.TEN: 0.2, Rank.TWO: 0.2, Rank.NINE: 0.15, Rank.ACE: 0.15, Rank.JACK: 0.1}


def score(view: View, move: Move) -> float:
    after = forecast(view, move)
    if not after.tokens[view.turn]:
        return float("-inf")
    if sum(after.tokens) == after.tokens[view.turn]:
        return float("inf")
    value = after.outcome.gain - _KEEPING_VALUES.get(move.card.rank, 0)
    if after.next_seat is None:
        return value
    chances = best_gain_chances(
        after.outcome.total, unseen_ranks(view.hand), view.rules.rising_only
    )
    reply = sum(gain * chance for gain, chance in chances.items())
    if after.next_seat == view.turn:
        return value + reply
    rivals = sum(map(bool, after.tokens)) - 1
    return value - reply / rivals
