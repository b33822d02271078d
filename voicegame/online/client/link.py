"""A player's link to a table. It checks all that arrives, and mends itself when cut."""

import asyncio
import secrets
import socket
import ssl
from collections.abc import Callable
from contextlib import suppress

from pydantic import TypeAdapter, ValidationError
from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.server import broadcast
from websockets.exceptions import (
    ConnectionClosed,
    InvalidHandshake,
    InvalidProxy,
    ProxyError,
    WebSocketException,
)
from websockets.protocol import State

from voicegame.online.client.addresses import is_nearby, server_url
from voicegame.online.server.logs import silent_log
from voicegame.online.tables import refusals
from voicegame_models.messages import (
    Host,
    Join,
    Leave,
    LinkChanged,
    Ready,
    Refused,
    Rejoin,
    Reply,
    Request,
    Update,
    Welcome,
)

RETRY_SECONDS = 2.0
OPEN_SECONDS = 6.0
SEARCH_SECONDS = 5.0
QUIET_SECONDS = 4.0
CLOSE_SECONDS = 1.0
FIRST_TRIES = 3  # For a first request that reached the server, and was cut off unanswered.
MOST_REPLY_BYTES = 4 * 1024 * 1024

BAD_ADDRESS = "That is not a server address. Give a name or number, with a port if it has one."
NO_SERVER = "Hosting needs a server. Give its address."
NOT_FOUND = (
    "No table with that code was found on this network. "
    "Check the code, or ask the host for the server's address."
)
UNKNOWN_NAME = "No server has that name. Check the address and your internet connection."
UNREACHABLE = "The server did not answer. Check the address, and that the server is running."
UNTRUSTED = "The server's certificate is not trusted. Check the address, or tell its operator."
NOT_OURS = "Something answered there, but not as a Ninety-Nine server. Check the address."
BAD_PROXY = "This computer's proxy setting cannot be used. Change it, or turn it off."
UNREADABLE = "The server sent something that this game cannot read. Update the older of the two."

_REPLIES: TypeAdapter[Reply] = TypeAdapter(Reply)


class Link:
    """`notify` is called from the loop, never from within `send`, and never after `close`.

    A link ends with one report: a final `Refused`, or `LinkChanged("failed")`.
    """

    def __init__(
        self,
        server: str | None,
        opening: Host | Join | Rejoin,
        notify: Callable[[Reply | LinkChanged], None],
    ) -> None:
        self.server = server
        if isinstance(opening, Join) and not opening.secret:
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
        if self._connection and self._connection.state is State.OPEN:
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
        if self.server is None and isinstance(self._opening, Host):
            return self._fail(NO_SERVER)
        try:
            self.server = None if self.server is None else server_url(self.server)
        except ValueError:
            return self._fail(BAD_ADDRESS)
        loop, tries_left = asyncio.get_running_loop(), FIRST_TRIES
        while not self._ended:
            next_try = loop.time() + RETRY_SECONDS
            trouble = await self._try_once()
            if self._ended:
                break
            tries_left -= 1
            if not isinstance(self._opening, Rejoin):
                if trouble or not tries_left:
                    self._fail(trouble or UNREACHABLE)
            elif not self._lost:
                self._lost = True
                self._report(LinkChanged(state="lost", text=trouble or ""))
            await asyncio.sleep(next_try - loop.time())
        return None

    async def _try_once(self) -> str | None:
        """One connection, to its end. Gives the reason if none could be made."""
        if self._searches and not isinstance(self._opening, Host):
            from voicegame.online.client.discovery import (
                find_table,  # Slow to import, and often unused.
            )

            seconds = RETRY_SECONDS if self.server else SEARCH_SECONDS
            self.server = await find_table(self._opening.code, seconds) or self.server
        if self.server is None:
            return NOT_FOUND
        try:
            connection = await _connect(self.server)
        except (OSError, EOFError, ImportError, ValueError, WebSocketException) as error:
            return _explained(error)
        try:
            with suppress(ConnectionClosed, TimeoutError):
                await self._converse(connection)
        finally:
            self._connection = None
            connection.transport.abort()
        return None

    async def _converse(self, connection: ClientConnection) -> None:
        with suppress(ConnectionClosed):  # A busy server may have left a refusal to be read.
            await connection.send(self._opening.model_dump_json())
        while not self._ended or self._connection:
            async with asyncio.timeout(None if self._connection else OPEN_SECONDS):
                frame = await _receive(connection)
            try:
                reply = _REPLIES.validate_json(frame)
            except ValidationError:
                return self._fail(UNREADABLE)
            if isinstance(reply, Refused) and reply.final:
                if reply.reason not in refusals.PASSING or not isinstance(self._opening, Rejoin):
                    self._ended = True
                    self._report(reply)
                return None
            if isinstance(reply, Welcome):
                self._take_seat(connection, reply)
            elif not self._connection and not isinstance(reply, Refused):
                return self._fail(UNREADABLE)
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

    def _fail(self, text: str) -> None:
        self._ended = True
        self._report(LinkChanged(state="failed", text=text))

    def _report(self, news: Reply | LinkChanged) -> None:
        asyncio.get_running_loop().call_soon(self._deliver, news)

    def _deliver(self, news: Reply | LinkChanged) -> None:
        if not self._closed:
            self._notify(news)


async def _connect(url: str) -> ClientConnection:
    return await connect(
        url,
        proxy=None if is_nearby(url) else True,
        compression=None,
        max_size=MOST_REPLY_BYTES,
        open_timeout=OPEN_SECONDS,
        ping_interval=None,
        close_timeout=CLOSE_SECONDS,
        user_agent_header=None,
        logger=silent_log,
    )


async def _receive(connection: ClientConnection) -> str | bytes:
    """Pings a quiet server, and raises `TimeoutError` if it stays quiet."""
    pong: asyncio.Future[float] | None = None
    while True:
        try:
            async with asyncio.timeout(QUIET_SECONDS):
                return await connection.recv()
        except TimeoutError:
            if pong and not pong.done():
                raise
        pong = asyncio.ensure_future(await connection.ping())


def _explained(error: Exception) -> str:
    match error:
        case ssl.SSLCertVerificationError():
            return UNTRUSTED
        case socket.gaierror():
            return UNKNOWN_NAME
        case ProxyError() | InvalidProxy() | ImportError():  # SOCKS needs a package of its own.
            return BAD_PROXY
        case ssl.SSLError() | InvalidHandshake():
            return NOT_OURS
        case _:
            return UNREACHABLE
