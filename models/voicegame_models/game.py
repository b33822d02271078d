"""A game's rules, its whole state, and the part that one seat may know."""

from enum import StrEnum
from typing import Literal, NamedTuple

from pydantic import Field

from voicegame_models.base import Frozen
from voicegame_models.cards import Card, Choice, Move
from voicegame_models.rule_set import BAAZI, RuleSet
from voicegame_models.rule_set import TokenCount as TokenCount

MIN_SEATS = 2
MAX_SEATS = 6
HAND_SIZE = 3

TOKEN_COUNTS: tuple[TokenCount, ...] = (3, 6, 9, 12)


class Level(StrEnum):
    """How a bot plays. The last three are fixed yardsticks for the arena."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    RANDOM = "random"
    GREEDY = "greedy"
    RULE_OF_THUMB = "rule-of-thumb"


OPPONENT_LEVELS = (Level.EASY, Level.MEDIUM, Level.HARD)


def _is_baazi(rule_set: RuleSet) -> bool:
    return rule_set is BAAZI or rule_set == BAAZI


class Rules(Frozen):
    tokens: TokenCount = 9
    rising_only: bool = False
    # Left out for baazi, since the first release refuses a field that it does not know.
    rule_set: RuleSet = Field(default_factory=lambda: BAAZI, exclude_if=_is_baazi)

    @property
    def is_baazi(self) -> bool:
        return _is_baazi(self.rule_set)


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
