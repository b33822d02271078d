"""What is kept between runs, apart from the settings. Each format has its own version.

Version 2 of saves and statistics adds rule sets. A file that holds only baazi is still written as
version 1, so that the first release can open it.
"""

from typing import Annotated, Literal

from pydantic import Field, field_serializer

from voicegame_models.base import Frozen
from voicegame_models.game import GameRecord, Level
from voicegame_models.rule_set import BAAZI, RuleSetName

COUNTED_HITS = (33, 66, 99)

Identifier = Annotated[str, Field(pattern=r"^[0-9a-f]{16}$")]


class SavedGame(Frozen):
    """A game against bots. The player has seat 0."""

    version: Literal[1, 2] = 1
    kind: Literal["local"] = "local"
    id: Identifier
    record: GameRecord
    assisted: bool = False

    @field_serializer("version")
    def _version_needed(self, _: int) -> int:
        return 1 if self.record.start.rules.is_baazi else 2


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
    # The milestone of each of their other hits.
    other_hits: tuple[int, ...] = Field(default=(), exclude_if=lambda hits: not hits)
    rule_set: RuleSetName = Field(default=BAAZI.name, exclude_if=lambda name: name == BAAZI.name)


class Statistics(Frozen):
    version: Literal[1, 2] = 1
    results: tuple[Result, ...] = ()  # Oldest first.

    @field_serializer("version")
    def _version_needed(self, _: int) -> int:
        return 1 if all(result.rule_set == BAAZI.name for result in self.results) else 2


class Progress(Frozen):
    version: Literal[1] = 1
    introduced: bool = False
    brief_offered: bool = False
    lesson: str = ""  # The next one to take.
