"""What one card does to the total, the tokens and the turn, under any rules."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from voicegame_models.card_rules import LIMIT, Change
from voicegame_models.cards import DECK, Card, Choice, Move, Rank
from voicegame_models.game import Rules
from voicegame_models.rule_set import BAAZI, Milestone, RuleSet

RULEBOOKS_KEPT = 64

_MOVES = {card: {choice: Move(card, choice) for choice in (None, *Choice)} for card in DECK}


class Outcome(NamedTuple):
    total: int
    hit: int | None = None
    passed: int | None = None

    @property
    def _rule_set(self) -> RuleSet:
        return BAAZI

    @property
    def ends_round(self) -> bool:
        return self.total > LIMIT or self.hit == LIMIT

    @property
    def mover_loses(self) -> int:
        return self._rule_set.milestone(self.passed).passing if self.passed else 0

    @property
    def others_lose(self) -> int:
        return self._rule_set.milestone(self.hit).landing if self.hit else 0

    @property
    def gain(self) -> int:
        """How far the mover moves ahead of each other player, in tokens."""
        return self.others_lose - self.mover_loses


class _RuledOutcome(Outcome):
    """Knows its stakes, and is still the three values that callers unpack."""

    _rule_set: RuleSet = BAAZI
    gain: int = 0

    @classmethod
    def of(cls, rule_set: RuleSet, before: int, after: int) -> Outcome:
        outcome = cls(after, *rule_set.met(before, after))
        outcome._rule_set = rule_set
        outcome.gain = outcome.others_lose - outcome.mover_loses
        return outcome


class TurnPassed(NamedTuple):
    seat: int
    direction: int
    skipped: int | None


def next_seat(tokens: Sequence[int], seat: int, direction: int = 1) -> int:
    """The next player still in. `seat` itself may be out."""
    while True:
        seat = (seat + direction) % len(tokens)
        if tokens[seat]:
            return seat


class Rulebook:
    """A rule set with the house rule applied, and its answers remembered. See `rulebook`."""

    def __init__(self, rule_set: RuleSet) -> None:
        self.rule_set = rule_set
        self.outcomes = cache(self._outcomes)
        self.outcome = cache(self._outcome)

    def changes(self, total: int, rank: Rank) -> dict[Choice | None, Change]:
        """What the rank does on this total. The only key is None when there is no choice."""
        return self.rule_set.cards[rank].changes_at(total)

    def choices(self, total: int, rank: Rank) -> tuple[Choice | None, ...]:
        return tuple(self.outcomes(total, rank))

    def legal_moves(self, total: int, hand: Iterable[Card]) -> list[Move]:
        return [_MOVES[card][choice] for card in hand for choice in self.outcomes(total, card.rank)]

    def next_milestone(self, total: int) -> Milestone:
        """The lowest above this total, and 99 when there is none."""
        above = (each for each in self.rule_set.milestones if each.total > total)
        return next(above, None) or self.rule_set.milestone(LIMIT)

    def pass_turn(self, rank: Rank, tokens: Sequence[int], seat: int, direction: int) -> TurnPassed:
        """Who moves after `seat` has played this rank and left these tokens."""
        rule = self.rule_set.cards[rank]
        direction = -direction if rule.reverses else direction
        following = next_seat(tokens, seat, direction)
        if rule.skips:
            return TurnPassed(next_seat(tokens, following, direction), direction, following)
        return TurnPassed(following, direction, None)

    def _outcomes(self, total: int, rank: Rank) -> dict[Choice | None, Outcome]:
        return {
            choice: _RuledOutcome.of(self.rule_set, total, change.applied_to(total))
            for choice, change in self.changes(total, rank).items()
        }

    def _outcome(self, total: int, rank: Rank, choice: Choice | None) -> Outcome:
        try:
            return self.outcomes(total, rank)[choice]
        except KeyError:
            raise ValueError(f"a {rank.name.lower()} cannot be played as {choice}") from None


def rulebook(rules: Rules) -> Rulebook:
    if rules.rule_set is BAAZI:  # Bots ask for every move, and this is the quicker way.
        return _BAAZI_BOOKS[rules.rising_only]
    return rulebook_of(rules.rule_set, rules.rising_only)


@lru_cache(RULEBOOKS_KEPT)
def rulebook_of(rule_set: RuleSet, rising_only: bool) -> Rulebook:
    if rising_only and not rule_set.rising_only:
        return Rulebook(rule_set.model_copy(update={"rising_only": True}))
    return Rulebook(rule_set)


_BAAZI_BOOKS = (rulebook_of(BAAZI, False), rulebook_of(BAAZI, True))
