"""What a room asks of the world outside it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from voicegame.online.tables.roster import Person
from voicegame_models.cards import Move
from voicegame_models.game import Level, View
from voicegame_models.messages import Reply
from voicegame_models.stored_tables import StoredTable


class MoveMade(NamedTuple):
    code: str
    revision: int  # Of the position that it answered.
    move: Move


class TableClosed(NamedTuple):
    code: str


TableChange = StoredTable | MoveMade | TableClosed


class BotQuestion(NamedTuple):
    game: int
    level: Level
    view: View


@dataclass
class RoomEffects:
    """No letter may leave until every change is stored."""

    changes: list[TableChange] = field(default_factory=list)
    letters: list[tuple[Person, Reply]] = field(default_factory=list)
    departed: list[Person] = field(default_factory=list)
    question: BotQuestion | None = None

    def send(self, people: list[Person], reply: Reply) -> None:
        self.letters += [(person, reply) for person in people]
