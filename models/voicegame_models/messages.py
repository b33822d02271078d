"""What a player and a table say to each other, locally or over the network."""

from enum import StrEnum
from functools import lru_cache
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from voicegame_models.base import Frozen
from voicegame_models.cards import Move
from voicegame_models.consistency import check_events, check_view
from voicegame_models.events import Event
from voicegame_models.game import Level, Rules, View
from voicegame_models.phrase import Phrase
from voicegame_models.text import accepted_name, plain, plain_name

SUBPROTOCOL = "ninety-nine.2"
MAX_CHAT_LENGTH = 200
MAX_MEMBERS = 12  # Players and spectators together.
MAX_CHAT_LINES = 20
MAX_LISTED_TABLES = 20

# The set phrases travel in English, so that any server passes them on and any client can say them.
SET_PHRASES = {
    name: name.replace("_", " ")
    for name in ("good_game", "hello", "good_luck", "well_played", "thank_you", "one_moment")
}

# Cached, since every update repeats the same few names.
Name = Annotated[str, Field(max_length=100), AfterValidator(lru_cache(10_000)(accepted_name))]
ChosenName = Annotated[str, Field(max_length=100), AfterValidator(plain_name)]
ChatText = Annotated[str, Field(max_length=MAX_CHAT_LENGTH), AfterValidator(plain)]
Code = Annotated[str, Field(max_length=80), AfterValidator(plain)]
Secret = Annotated[str, Field(min_length=32, max_length=100)]
Count = Annotated[int, Field(ge=0, le=1_000_000)]
Names = Annotated[tuple[Name, ...], Field(max_length=MAX_MEMBERS)]


class Message(Frozen):
    version: Literal[1] = 1


class TableOptions(Frozen):
    rules: Rules = Rules()
    hints: bool = True
    turn_seconds: Annotated[int, Field(ge=1, le=600)] | None = None


class Greet(Message):
    """Says who is calling, before the opening. Sent again, it checks that the line is alive."""

    type: Literal["greet"] = "greet"
    visitor: Annotated[str, Field(max_length=100)] = ""  # The same at each visit to this server.
    extended_rules: bool = False  # Whether it can read those of `Rules.is_extended`.


class Host(Message):
    type: Literal["host"] = "host"
    name: ChosenName
    options: TableOptions = TableOptions()


class Join(Message):
    """With a `secret` of the client's own, a join whose welcome was lost can safely be repeated."""

    type: Literal["join"] = "join"
    code: Code
    name: ChosenName
    secret: Secret | None = None


class Rejoin(Message):
    """Retakes a seat. `game` and `revision` are those of the last update that arrived."""

    type: Literal["rejoin"] = "rejoin"
    code: Code
    secret: Annotated[str, Field(max_length=100)]
    game: int = 0
    revision: int = 0


class Configure(Message):
    type: Literal["configure"] = "configure"
    options: TableOptions


class AddBot(Message):
    type: Literal["add-bot"] = "add-bot"
    level: Level


class Remove(Message):
    type: Literal["remove"] = "remove"
    name: Name


class Start(Message):
    """Starts the first game, or a rematch."""

    type: Literal["start"] = "start"


class Play(Message):
    """Names the position that it answers, so a stale or repeated move is refused."""

    type: Literal["play"] = "play"
    game: int
    revision: int
    move: Move


class Ready(Message):
    """The player has heard everything up to this position."""

    type: Literal["ready"] = "ready"
    game: int
    revision: int


class MoreTime(Message):
    type: Literal["more-time"] = "more-time"


class SendChat(Message):
    type: Literal["send-chat"] = "send-chat"
    text: ChatText


class Leave(Message):
    type: Literal["leave"] = "leave"


class ListTables(Message):
    type: Literal["list-tables"] = "list-tables"


class FindGame(Message):
    """Sits at the listed `table`. With none, sits at any open table or opens one with `options`."""

    type: Literal["find-game"] = "find-game"
    name: ChosenName
    table: Code | None = None
    options: TableOptions = TableOptions()
    secret: Secret | None = None


class Watch(Message):
    """Sits out from now on, or asks to be dealt in again."""

    type: Literal["watch"] = "watch"
    on: bool = True


class Willing(Message):
    """The player is ready for the next game to start."""

    type: Literal["willing"] = "willing"
    on: bool = True


class Rename(Message):
    """Between games."""

    type: Literal["rename"] = "rename"
    name: ChosenName


class Lock(Message):
    type: Literal["lock"] = "lock"
    on: bool = True


class OpenToAll(Message):
    type: Literal["open-to-all"] = "open-to-all"
    on: bool = True


class HandOver(Message):
    type: Literal["hand-over"] = "hand-over"
    name: Name


class SeatToBot(Message):
    type: Literal["seat-to-bot"] = "seat-to-bot"
    name: Name


class EndGame(Message):
    type: Literal["end-game"] = "end-game"


