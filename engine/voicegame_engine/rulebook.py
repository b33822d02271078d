"""What one card does to the total, the tokens and the turn, under any rules."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from voicegame_models.card_rules import LIMIT, Change
from voicegame_models.cards import Card, Choice, Kind, Move
from voicegame_models.game import Rules
from voicegame_models.rule_set import Milestone, RuleSet

RULEBOOKS_KEPT = 64


class Outcome(NamedTuple):
    total: int
    hit: int | None  # The milestone landed on.
    passed: int | None  # The milestone gone over.
    gain: int  # How far the mover moves ahead of each other player, in tokens.

    @property
    def ends_round(self) -> bool:
        return self.total > LIMIT or self.hit == LIMIT

    @property
    def mover_loses(self) -> int:
        return max(0, -self.gain)

    @property
    def others_lose(self) -> int:
        return max(0, self.gain)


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


def tokens_after(tokens: Iterable[int], mover: int, gain: int) -> tuple[int, ...]:
    """A gain is paid by every other player, and a loss by the mover. Tokens stop at 0."""
    if not gain:
        return tuple(tokens)
    own_loss, others_loss = max(0, -gain), max(0, gain)
    return tuple(
        max(0, held - (own_loss if seat == mover else others_loss))
        for seat, held in enumerate(tokens)
    )


class Rulebook:
    """A rule set's answers, remembered. Get one from `rulebook`."""

    def __init__(self, rule_set: RuleSet) -> None:
        self.rule_set = rule_set
        self.outcomes = cache(self._outcomes)

    def changes(self, total: int, card: Kind) -> dict[Choice | None, Change]:
        """What the card does on this total. The only key is None when there is no choice."""
        return self.rule_set.rule(card).changes_at(total)

    def outcome(self, total: int, card: Kind, choice: Choice | None) -> Outcome:
        try:
            return self.outcomes(total, card)[choice]
        except KeyError:
            raise ValueError(f"{card} cannot be played as {choice}") from None

    def legal_moves(self, total: int, hand: Iterable[Card]) -> list[Move]:
        """Each card with each of its changes. `forecast.legal_moves` adds who may go next."""
        return [Move(card, choice) for card in hand for choice in self.outcomes(total, card)]

    def next_milestone(self, total: int) -> Milestone:
        """The lowest above this total, and 99 when there is none."""
        above = (each for each in self.rule_set.milestones if each.total > total)
        return next(above, None) or self.rule_set.milestone(LIMIT)

    def choosable(self, move: Move, total: int, tokens: Sequence[int], seat: int) -> list[int]:
        """The seats between which this move lets its player choose: two or more, or none."""
        if not self.rule_set.rule(move.card).chooses:
            return []
        result = self.outcome(total, move.card, move.choice)
        left = tokens_after(tokens, seat, result.gain)
        others = [other for other, held in enumerate(left) if held and other != seat]
        return [] if result.ends_round or len(others) == 1 else others

    def pass_turn(
        self,
        card: Kind,
        tokens: Sequence[int],
        seat: int,
        direction: int,
        chosen: int | None = None,
    ) -> TurnPassed:
        """Who moves after `seat` has played this card and left these tokens."""
        rule = self.rule_set.rule(card)
        direction = -direction if rule.reverses else direction
        following = next_seat(tokens, seat, direction) if chosen is None else chosen
        if rule.skips:
            return TurnPassed(next_seat(tokens, following, direction), direction, following)
        return TurnPassed(following, direction, None)

    def _outcomes(self, total: int, card: Kind) -> dict[Choice | None, Outcome]:
        changes = self.changes(total, card).items()
        return {choice: self._going(total, change.applied_to(total)) for choice, change in changes}

    def _going(self, before: int, after: int) -> Outcome:
        hit, passed = self.rule_set.met(before, after)
        stakes = self.rule_set.milestone
        gain = stakes(hit).landing if hit else -stakes(passed).passing if passed else 0
        return Outcome(after, hit, passed, gain)


def rulebook(rules: Rules) -> Rulebook:
    return rulebook_of(rules.rule_set)


@lru_cache(RULEBOOKS_KEPT)
def rulebook_of(rule_set: RuleSet) -> Rulebook:
    return Rulebook(rule_set)
