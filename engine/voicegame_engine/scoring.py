"""What one card does to the total and the tokens. Everything else asks `outcome`."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from voicegame_models.cards import DECK, Card, Choice, Move, Rank

LIMIT = 99
MILESTONES = (33, 66, LIMIT)

CHOICES: dict[Rank, tuple[Choice, Choice]] = {
    Rank.ACE: (Choice.ONE, Choice.ELEVEN),
    Rank.TWO: (Choice.DOUBLE, Choice.HALVE),
    Rank.TEN: (Choice.PLUS_TEN, Choice.MINUS_TEN),
}
_PICTURE_VALUES = {Rank.NINE: 0, Rank.JACK: 0, Rank.QUEEN: 12, Rank.KING: 13}


class Outcome(NamedTuple):
    total: int
    hit: int | None = None
    passed: int | None = None

    @property
    def ends_round(self) -> bool:
        return self.total >= LIMIT

    @property
    def mover_loses(self) -> int:
        return _stake(self.passed)

    @property
    def others_lose(self) -> int:
        return _stake(self.hit)

    @property
    def gain(self) -> int:
        """How far the mover moves ahead of each other player, in tokens."""
        return self.others_lose - self.mover_loses


def _stake(milestone: int | None) -> int:
    return 0 if milestone is None else 2 if milestone == LIMIT else 1


def choices_for(rank: Rank) -> tuple[Choice | None, ...]:
    return CHOICES.get(rank, (None,))


_MOVES = {card: [Move(card, choice) for choice in choices_for(card.rank)] for card in DECK}


def legal_moves(hand: Iterable[Card]) -> list[Move]:
    return [move for card in hand for move in _MOVES[card]]


def _new_total(total: int, rank: Rank, choice: Choice | None) -> int:
    match choice:
        case Choice.DOUBLE:
            return total * 2
        case Choice.HALVE:
            return total // 2
        case None:
            return total + (_PICTURE_VALUES[rank] if rank in _PICTURE_VALUES else int(rank))
        case _:
            return max(0, total + int(choice))


@cache
def outcome(total: int, rank: Rank, choice: Choice | None, rising_only: bool = False) -> Outcome:
    if choice not in choices_for(rank):
        raise ValueError(f"a {rank.name.lower()} cannot be played as {choice}")
    after = _new_total(total, rank, choice)
    if after in MILESTONES and (after > total or (after < total and not rising_only)):
        return Outcome(after, hit=after)
    passed = [milestone for milestone in MILESTONES if total < milestone < after]
    return Outcome(after, passed=max(passed, default=None))


def tokens_after(tokens: Iterable[int], mover: int, gain: int) -> tuple[int, ...]:
    """A gain is paid by every other player, and a loss by the mover. Tokens stop at 0."""
    if not gain:
        return tuple(tokens)
    own_loss, others_loss = max(0, -gain), max(0, gain)
    return tuple(
        max(0, held - (own_loss if seat == mover else others_loss))
        for seat, held in enumerate(tokens)
    )