FirstRequest = Host | Join | Rejoin | FindGame | ListTables
Request = Annotated[
    Greet
    | FirstRequest
    | Configure
    | AddBot
    | Remove
    | Start
    | Play
    | Ready
    | MoreTime
    | SendChat
    | Leave
    | Watch
    | Willing
    | Rename
    | Lock
    | OpenToAll
    | HandOver
    | SeatToBot
    | EndGame,
    Field(discriminator="type"),
]


class Greeted(Message):
    type: Literal["greeted"] = "greeted"


class Welcome(Message):
    type: Literal["welcome"] = "welcome"
    code: Code
    secret: Annotated[str, Field(max_length=100)]
    name: Name  # Differs from the one asked for when that was taken.


class Renamed(Message):
    """The others learn of it from the next lobby."""

    type: Literal["renamed"] = "renamed"
    name: Name


class Member(Frozen):
    name: Name
    bot: Level | None = None
    connected: bool = True


class Standing(Frozen):
    name: Name
    wins: Count


class Company(Frozen):
    locked: bool = False
    open_to_all: bool = False
    watching: Names = ()
    willing: Names = ()
    standings: Annotated[tuple[Standing, ...], Field(max_length=MAX_MEMBERS)] = ()  # Best first.
    finished: Count = 0  # Games played to their end.
    ended: bool = False  # The host ended the last game, so it has no final update.


class Lobby(Message):
    """Who is at the table, and its options. Follows a welcome and every change to either."""

    type: Literal["lobby"] = "lobby"
    members: Annotated[tuple[Member, ...], Field(max_length=MAX_MEMBERS)]
    host: Name
    options: TableOptions
    playing: bool
    company: Company = Company()


class NoticeKind(StrEnum):
    JOINED = "joined"
    LEFT = "left"
    REMOVED = "removed"
    DROPPED = "dropped"
    RETURNED = "returned"
    BOT_HOLDS_SEAT = "bot-holds-seat"
    NEW_HOST = "new-host"
    TIME_SHORT = "time-short"
    TIME_ADDED = "time-added"
    TIME_UP = "time-up"
    WATCHING = "watching"
    DEALT_IN = "dealt-in"
    WILLING = "willing"
    UNWILLING = "unwilling"
    LOCKED = "locked"
    UNLOCKED = "unlocked"
    OPEN_TO_ALL = "open-to-all"
    PRIVATE = "private"
    SEAT_TO_BOT = "seat-to-bot"
    GAME_ENDED = "game-ended"


class Notice(Message):
    type: Literal["notice"] = "notice"
    kind: NoticeKind
    name: Name
    seconds: Count = 0


class Update(Message):
    """What has happened, and the position after it. Also the acknowledgement of a play."""

    type: Literal["update"] = "update"
    game: int  # Counts from 1 at each table.
    names: tuple[Name, ...]
    events: tuple[Event, ...]
    view: View
    catch_up: bool = False  # The events were missed, so they are summed up and not narrated.

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        check_view(self.view, len(self.names))
        check_events(self.events, len(self.names), self.view.rules.rule_set)
        return self


class Chat(Message):
    type: Literal["chat"] = "chat"
    name: Name
    text: ChatText


class ChatHistory(Message):
    """For a member who returns. The last `missed` lines came while they were cut off."""

    type: Literal["chat-history"] = "chat-history"
    lines: Annotated[tuple[Chat, ...], Field(max_length=MAX_CHAT_LINES)]
    missed: Count


class ListedTable(Frozen):
    id: Code  # For `FindGame`. It tells nothing of the table's code.
    host: Name
    people: Count
    bots: Count
    playing: bool
    rules: Rules


class TableList(Message):
    type: Literal["table-list"] = "table-list"
    tables: Annotated[tuple[ListedTable, ...], Field(max_length=MAX_LISTED_TABLES)]
    total: Count


class Refused(Message):
    """`text` is an English sentence. After a final refusal the connection closes."""

    type: Literal["refused"] = "refused"
    reason: Annotated[str, Field(max_length=40)]
    text: ChatText
    final: bool = False

    @property
    def phrase(self) -> Phrase:
        """For the player. A reason that the language does not know gives the server's own text."""
        return Phrase("network-refused", reason=self.reason, text=self.text)


Reply = Annotated[
    Greeted
    | Welcome
    | Renamed
    | Lobby
    | Notice
    | Update
    | Chat
    | ChatHistory
    | TableList
    | Refused,
    Field(discriminator="type"),
]


class LinkChanged(Frozen):
    """From the player's own end of the link; never crosses the network.

    After `lost` the link keeps trying. After `failed` it has given up: `phrase` says why, and
    `text` says the same in English.
    """

    state: Literal["lost", "restored", "failed"]
    text: str = ""
    phrase: Annotated[Phrase | None, Field(exclude=True)] = None
