"""Every way of saying no. Each text is spoken as it is, so it gives the cause and the way on."""

from voicegame_models.messages import Refused


def _no(reason: str, text: str) -> Refused:
    return Refused(reason=reason, text=text)


def _final(reason: str, text: str) -> Refused:
    return Refused(reason=reason, text=text, final=True)


NO_TABLE = _final("no-table", "No table has that code. Check the words with the host.")
NO_SEAT = _final("no-seat", "That table has closed, or your seat is gone. Host or join another.")
WRONG_CODES = _final("wrong-codes", "Too many wrong codes. Wait a minute, then try again.")
TABLE_FULL = _final("table-full", "That table is full. Ask the host to make room.")
SERVER_FULL = _final("server-full", "The server has no room for another table. Try again later.")
TOO_MANY_TABLES = _final(
    "too-many-tables", "Your network has too many tables open. Leave one, or try again later."
)
BUSY = _final("busy", "The server has too many connections. Try again in a minute.")
FLOOD = _final("flood", "The server got too many messages from you. Wait a moment, then rejoin.")
VERSION = _final("version", "The game and the server are different versions. Update the older one.")
NOT_SEATED = _final("not-seated", "You are not at a table. Host or join one first.")
BAD_NAME = _final("bad-name", "That name cannot be used. Choose a short one made of letters.")
REMOVED = _final("removed", "This table is closed to you now. You can host or join another.")
REPLACED = _final("replaced", "Your seat was resumed somewhere else. Carry on there.")

MALFORMED = _no("malformed", "The server did not understand that. Try again.")
TOO_FAST = _no("too-fast", "That was too many messages at once. Wait a moment and try again.")
FAULT = _no("fault", "The server could not do that. Try again.")
STORAGE = _no("storage", "The server cannot save the game, so it has stopped. It needs a restart.")
CUT_OFF = _no("cut-off", "You are not connected, so that was not sent. Try again once you are.")
ALREADY_SEATED = _no("already-seated", "You are already at a table. Leave it first.")
NOT_HOST = _no("not-host", "Only the host can do that. Ask them.")
UNDER_WAY = _no("under-way", "A game is under way. Try that when it is over.")
TOO_FEW = _no("too-few", "A game needs two players. Add a bot, or wait for a friend.")
NO_ROOM = _no("no-room", "All six seats are taken. Remove a player first.")
NO_SUCH_MEMBER = _no("no-such-member", "Nobody here has that name. Check who is at the table.")
REMOVING_SELF = _no("removing-self", "You cannot remove yourself. Leave the table instead.")
NO_GAME = _no("no-game", "No game is under way. The host can start one.")
WATCHING = _no("watching", "You are listening to this game. You can play in the next.")
STALE = _no("stale", "The game has moved on, so that card was not played. Check the total.")
NOT_YOUR_TURN = _no("not-your-turn", "It is not your turn. Wait until you are called.")
ILLEGAL = _no("illegal", "You cannot play that. Check your hand and choose again.")
NO_TIMER = _no("no-timer", "There is no turn timer. Take as long as you like.")
NO_MORE_TIME = _no("no-more-time", "No more time can be added to this turn. Play a card.")

# These end a connection but not the seat, so a client that has one tries again.
PASSING = frozenset({BUSY.reason, FLOOD.reason})
