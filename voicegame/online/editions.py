"""Keeps the two editions of the protocol apart.

The first edition refuses any field or message that it does not know. A client asks for the second
as a WebSocket subprotocol, which a first-edition server passes over in silence.
"""

from websockets.typing import Subprotocol

from voicegame.online import refusals
from voicegame_models import messages
from voicegame_models.messages import NoticeKind, Refused, Reply, Request

SECOND_EDITION = Subprotocol("ninety-nine.2")

_FIRST_NOTICES = frozenset(
    {
        NoticeKind.JOINED,
        NoticeKind.LEFT,
        NoticeKind.REMOVED,
        NoticeKind.DROPPED,
        NoticeKind.RETURNED,
        NoticeKind.BOT_HOLDS_SEAT,
        NoticeKind.NEW_HOST,
        NoticeKind.TIME_SHORT,
        NoticeKind.TIME_ADDED,
        NoticeKind.TIME_UP,
    }
)


def beyond_first_edition(request: Request) -> Refused | None:
    """Why a first-edition server could not take this request, if it could not."""
    if isinstance(request, messages.CompanyRequest):
        return refusals.OLDER_SERVER
    if isinstance(request, messages.Host | messages.Configure):
        return None if request.options.rules.is_baazi else refusals.OLDER_SERVER_RULES
    return None


def in_first_edition(reply: Reply, listener: str) -> Reply | None:
    """As much of a reply as a first-edition client can take."""
    match reply:
        case messages.Update():
            return reply if reply.view.rules.is_baazi else None
        case messages.Lobby():
            return reply.model_copy(update={"company": None})
        case messages.Notice(kind=NoticeKind.GAME_ENDED):
            return refusals.GAME_ENDED
        case messages.Notice(kind=NoticeKind.SEAT_TO_BOT) if reply.name == listener:
            return refusals.SEAT_TO_BOT
        case messages.Notice(kind=NoticeKind.SEAT_TO_BOT):
            return reply.model_copy(update={"kind": NoticeKind.BOT_HOLDS_SEAT})
        case messages.Notice():
            return reply if reply.kind in _FIRST_NOTICES else None
        case messages.ChatHistory() | messages.TableList():
            return None
        case _:
            return reply
