"""Exact chances about a hand that cannot be seen."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from math import comb

from voicegame_engine.rulebook import RULEBOOKS_KEPT, Rulebook
from voicegame_models.card_rules import LIMIT
from voicegame_models.cards import DECK, Card, Rank
from voicegame_models.game import HAND_SIZE


def unseen_ranks(seen: Iterable[Card]) -> Counter[Rank]:
    known = set(seen)
    return Counter(card.rank for card in DECK if card not in known)


@lru_cache(RULEBOOKS_KEPT * LIMIT)
def _best_gains(total: int, book: Rulebook) -> dict[Rank, int]:
    return {
        rank: max(outcome.gain for outcome in book.outcomes(total, rank).values()) for rank in Rank
    }


def best_gain_chances(book: Rulebook, total: int, unseen: Mapping[Rank, int]) -> dict[int, float]:
    """For a hand dealt from `unseen`: each best immediate result in tokens, with its chance."""
    cards_by_gain: Counter[int] = Counter()
    for rank, gain in _best_gains(total, book).items():
        cards_by_gain[gain] += unseen.get(rank, 0)
    hands = comb(cards_by_gain.total(), HAND_SIZE)
    chances, worse = {}, 0
    for gain, cards in sorted(cards_by_gain.items()):
        chances[gain] = (comb(worse + cards, HAND_SIZE) - comb(worse, HAND_SIZE)) / hands
        worse += cards
    return chances
