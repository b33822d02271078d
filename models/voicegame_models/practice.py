"""What the player has to learn from: their latest games, and the puzzles that they have tried."""

from typing import Annotated, Literal, Self

from pydantic import AwareDatetime, Field

from voicegame_models.base import Frozen
from voicegame_models.cards import Move
from voicegame_models.game import GameRecord, View
from voicegame_models.stored import Identifier

GAMES_KEPT = 5


class PastGame(Frozen):
    id: Identifier
    ended: AwareDatetime
    record: GameRecord | None = None  # Against bots, where the player has seat 0.
    turns: tuple[tuple[View, Move], ...] = ()  # Online, where they never see the whole game.


class Attempt(Frozen):
    id: Identifier
    made: AwareDatetime
    solved: bool
    mistake: Annotated[str, Field(max_length=40)] = ""  # Names a position from a past game.


class Practice(Frozen):
    version: Literal[1] = 1
    games: tuple[PastGame, ...] = ()  # Oldest first, as the attempts are.
    attempts: tuple[Attempt, ...] = ()

    def merged(self, other: "Practice") -> "Practice":
        """All that either holds, once. Of a game that ended twice, the later ending stands."""
        games = {game.id: game for game in sorted(self.games + other.games, key=lambda g: g.ended)}
        attempts = {attempt.id: attempt for attempt in self.attempts + other.attempts}
        return Practice(
            games=tuple(sorted(games.values(), key=lambda game: game.ended)),
            attempts=tuple(sorted(attempts.values(), key=lambda attempt: attempt.made)),
        )

    def with_news(self, news: "Practice") -> Self:
        """What has just happened goes last whatever the clock says, and old games make room."""
        replaced = {game.id for game in news.games}
        games = (*(game for game in self.games if game.id not in replaced), *news.games)
        kept = games[-GAMES_KEPT:] if news.games else games
        return self.model_copy(update={"games": kept, "attempts": self.attempts + news.attempts})
