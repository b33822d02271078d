"""Who is at a table, and how each of them stands, for speech and screens alike."""

from collections.abc import Collection
from enum import StrEnum, auto
from typing import NamedTuple

from voicegame.dialogue.scene import Board, TableSide
from voicegame_models.messages import Lobby, Member


class Mark(StrEnum):
    HOST = auto()
    BOT = auto()
    WATCHING = auto()
    READY = auto()
    AWAY = auto()


class Presence(NamedTuple):
    name: str
    own: bool
    marks: tuple[Mark, ...]


def who_is_there(side: TableSide, board: Board | None) -> tuple[Presence, ...]:
    dealt = board.names if board and side.lobby.playing else ()
    return tuple(
        Presence(member.name, member.name == side.name, marks_of(member, side.lobby, dealt))
        for member in side.lobby.members
    )


def marks_of(member: Member, lobby: Lobby, dealt: Collection[str] = ()) -> tuple[Mark, ...]:
    """During a game, `dealt` names its players."""
    name, here = member.name, member.connected and not member.bot
    holds = {
        Mark.HOST: name == lobby.host,
        Mark.BOT: member.bot,
        Mark.WATCHING: here and (name in lobby.company.watching or (dealt and name not in dealt)),
        Mark.READY: here and name in lobby.company.willing,
        Mark.AWAY: not member.connected,
    }
    return tuple(mark for mark in Mark if holds[mark])
