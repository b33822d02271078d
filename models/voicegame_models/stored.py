"""What is kept between runs, apart from the settings. Each format has its own version."""

from typing import Annotated, Literal

from pydantic import Field

from voicegame_models.base import Frozen
from voicegame_models.game import GameRecord, Level
from voicegame_models.rule_set import BAAZI, RuleSetName

COUNTED_HITS = (33, 66, 99)

Identifier = Annotated[str, Field(pattern=r"^[0-9a-f]{16}$")]


class SavedGame(Frozen):
    """A game against bots. The player has seat 0."""

    version: Literal[1, 2] = 2
    kind: Literal["local"] = "local"
    id: Identifier
    record: GameRecord
    assisted: bool = False


class SavedSeat(Frozen):
    """A seat at an online table, and how much of its game has been heard."""

    version: Literal[1] = 1
    kind: Literal["online"] = "online"
    id: Identifier
    server: str
    hosting: Literal["no", "private", "network"] = "no"
    code: str
    secret: str
    asked_name: str
    game: int = 0
    revision: int = 0


Save = Annotated[SavedGame | SavedSeat, Field(discriminator="kind")]


class Result(Frozen):
    id: Identifier
    level: Level | None  # Of the strongest opponent; None online.
    won: bool
    assisted: bool
    hits: tuple[int, int, int]  # The player's own, of each of `COUNTED_HITS`.
    other_hits: tuple[int, ...] = ()  # The milestone of each of their other hits.
    rule_set: RuleSetName = BAAZI.name  # Version 1 had no other.


class Statistics(Frozen):
    version: Literal[1, 2] = 2
    results: tuple[Result, ...] = ()  # Oldest first.


class Progress(Frozen):
    version: Literal[1] = 1
    introduced: bool = False
    brief_offered: bool = False
    lesson: str = ""  # The next one to take.
