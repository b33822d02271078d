"""Every way of saying no. The words are in each language's `network.ftl`."""

from voicegame.language.language import load_language
from voicegame_models.messages import Refused


def _no(reason: str, final: bool = False) -> Refused:
    text = load_language().render(Refused(reason=reason, text="").phrase)
    return Refused(reason=reason, text=text, final=final)


def _final(reason: str) -> Refused:
    return _no(reason, final=True)


NO_TABLE = _final("no-table")
NO_SEAT = _final("no-seat")
WRONG_CODES = _final("wrong-codes")
TABLE_FULL = _final("table-full")
SERVER_FULL = _final("server-full")
TOO_MANY_TABLES = _final("too-many-tables")
BUSY = _final("busy")
FLOOD = _final("flood")
VERSION = _final("version")
NOT_SEATED = _final("not-seated")
BAD_NAME = _final("bad-name")
REMOVED = _final("removed")
WAS_REMOVED = _final("was-removed")
REPLACED = _final("replaced")
LOCKED = _final("locked")
BARRED = _final("barred")
NOT_OPEN = _final("not-open")
NEWER_RULES = _final("newer-rules")

MALFORMED = _no("malformed")
TOO_FAST = _no("too-fast")
FAULT = _no("fault")
ALREADY_SEATED = _no("already-seated")
NOT_HOST = _no("not-host")
UNDER_WAY = _no("under-way")
TOO_FEW = _no("too-few")
NO_ROOM = _no("no-room")
NO_SUCH_MEMBER = _no("no-such-member")
REMOVING_SELF = _no("removing-self")
NO_GAME = _no("no-game")
WATCHING = _no("watching")
STALE = _no("stale")
NOT_YOUR_TURN = _no("not-your-turn")
ILLEGAL = _no("illegal")
NO_TIMER = _no("no-timer")
NO_MORE_TIME = _no("no-more-time")
CANNOT_HOST = _no("cannot-host")
OLDER_PLAYER = _no("older-player")
NOT_IDLE = _no("not-idle")

# News of the server's disk, which nobody asked for.
NOT_STORING = _no("not-storing")
STORING_AGAIN = _no("storing-again")

# From the client's own link.
CUT_OFF = _no("cut-off")

# These end a connection but not the seat, so a client that has one tries again.
PASSING = frozenset({BUSY.reason, FLOOD.reason})
