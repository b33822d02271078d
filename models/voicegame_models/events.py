"""Everything that can happen in a game, as a closed union."""

from typing import Annotated, Literal

from pydantic import Field

from voicegame_models.base import Frozen
from voicegame_models.cards import Card, Choice, Move


class GameStarted(Frozen):
    type: Literal["game-started"] = "game-started"
    tokens: tuple[int, ...]
    leader: int


class Played(Frozen):
    type: Literal["played"] = "played"
    seat: int
    card: Card
    choice: Choice | None
    before: int
    total: int
    hit: int | None  # The milestone landed on.
    passed: int | None  # The milestone gone over.
    tokens: tuple[int, ...]  # After the play.
    lost: tuple[int, ...]  # What each seat lost by it.
    chosen: int | None = Field(default=None, exclude_if=lambda seat: seat is None)

    @property
    def move(self) -> Move:
        return Move(self.card, self.choice, self.chosen)


class Drew(Frozen):
    """Shown only to the seat that drew."""

    type: Literal["drew"] = "drew"
    seat: int
    card: Card


class Reversed(Frozen):
    type: Literal["reversed"] = "reversed"


class Skipped(Frozen):
    type: Literal["skipped"] = "skipped"
    seat: int


class Eliminated(Frozen):
    type: Literal["eliminated"] = "eliminated"
    seat: int


class Reshuffled(Frozen):
    type: Literal["reshuffled"] = "reshuffled"


class RoundStarted(Frozen):
    type: Literal["round-started"] = "round-started"
    round: int
    leader: int


class GameWon(Frozen):
    type: Literal["game-won"] = "game-won"
    seat: int


Event = Annotated[
    GameStarted
    | Played
    | Drew
    | Reversed
    | Skipped
    | Eliminated
    | Reshuffled
    | RoundStarted
    | GameWon,
    Field(discriminator="type"),
]
