"""Exact chances about a hand that cannot be seen."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from math import comb

from voicegame_engine.rulebook import RULEBOOKS_KEPT, Rulebook
from voicegame_models.card_rules import LIMIT
from voicegame_models.cards import DECK, Card, Kind


def unseen_kinds(book: Rulebook, seen: Iterable[Card]) -> Counter[Kind]:
    known = set(seen)
    return book.rule_set.count([card for card in DECK if card not in known])


@lru_cache(RULEBOOKS_KEPT * LIMIT)
def _best_gains(total: int, book: Rulebook) -> dict[Kind, int]:
    return {
        kind: max(outcome.gain for outcome in book.outcomes(total, kind).values())
        for kind in book.rule_set.kinds
    }


def best_gain_chances(book: Rulebook, total: int, unseen: Mapping[Kind, int]) -> dict[int, float]:
    """For a hand dealt from `unseen`: each best immediate result in tokens, with its chance."""
    cards_by_gain: Counter[int] = Counter()
    for kind, gain in _best_gains(total, book).items():
        cards_by_gain[gain] += unseen.get(kind, 0)
    size = book.rule_set.hand
    hands = comb(cards_by_gain.total(), size)
    chances, worse = {}, 0
    for gain, cards in sorted(cards_by_gain.items()):
        chances[gain] = (comb(worse + cards, size) - comb(worse, size)) / hands
        worse += cards
    return chances
