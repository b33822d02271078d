"""A game's rules, its whole state, and the part that one seat may know."""

from enum import StrEnum
from functools import lru_cache
from typing import Any, Literal, NamedTuple, Self

from pydantic import Field, model_serializer, model_validator

from voicegame_models.base import Frozen
from voicegame_models.cards import Card, Choice, Move
from voicegame_models.rule_set import BAAZI, RuleSet, TokenCount

MIN_SEATS = 2
MAX_SEATS = 6

TOKEN_COUNTS: tuple[TokenCount, ...] = (3, 6, 9, 12)  # Those that menus offer.


class Level(StrEnum):
    """How a bot plays. The last three are fixed yardsticks for the arena."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    RANDOM = "random"
    GREEDY = "greedy"
    RULE_OF_THUMB = "rule-of-thumb"


OPPONENT_LEVELS = (Level.EASY, Level.MEDIUM, Level.HARD)


class Rules(Frozen):
    """A table's rules. Files and messages leave out baazi, and give the house rule apart."""

    tokens: TokenCount = 9
    rule_set: RuleSet = Field(default_factory=lambda: BAAZI)

    @property
    def house_rule(self) -> bool:
        """Whether only rising totals count, though the name of the rules does not imply it."""
        return self.rule_set.rising_only and not self.rule_set.is_built_in

    @property
    def named_set(self) -> RuleSet:
        """A built-in set without the house rule, or else the rule set as it is."""
        without = _rising(self.rule_set, False) if self.house_rule else self.rule_set
        return without if without.is_built_in else self.rule_set

    @property
    def is_baazi(self) -> bool:
        return self.named_set is BAAZI or self.named_set == BAAZI

    @property
    def is_extended(self) -> bool:
        """Whether a client from before five-card rules would be unable to read them."""
        return self.rule_set.is_extended or not {self.tokens, self.rule_set.tokens} <= {3, 6, 9, 12}

    def with_house_rule(self, on: bool) -> Self:
        named = self.named_set
        rising = on or (named.is_built_in and named.rising_only)
        return self.model_copy(update={"rule_set": _rising(named, rising)})

    @model_validator(mode="before")
    @classmethod
    def _read(cls, given: Any) -> Any:
        if not isinstance(given, dict) or not isinstance(given.get("rising_only"), bool):
            return given
        fields = dict(given)
        if fields.pop("rising_only"):
            fields["rule_set"] = _rising(RuleSet.model_validate(given.get("rule_set", BAAZI)), True)
        return fields

    @model_serializer
    def _write(self) -> dict[str, Any]:
        named = self.named_set
        written = {"tokens": self.tokens, "rising_only": named is not self.rule_set}
        return written if self.is_baazi else written | {"rule_set": named}


@lru_cache(64)  # The same object each time, which is quick to look up.
def _rising(rule_set: RuleSet, only: bool) -> RuleSet:
    return rule_set.model_copy(update={"rising_only": only})


class PastPlay(NamedTuple):
    seat: int
    before: int
    card: Card
    choice: Choice | None


class GameState(Frozen):
    """Everything, hidden cards included. Seats count up clockwise."""

    rules: Rules
    seed: int
    shuffles: int
    hands: tuple[tuple[Card, ...], ...]
    draw_pile: tuple[Card, ...]
    discards: tuple[Card, ...]
    buried: tuple[Card, ...]  # Hands of players who went out: discarded, but face down.
    tokens: tuple[int, ...]
    total: int
    turn: int
    dealer: int
    direction: Literal[1, -1]
    round: int
    revision: int  # The number of plays so far.
    recent: tuple[PastPlay, ...]  # The latest plays of this round, oldest first.
    winner: int | None = None


class View(Frozen):
    """What one seat may know. A spectator has no seat and no hand."""

    seat: int | None
    hand: tuple[Card, ...]
    rules: Rules
    discards: tuple[Card, ...]
    tokens: tuple[int, ...]
    total: int
    turn: int
    dealer: int
    direction: Literal[1, -1]
    round: int
    revision: int
    recent: tuple[PastPlay, ...]
    winner: int | None

    @property
    def to_move(self) -> bool:
        return self.winner is None and self.turn == self.seat

    @property
    def holds_cards(self) -> bool:
        """Whether this seat is still in a game that goes on."""
        return self.winner is None and bool(self.hand)


class Player(Frozen):
    name: str
    bot: Level | None = None


class GameRecord(Frozen):
    """A whole game. Replaying the moves from the start gives every later state."""

    players: tuple[Player, ...]
    start: GameState
    moves: tuple[Move, ...] = ()
