"""A player's link to a table. It checks all that arrives, and mends itself when cut."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress

from pydantic import TypeAdapter, ValidationError
from websockets.asyncio.client import ClientConnection
from websockets.asyncio.server import broadcast
from websockets.exceptions import ConnectionClosed
from websockets.protocol import State

from voicegame.language.language import load_language
from voicegame.online import refusals
from voicegame.online.addresses import server_url
from voicegame.online.client.dialing import CLOSE_SECONDS, OPEN_SECONDS, dial, receive
from voicegame.online.editions import SECOND_EDITION, beyond_first_edition
from voicegame_models.messages import (
    FindGame,
    Join,
    Leave,
    LinkChanged,
    ListTables,
    Opening,
    Ready,
    Refused,
    Rejoin,
    Reply,
    Request,
    TableList,
    Update,
    Welcome,
)
from voicegame_models.phrase import Phrase, PhrasedError

RETRY_SECONDS = 2.0
SEARCH_SECONDS = 5.0
FIRST_TRIES = 3  # For a first request that reached the server, and was cut off unanswered.

_REPLIES: TypeAdapter[Reply] = TypeAdapter(Reply)


def link_failure(phrase: Phrase) -> LinkChanged:
    return LinkChanged(state="failed", text=load_language().render(phrase), phrase=phrase)


class ServerLink:
    """`notify` is called from the loop, never from within `send`, and never after `close`.

    A link ends with one report: a final `Refused`, `LinkChanged("failed")`, or the `TableList`
    that was all it was opened for.
    """

    def __init__(
        self,
        server: str | None,
        opening: Opening,
        notify: Callable[[Reply | LinkChanged], None],
    ) -> None:
        self.server = server
        if isinstance(opening, Join | FindGame) and not opening.secret:
            opening = opening.model_copy(update={"secret": secrets.token_urlsafe()})
        self._opening, self._notify = opening, notify
        self._searches = server is None
        self._connection: ClientConnection | None = None  # Only while seated.
        self._task: asyncio.Task[None] | None = None
        self._to_move = self._lost = self._ended = self._closed = False

    def start(self) -> None:
        self._task = asyncio.create_task(self._run())
        # So that an unexpected error reaches the loop's handler now, and not at exit.
        self._task.add_done_callback(lambda task: task.cancelled() or task.result())

    def send(self, request: Request) -> None:
        if isinstance(request, Ready) and not self._to_move:
            return  # Only the mover's matters, and the rest would be most of a server's work.
        if self._connection and (refusal := _lacking(self._connection, request)):
            self._report(refusal)
        elif self._connection and self._connection.state is State.OPEN:
            broadcast([self._connection], request.model_dump_json())  # It never waits.
        elif not isinstance(request, Ready):  # The player did not ask for that one.
            self._report(refusals.CUT_OFF)
        self._ended |= isinstance(request, Leave)

    async def close(self) -> None:
        self._closed = self._ended = True
        if connection := self._connection:
            with suppress(TimeoutError):
                await asyncio.wait_for(connection.close(), 2 * CLOSE_SECONDS)
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])

    async def _run(self) -> None:
        if self.server is None and not isinstance(self._opening, Join | Rejoin):
            return self._fail(Phrase("network-no-server"))
        try:
            self.server = None if self.server is None else server_url(self.server)
        except ValueError:
            return self._fail(Phrase("network-bad-address"))
        loop, tries_left = asyncio.get_running_loop(), FIRST_TRIES
        while not self._ended:
            next_try = loop.time() + RETRY_SECONDS
            trouble = await self._try_once()
            if self._ended:
                break
            tries_left -= 1
            if not isinstance(self._opening, Rejoin):
                if trouble or not tries_left:
                    self._fail(trouble or Phrase("network-unreachable"))
            elif not self._lost:
                self._lost = True
                text = load_language().render(trouble or "")
                self._report(LinkChanged(state="lost", text=text, phrase=trouble))
            await asyncio.sleep(next_try - loop.time())
        return None

    async def _try_once(self) -> Phrase | None:
        """One connection, to its end. Gives the reason if none could be made."""
        if self._searches and isinstance(self._opening, Join | Rejoin):
            from voicegame.online.discovery import find_table  # Slow to import, and often unused.

            seconds = RETRY_SECONDS if self.server else SEARCH_SECONDS
            self.server = await find_table(self._opening.code, seconds) or self.server
        if self.server is None:
            return Phrase("network-not-found")
        try:
            connection = await dial(self.server)
        except PhrasedError as error:
            return error.phrase
        try:
            with suppress(ConnectionClosed, TimeoutError):
                await self._converse(connection)
        finally:
            self._connection = None
            connection.transport.abort()
        return None

    async def _converse(self, connection: ClientConnection) -> None:
        if refusal := _lacking(connection, self._opening):
            return self._end(refusal.model_copy(update={"final": True}))
        with suppress(ConnectionClosed):  # A busy server may have left a refusal to be read.
            await connection.send(self._opening.model_dump_json())
        while not self._ended or self._connection:
            async with asyncio.timeout(None if self._connection else OPEN_SECONDS):
                frame = await receive(connection)
            try:
                reply = _REPLIES.validate_json(frame)
            except ValidationError:
                return self._fail(Phrase("network-unreadable"))
            if isinstance(reply, Refused) and reply.final:
                if reply.reason not in refusals.PASSING or not isinstance(self._opening, Rejoin):
                    self._end(reply)
                return None
            if isinstance(reply, TableList) and isinstance(self._opening, ListTables):
                return self._end(reply)
            if isinstance(reply, Welcome):
                self._take_seat(connection, reply)
            elif not self._connection and not isinstance(reply, Refused):
                return self._fail(Phrase("network-unreadable"))
            elif isinstance(reply, Update):
                position = {"game": reply.game, "revision": reply.view.revision}
                self._opening = self._opening.model_copy(update=position)
                self._to_move = reply.view.to_move
            self._report(reply)
        return None

    def _take_seat(self, connection: ClientConnection, welcome: Welcome) -> None:
        self._connection = connection
        if not isinstance(self._opening, Rejoin):
            self._opening = Rejoin(code=welcome.code, secret=welcome.secret)
        if self._lost:
            self._lost = False
            self._report(LinkChanged(state="restored"))

    def _fail(self, phrase: Phrase) -> None:
        self._end(link_failure(phrase))

    def _end(self, news: Reply | LinkChanged) -> None:
        self._ended = True
        self._report(news)

    def _report(self, news: Reply | LinkChanged) -> None:
        asyncio.get_running_loop().call_soon(self._deliver, news)

    def _deliver(self, news: Reply | LinkChanged) -> None:
        if not self._closed:
            self._notify(news)


def _lacking(connection: ClientConnection, request: Request) -> Refused | None:
    return None if connection.subprotocol == SECOND_EDITION else beyond_first_edition(request)
