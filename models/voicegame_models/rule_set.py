"""The rules as a value: what each card does, and what is at stake on which totals."""

import tomllib
from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import chain
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, ValidationInfo, field_validator, model_validator

from voicegame_models.base import Frozen
from voicegame_models.card_rules import LIMIT, CardRule
from voicegame_models.cards import DECK, Card, Kind, Rank
from voicegame_models.endings import Cards, Transition, always_ends
from voicegame_models.text import plain

BUILT_IN_NAMES = ("baazi", "playroom", "classic", "five-card")
MAX_NAME_LENGTH = 40
MAX_MILESTONES = 10
MAX_STAKE = 6
MAX_TOKENS = 20
HAND_SIZES = range(3, 6)

TokenCount = Annotated[int, Field(ge=1, le=MAX_TOKENS)]
HandSize = Annotated[int, Field(ge=HAND_SIZES[0], le=HAND_SIZES[-1], strict=True)]
RuleSetName = Annotated[
    str, Field(max_length=MAX_NAME_LENGTH), AfterValidator(plain), Field(min_length=1)
]
TokensAtStake = Annotated[int, Field(ge=0, le=MAX_STAKE, strict=True)]

_USUAL_CHOICES = {"+1", "+11", "+10", "-10", "double", "halve"}
_PACKAGED = object()  # The tests check the built-in sets, so that starting up need not.


class EndlessRules(ValueError):
    pass


class Milestone(Frozen):
    total: Annotated[int, Field(ge=1, le=LIMIT, strict=True)]
    landing: TokensAtStake = 0  # What each other player loses when a play lands on it.
    passing: TokensAtStake = 0  # What the mover loses by going over it.


class RuleSet(Frozen):
    """Going over 99 always ends the round. Landing on it does when that costs the others."""

    name: RuleSetName
    tokens: TokenCount  # Unless the players choose another number.
    rising_only: bool = False  # Coming down onto a milestone scores nothing.
    cards: dict[Rank, CardRule] = Field(min_length=len(Rank))
    milestones: tuple[Milestone, ...] = Field(max_length=MAX_MILESTONES)  # Lowest first.
    # Older clients refuse fields that they do not know, so these are written only when used.
    hand: HandSize = Field(default=HAND_SIZES[0], exclude_if=lambda size: size == HAND_SIZES[0])
    singles: dict[Card, CardRule] = Field(default={}, exclude_if=lambda cards: not cards)

    @field_validator("singles")
    @classmethod
    def _only_exceptions(
        cls, singles: dict[Card, CardRule], info: ValidationInfo
    ) -> dict[Card, CardRule]:
        usual = info.data.get("cards", {})
        return {c: singles[c] for c in DECK if c in singles and singles[c] != usual.get(c.rank)}

    @field_validator("milestones")
    @classmethod
    def _in_order(cls, milestones: tuple[Milestone, ...]) -> tuple[Milestone, ...]:
        if len({each.total for each in milestones}) < len(milestones):
            raise ValueError("a milestone is given twice")
        staked = (each for each in milestones if each.landing or each.passing)
        return tuple(sorted(staked, key=lambda each: each.total))

    @model_validator(mode="after")
    def _can_end(self, info: ValidationInfo) -> Self:
        # This runs again whenever a set is put into another model. It is not `is_built_in`,
        # because the tests check the built-in sets by validating equal copies.
        packaged = info.context is _PACKAGED or (
            self.name in BUILT_IN_NAMES and self is built_in(self.name)
        )
        if not packaged and not _always_ends(self):
            raise EndlessRules("a game might never end under these rules")
        return self

    def __hash__(self) -> int:
        # Every play looks its rules up, and hashing all the cards would slow it.
        return hash(self.name)

    @property
    def is_built_in(self) -> bool:
        usual = self.name in BUILT_IN_NAMES and built_in(self.name)
        return self is usual or self == usual

    @property
    def open_totals(self) -> range:
        """The totals on which a card can be played."""
        return range(LIMIT if self.milestone(LIMIT).landing else LIMIT + 1)

    @property
    def kinds(self) -> dict[Kind, CardRule]:
        """The rule of each rank, and then of each card that has its own."""
        return dict(chain(self.cards.items(), self.singles.items()))

    @property
    def is_extended(self) -> bool:
        """Whether it has larger hands, a rule for a single card or an unusual choice."""
        choices = {str(c) for rule in self.cards.values() if rule.changes[1:] for c in rule.changes}
        chooses = any(rule.chooses for rule in self.cards.values())
        return self.hand > 3 or bool(self.singles) or chooses or not choices <= _USUAL_CHOICES

    def kind(self, card: Kind) -> Kind:
        """Cards of one kind are interchangeable."""
        return card.rank if isinstance(card, Card) and card not in self.singles else card

    def count(self, cards: Iterable[Card]) -> Counter[Kind]:
        return Counter(card if card in self.singles else card.rank for card in cards)

    def rule(self, card: Kind) -> CardRule:
        if isinstance(card, Card):
            return self.singles.get(card) or self.cards[card.rank]
        return self.cards[card]

    def milestone(self, total: int) -> Milestone:
        """What is at stake on this total, which may be nothing."""
        found = next((each for each in self.milestones if each.total == total), None)
        return found or Milestone(total=total)

    def met(self, before: int, after: int) -> tuple[int | None, int | None]:
        """The milestone that a play lands on, or else the highest that it goes over."""
        counts = after > before or (after < before and not self.rising_only)
        if counts and any(each.total == after and each.landing for each in self.milestones):
            return after, None
        if after > LIMIT:
            return None, LIMIT
        passed = [m.total for m in self.milestones if m.passing and before < m.total < after]
        return None, max(passed, default=None)

    def changed(self, **changes: Any) -> "RuleSet":
        """Raises `ValueError` for rules that cannot be played."""
        return RuleSet.model_validate(vars(self) | changes)


@lru_cache(256)  # Every update of an online game repeats its rules.
def _always_ends(rule_set: RuleSet) -> bool:
    totals, alike = rule_set.open_totals, Counter(map(rule_set.rule, DECK))

    def step(before: int, after: int) -> Transition:
        return Transition(after if after in totals else 0, any(rule_set.met(before, after)))

    steps = {
        total: [
            Cards(
                count, [step(total, c.applied_to(total)) for c in rule.changes_at(total).values()]
            )
            for rule, count in alike.items()
        ]
        for total in totals
    }
    return rule_set.milestone(LIMIT).passing > 0 and always_ends(steps, rule_set.hand)


@cache
def built_in(name: str) -> RuleSet:
    if name not in BUILT_IN_NAMES:
        raise ValueError(f"{name!r} is not one of {', '.join(BUILT_IN_NAMES)}")
    text = (Path(__file__).parent / "rulesets" / f"{name}.toml").read_text(encoding="utf-8")
    return RuleSet.model_validate(tomllib.loads(text) | {"name": name}, context=_PACKAGED)


BAAZI = built_in("baazi")
