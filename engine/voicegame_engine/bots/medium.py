"""Looks one turn ahead, and likes to keep its escapes. It does not remember the discards."""

from functools import lru_cache

from voicegame_engine.forecast import forecast
from voicegame_engine.odds import best_gain_chances, unseen_kinds
from voicegame_engine.rulebook import rulebook
from voicegame_models.card_rules import LIMIT, CardRule
from voicegame_models.cards import Move
from voicegame_models.game import View


@lru_cache(1000)
def keeping_value(rule: CardRule) -> float:
    """In tokens: what it is worth to still hold a card, judged by what it does near the limit."""
    high = LIMIT - 1
    lowest = min(change.applied_to(high) for change in rule.changes_at(high).values())
    if lowest < high:
        return 0.2
    if lowest == high:
        return 0.1 if rule.skips else 0.15  # After a skip, the same total may come straight back.
    never_busts = all(c.applied_to(LIMIT) <= LIMIT for c in rule.changes)
    return 0.15 if never_busts or len(rule.changes) > 1 else 0


def score(view: View, move: Move) -> float:
    book, after = rulebook(view.rules), forecast(view, move)
    if not after.tokens[view.turn]:
        return float("-inf")
    if sum(after.tokens) == after.tokens[view.turn]:
        return float("inf")
    value = after.outcome.gain - keeping_value(book.rule_set.rule(move.card))
    if after.next_seat is None:
        return value
    chances = best_gain_chances(book, after.outcome.total, unseen_kinds(book, view.hand))
    reply = sum(gain * chance for gain, chance in chances.items())
    if after.next_seat == view.turn:
        return value + reply
    rivals = sum(map(bool, after.tokens)) - 1
    return value - reply / rivals
