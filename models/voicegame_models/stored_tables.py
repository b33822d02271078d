"""What a server keeps of a table. Later releases must go on reading this."""

from typing import Self

from pydantic import Field, model_validator

from voicegame_models.base import Frozen
from voicegame_models.game import GameRecord, Level
from voicegame_models.messages import Chat, Name, TableOptions


class StoredMember(Frozen):
    name: Name
    bot: Level | None = None
    secret_hash: str = ""  # Empty for a bot.
    founder: bool = False
    seat: int | None = None
    previous_seat: int | None = None
    watching: bool = False
    wins: int | None = None  # None until they have finished a game here.
    visitor: str = ""
    lent_hosting: bool = False
    chat_at_joining: int = 0
    chat_heard: int = 0


class Bar(Frozen):
    """Keeps a removed player out for a while."""

    name: Name
    visitor: str = ""
    secret_hash: str = ""  # So that one who was away can be told.
    until: float  # Unix time.
    address: str = Field(default="", exclude=True)  # No address is written to disk.


class StoredTable(Frozen):
    code: str
    members: tuple[StoredMember, ...]
    host: Name
    options: TableOptions
    game: int = 0  # The number of the current game; 0 before the first.
    current: GameRecord | None = None
    previous: GameRecord | None = None  # Kept for those who were cut off before its end.
    abandoned_at: float | None = None  # Unix time since which nobody has been connected.
    locked: bool = False
    listed_as: str = ""  # Its id among the open tables. Empty for a private one.
    finished: int = 0
    bars: tuple[Bar, ...] = ()
    chat: tuple[Chat, ...] = ()  # The latest lines.
    chat_count: int = 0

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        if not any(member.name == self.host for member in self.members):
            raise ValueError("the host is not a member")
        for member in self.members:
            for seat, game in (member.seat, self.current), (member.previous_seat, self.previous):
                if seat is not None and not (game and 0 <= seat < len(game.players)):
                    raise ValueError("a member has a seat that does not exist")
        return self
