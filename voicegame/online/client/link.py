"""A player's link to a table. It checks all that arrives, and mends itself when cut."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress

from pydantic import TypeAdapter, ValidationError

from voicegame.language.language import load_language
from voicegame.online import refusals
from voicegame.online.addresses import server_url
from voicegame.online.client.identity import visitor_id
from voicegame.online.client.seat import way_back
from voicegame.online.client.transport import Channel, Transport
from voicegame_models.messages import (
    SUBPROTOCOL,
    FindGame,
    FirstRequest,
    Greet,
    Greeted,
    Join,
    Leave,
    LinkChanged,
    ListTables,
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
SEATING_SECONDS = 6.0
QUIET_SECONDS = 4.0
CLOSE_SECONDS = 2.0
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
        opening: FirstRequest,
        notify: Callable[[Reply | LinkChanged], None],
        transport: Transport,
        identity_key: str,
    ) -> None:
        self.server = server
        self._transport, self._identity_key = transport, identity_key
        self._greetings = 0  # That are still unanswered.
        if isinstance(opening, Join | FindGame) and not opening.secret:
            opening = opening.model_copy(update={"secret": secrets.token_urlsafe()})
        self._opening, self._notify = opening, notify
        self._searches = server is None
        self._channel: Channel | None = None  # Only while seated.
        self._task: asyncio.Task[None] | None = None
        self._to_move = self._lost = self._ended = self._closed = False

    def start(self) -> None:
        self._task = asyncio.create_task(self._run())
        # So that an unexpected error reaches the loop's handler now, and not at exit.
        self._task.add_done_callback(lambda task: task.cancelled() or task.result())

    def send(self, request: Request) -> None:
        if isinstance(request, Ready) and not self._to_move:
            return  # Only the mover's matters, and the rest would be most of a server's work.
        sent = self._channel and self._channel.send(request.model_dump_json())
        if not sent and not isinstance(request, Ready):  # The player did not ask for that one.
            self._report(refusals.CUT_OFF)
        self._ended |= isinstance(request, Leave)

    async def close(self) -> None:
        self._closed = self._ended = True
        if channel := self._channel:
            with suppress(TimeoutError):
                await asyncio.wait_for(channel.close(), CLOSE_SECONDS)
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
            seconds = RETRY_SECONDS if self.server else SEARCH_SECONDS
            found = await self._transport.find_table(self._opening.code, seconds)
            self.server = found or self.server
        if self.server is None:
            return Phrase("network-not-found")
        try:
            channel = await self._transport.dial(self.server)
        except PhrasedError as error:
            return error.phrase
        try:
            with suppress(ConnectionError, TimeoutError):
                await self._converse(channel)
        finally:
            self._channel = None
            channel.abort()
        return None

    async def _converse(self, channel: Channel) -> None:
        if channel.subprotocol != SUBPROTOCOL:
            return self._end(refusals.VERSION)
        self._greetings = 0
        self._greet(channel)
        channel.send(self._opening.model_dump_json())  # If it fails, a refusal may be waiting.
        while not self._ended or self._channel:
            async with asyncio.timeout(None if self._channel else SEATING_SECONDS):
                frame = await self._receive(channel)
            try:
                reply = _REPLIES.validate_json(frame)
            except ValidationError:
                return self._fail(Phrase("network-unreadable"))
            unread = isinstance(reply, Refused) and reply.reason == refusals.MALFORMED.reason
            if isinstance(reply, Greeted) or (unread and self._greetings):  # Any answer will do.
                self._greetings = max(0, self._greetings - 1)
                continue
            if unread and not self._channel:
                return self._end(refusals.VERSION)
            if isinstance(reply, Refused) and reply.final:
                if reply.reason not in refusals.PASSING or not isinstance(self._opening, Rejoin):
                    self._end(reply)
                return None
            if isinstance(reply, TableList) and isinstance(self._opening, ListTables):
                return self._end(reply)
            if isinstance(reply, Welcome):
                self._take_seat(channel)
            elif not self._channel and not isinstance(reply, Refused):
                return self._fail(Phrase("network-unreadable"))
            elif isinstance(reply, Update):
                self._to_move = reply.view.to_move
            self._opening = way_back(self._opening, reply)
            self._report(reply)
        return None

    async def _receive(self, channel: Channel) -> str | bytes:
        """Greets a quiet server, since a browser cannot ping. Raises if it stays quiet."""
        with suppress(TimeoutError):
            async with asyncio.timeout(QUIET_SECONDS):
                return await channel.receive()
        self._greet(channel)
        async with asyncio.timeout(QUIET_SECONDS):
            return await channel.receive()

    def _greet(self, channel: Channel) -> None:
        self._greetings += 1
        visitor = visitor_id(self._identity_key, self.server or "")
        channel.send(Greet(visitor=visitor, extended_rules=True).model_dump_json())

    def _take_seat(self, channel: Channel) -> None:
        self._channel = channel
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
