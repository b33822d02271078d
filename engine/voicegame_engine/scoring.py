"""Who pays for a play, and short ways to ask about baazi. For any rules, ask a `rulebook`."""

from collections.abc import Iterable

from voicegame_engine.rulebook import Outcome as Outcome
from voicegame_engine.rulebook import rulebook_of
from voicegame_models.card_rules import LIMIT as LIMIT
from voicegame_models.cards import Card, Choice, Move, Rank
from voicegame_models.rule_set import BAAZI

MILESTONES = tuple(milestone.total for milestone in BAAZI.milestones)
CHOICES: dict[Rank, tuple[Choice, ...]] = {
    rank: tuple(filter(None, rule.changes_at(0)))
    for rank, rule in BAAZI.cards.items()
    if len(rule.changes) > 1
}


def choices_for(rank: Rank) -> tuple[Choice | None, ...]:
    return CHOICES.get(rank, (None,))


def legal_moves(hand: Iterable[Card]) -> list[Move]:
    return rulebook_of(BAAZI, False).legal_moves(0, hand)


def outcome(total: int, rank: Rank, choice: Choice | None, rising_only: bool = False) -> Outcome:
    return rulebook_of(BAAZI, rising_only).outcome(total, rank, choice)


def tokens_after(tokens: Iterable[int], mover: int, gain: int) -> tuple[int, ...]:
    """A gain is paid by every other player, and a loss by the mover. Tokens stop at 0."""
    if not gain:
        return tuple(tokens)
    own_loss, others_loss = max(0, -gain), max(0, gain)
    return tuple(
        max(0, held - (own_loss if seat == mover else others_loss))
        for seat, held in enumerate(tokens)
    )
