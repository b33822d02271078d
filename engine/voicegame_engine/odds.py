"""Exact chances about a hand that cannot be seen."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from math import comb

from voicegame_engine.scoring import choices_for, outcome
from voicegame_models.cards import DECK, Card, Rank
from voicegame_models.game import HAND_SIZE


def unseen_ranks(seen: Iterable[Card]) -> Counter[Rank]:
    known = set(seen)
    return Counter(card.rank for card in DECK if card not in known)


@cache
def _best_gains(total: int, rising_only: bool) -> dict[Rank, int]:
    return {
        rank: max(outcome(total, rank, choice, rising_only).gain for choice in choices_for(rank))
        for rank in Rank
    }


def best_gain_chances(
    total: int, unseen: Mapping[Rank, int], rising_only: bool
) -> dict[int, float]:
    """For a hand dealt from `unseen`: each best immediate result in tokens, with its chance."""
    cards_by_gain: Counter[int] = Counter()
    for rank, gain in _best_gains(total, rising_only).items():
        cards_by_gain[gain] += unseen.get(rank, 0)
    hands = comb(cards_by_gain.total(), HAND_SIZE)
    chances, worse = {}, 0
    for gain, cards in sorted(cards_by_gain.items()):
        chances[gain] = (comb(worse + cards, HAND_SIZE) - comb(worse, HAND_SIZE)) / hands
        worse += cards
    return chances
