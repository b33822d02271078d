"""What is kept between runs, apart from the settings. Each format has its own version."""

from datetime import date
from hashlib import sha256
from heapq import merge
from typing import Annotated, Literal, Self

from pydantic import AwareDatetime, Field, NonNegativeInt, model_validator

from voicegame_models.base import Frozen
from voicegame_models.game import GameRecord, Level
from voicegame_models.rule_set import BAAZI, RuleSetName

COUNTED_HITS = (33, 66, 99)

Identifier = Annotated[str, Field(pattern=r"^[0-9a-f]{16}$")]
Key = Annotated[str, Field(pattern=r"^[a-z-]{0,30}$")]  # Of a rival or an achievement.

_OLD_COACHED_GAME = "0" * 16  # Up to version 2, every coached game had this id.


class SavedGame(Frozen):
    """A game against bots. The player has seat 0."""

    version: Literal[1, 2, 3] = 3
    kind: Literal["local"] = "local"
    id: Identifier
    record: GameRecord
    assisted: bool = False
    played: AwareDatetime | None = None  # When it was last saved.
    coached: bool = False  # The tutorial's game.
    rival: Key = ""
    daily: date | None = None  # The day whose deal it is.

    @model_validator(mode="after")
    def _migrate(self) -> Self:
        if self.version < 3:
            vars(self).update(version=3, coached=self.id == _OLD_COACHED_GAME)
        return self


class SavedSeat(Frozen):
    """A seat at an online table, and how much of its game has been heard."""

    version: Literal[1, 2] = 2
    kind: Literal["online"] = "online"
    id: Identifier
    server: str
    hosting: Literal["no", "private", "network"] = "no"
    code: str
    secret: str
    asked_name: str
    game: int = 0
    revision: int = 0
    move_sent: bool = False  # For that position.
    muted: tuple[str, ...] = ()
    chat_heard: str = ""  # A digest of the last lines that were.
    waiting: bool = False  # For company, wherever else the player is.

    @model_validator(mode="after")
    def _migrate(self) -> Self:
        vars(self).update(version=2)
        return self


Save = Annotated[SavedGame | SavedSeat, Field(discriminator="kind")]


class DailyScore(Frozen):
    day: date
    best: NonNegativeInt
    choices: NonNegativeInt
    tokens: NonNegativeInt  # Left to the player.


class Result(Frozen):
    """The ladder, the streaks and the achievements are all worked out from these."""

    id: Identifier
    level: Level | None  # Of the strongest opponent; None online.
    won: bool
    assisted: bool
    hits: tuple[int, int, int]  # The player's own, of each of `COUNTED_HITS`.
    other_hits: tuple[int, ...] = ()  # The milestone of each of their other hits.
    rule_set: RuleSetName = BAAZI.name  # Version 1 had no other.
    ended: AwareDatetime | None = None  # Known from version 3.
    rival: Key = ""
    daily: DailyScore | None = None
    earned: tuple[Key, ...] = ()  # The achievements that were announced after it.
    cleared: bool = False  # From the statistics. What it achieved still stands.


class Statistics(Frozen):
    version: Literal[1, 2, 3] = 3
    results: tuple[Result, ...] = ()  # Oldest first.

    @model_validator(mode="after")
    def _migrate(self) -> Self:
        if self.version < 3:
            vars(self).update(version=3, results=tuple(map(_with_own_id, self.results)))
        return self

    def merged(self, other: "Statistics") -> "Statistics":
        """Every game of either, once. Each keeps its own order, even if a clock was wrong."""
        counted = {result.id for result in other.results if not result.cleared}
        ours = [
            r.model_copy(update={"cleared": False}) if r.id in counted else r for r in self.results
        ]
        known = {result.id for result in ours}
        new = [result for result in other.results if result.id not in known]
        results = merge(ours, new, key=lambda r: r.ended.timestamp() if r.ended else 0)
        return Statistics(results=tuple(results))

    def all_cleared(self) -> "Statistics":
        return Statistics(
            results=tuple(r.model_copy(update={"cleared": True}) for r in self.results)
        )


def _with_own_id(result: Result) -> Result:
    """Made from the result alone, so that every copy of the old file gives the same one."""
    if result.id != _OLD_COACHED_GAME:
        return result
    digest = sha256(f"coached {result.won} {result.hits}".encode()).hexdigest()
    return result.model_copy(update={"id": digest[:16]})


class Progress(Frozen):
    version: Literal[1] = 1
    introduced: bool = False
    brief_offered: bool = False
    lesson: str = ""  # The next one to take.

    def merged(self, other: "Progress") -> "Progress":
        return self.model_copy(update={k: v or getattr(other, k) for k, v in vars(self).items()})
