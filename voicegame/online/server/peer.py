"""One client's connection, and the limits on what passes through it."""

import asyncio
import time
from collections.abc import Sequence
from typing import Any

from pydantic import TypeAdapter, ValidationError
from websockets.asyncio.server import ServerConnection, broadcast
from websockets.frames import CloseCode

from voicegame.online import refusals
from voicegame.online.limits import Allowance, Limits
from voicegame.online.server import site
from voicegame.online.server.address_limits import (
    BURST_SECONDS,
    Network,
    Tally,
    is_within,
    message_allowance,
)
from voicegame_models.messages import SUBPROTOCOL, Refused, Reply, Request

MOST_STRIKES = 20  # Messages that were malformed or too fast. One is forgiven each second.

_REQUESTS: TypeAdapter[Request] = TypeAdapter(Request)


class ClientPeer(ServerConnection):
    def __init__(
        self, *args: Any, limits: Limits, sockets: Tally, proxies: Sequence[Network], **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self.address = self.visitor = ""
        self.dismissed = self.for_site = self.extended_rules = False
        self._limits, self._sockets, self._proxies = limits, sockets, proxies
        self._closing: asyncio.Task[None] | None = None
        self._deaf = False
        rate, now = limits.messages_per_second, time.monotonic()
        self._messages = message_allowance(limits, now)
        byte_rate = rate * limits.message_bytes / 2
        self._bytes = Allowance(BURST_SECONDS * byte_rate + limits.message_bytes, byte_rate, now)
        self._strikes = Allowance(MOST_STRIKES, 1, now)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.address = self.socket_address = (self.remote_address or ("unknown",))[0]
        self._sockets.add(self.socket_address)
        # Sockets that never finish a handshake count too. The margin leaves room to refuse aloud.
        hogging = (
            self._sockets.held_by(self.socket_address) > 2 * self._limits.connections_per_address
        )
        if self._sockets.total > 2 * self._limits.connections or (
            hogging and not is_within(self.socket_address, self._proxies)
        ):
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._sockets.remove(self.socket_address)
        super().connection_lost(exc)

    def give_to_site(self) -> None:
        self.for_site = True
        self._bytes = Allowance(site.BURST_BYTES, site.BYTES_PER_SECOND, time.monotonic())

    def data_received(self, data: bytes) -> None:
        """Counts bytes as well as messages, since pings and fragments never become messages."""
        if self._deaf:
            return
        now = time.monotonic()
        if self._bytes.spend(now, len(data)):
            super().data_received(data)
            self._check_outbox()
            return
        self._deaf = True
        if self.for_site:
            self.transport.abort()
            return
        super().data_received(data[: self._limits.message_bytes])
        self.deliver(refusals.FLOOD)

    def read(self, frame: str | bytes) -> Request | None:
        """The request in a frame. Anything else is answered here."""
        if len(frame.encode() if isinstance(frame, str) else frame) > self._limits.message_bytes:
            self.hang_up(CloseCode.MESSAGE_TOO_BIG)  # A site on the same port allows larger ones.
            return None
        now = time.monotonic()
        refusal = refusals.TOO_FAST
        if self.subprotocol != SUBPROTOCOL:
            refusal = refusals.VERSION
        elif self._messages.spend(now):
            try:
                return _REQUESTS.validate_json(frame)
            except ValidationError as error:
                refusal = _refusal_for(error)
        self.deliver(refusal if self._strikes.spend(now) else refusals.FLOOD)
        return None

    def deliver(self, reply: Reply) -> None:
        if self.dismissed or self.transport.is_closing():
            return
        self._check_outbox()
        broadcast([self], reply.model_dump_json())  # Unlike `send`, it never waits for the reader.
        if isinstance(reply, Refused) and reply.final:
            self.hang_up()

    def hang_up(self, code: CloseCode = CloseCode.NORMAL_CLOSURE) -> None:
        if not self.dismissed:
            self.dismissed = True
            self._closing = asyncio.create_task(self._close_soon(code))

    async def _close_soon(self, code: CloseCode) -> None:
        try:
            # `close` alone would wait for ever to flush to a client that has stopped reading.
            async with asyncio.timeout(self.close_timeout):
                await self.close(code)
        except TimeoutError:
            self.transport.abort()

    def _check_outbox(self) -> None:
        """A client this far behind loses nothing: it reconnects, and catches up."""
        if not self.transport.is_closing() and (
            self.transport.get_write_buffer_size() > self._limits.outbox_bytes
        ):
            self.transport.abort()


def _refusal_for(error: ValidationError) -> Refused:
    places = {problem["loc"] for problem in error.errors(include_input=False)}
    if any(place[1:] == ("version",) for place in places):
        return refusals.VERSION
    if places in ({("host", "name")}, {("join", "name")}, {("find-game", "name")}):
        return refusals.BAD_NAME
    return refusals.MALFORMED
