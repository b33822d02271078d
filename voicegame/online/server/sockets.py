"""The WebSocket server."""

import asyncio
import logging
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from http import HTTPStatus
from ssl import SSLContext
from typing import cast

from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response
from websockets.typing import Origin

from voicegame.online.server.database import Store, StoreError
from voicegame.online.server.gate import Gate, Network, Tally, client_address
from voicegame.online.server.hub import Hub
from voicegame.online.server.journal import Journal
from voicegame.online.server.logs import describe, silent_log
from voicegame.online.server.peer import ClientPeer
from voicegame.online.tables import refusals
from voicegame.online.tables.limits import Limits, Pace

PING_SECONDS = 15
CLOSE_SECONDS = 2

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class ServerSettings:
    limits: Limits = field(default_factory=Limits)
    pace: Pace = field(default_factory=Pace)
    origins: Sequence[str] = ()
    proxies: Sequence[Network] = ()
    tls: SSLContext | None = None


class TableServer:
    """Call `resume`, then `listen`, and in any case `close`, which closes the store too."""

    def __init__(self, store: Store, settings: ServerSettings) -> None:
        self._store, self._settings = store, settings
        self._journal = Journal(store, self._fail)
        self._gate = Gate(settings.limits)
        self._listener: Server | None = None
        self._peers: set[ClientPeer] = set()
        self.hub = Hub(self._journal, self._gate, settings.pace)
        self.failure: asyncio.Future[StoreError] = asyncio.get_running_loop().create_future()

    def resume(self) -> int:
        """Takes up the stored tables, and says how many there are."""
        for stored in self._store.load():
            self.hub.resume(stored)
        return self._gate.tables.total

    async def listen(self, hosts: Sequence[str], port: int) -> list[tuple[str, int]]:
        settings = self._settings
        make_peer = partial(
            ClientPeer, limits=settings.limits, sockets=Tally(), proxies=settings.proxies
        )
        self._listener = await serve(
            self._converse,
            cast(str, hosts),  # Passed on to asyncio, which takes several.
            port,
            create_connection=cast(type[ServerConnection], make_peer),
            process_request=_answer_health_check,
            origins=[None, *map(Origin, settings.origins)],
            ssl=settings.tls,
            compression=None,  # It costs memory for each connection, and messages are small.
            max_size=settings.limits.message_bytes,
            open_timeout=settings.pace.opening,
            ping_interval=PING_SECONDS,
            ping_timeout=PING_SECONDS,
            close_timeout=CLOSE_SECONDS,
            server_header=None,
            logger=silent_log,
            backlog=1024,
        )
        return [socket.getsockname()[:2] for socket in self._listener.sockets]

    async def close(self) -> None:
        self.hub.stop()
        await self._journal.flush()
        self._disconnect_all()
        if self._listener:
            # A socket that never sends its handshake must not delay the end.
            with suppress(TimeoutError):
                await asyncio.wait_for(self._listener.wait_closed(), CLOSE_SECONDS + 1)
        await self._journal.close()

    def _disconnect_all(self) -> None:
        if self._listener:
            self._listener.close(close_connections=False)
        for peer in self._peers:
            peer.hang_up()

    def _fail(self, error: StoreError) -> None:
        """Play that cannot be stored cannot be acknowledged, so it stops."""
        self.hub.stop()
        for peer in self._peers:
            peer.deliver(refusals.STORAGE)
        self._disconnect_all()
        self.failure.set_result(error)

    async def _converse(self, connection: ServerConnection) -> None:
        peer = cast(ClientPeer, connection)
        forwarded_for = peer.request.headers.get_all("X-Forwarded-For") if peer.request else []
        peer.address = client_address(peer.address, forwarded_for, self._settings.proxies)
        if refusal := self._gate.refuse_connection(peer.address, time.monotonic()):
            log.info("Refused %s: %s.", peer.address, refusal.reason)
            peer.deliver(refusal)
            await peer.wait_closed()
            return
        self._gate.connections.add(peer.address)
        self._peers.add(peer)
        patience = peer.loop.call_later(self._settings.pace.opening, self._end_if_unseated, peer)
        try:
            with suppress(ConnectionClosed):
                async for frame in peer:
                    self._receive(peer, frame)
        finally:
            patience.cancel()
            self._peers.remove(peer)
            self._gate.connections.remove(peer.address)
            self.hub.drop(peer)

    def _receive(self, peer: ClientPeer, frame: str | bytes) -> None:
        try:
            if not peer.dismissed and (request := peer.read(frame)):
                self.hub.receive(peer, request)
        except Exception as error:  # A fault at one table must not reach the others.
            log.error("A request failed: %s.", describe(error))
            peer.deliver(refusals.FAULT)

    def _end_if_unseated(self, peer: ClientPeer) -> None:
        if not self.hub.is_seated(peer):
            peer.hang_up()


def _answer_health_check(connection: ServerConnection, request: Request) -> Response | None:
    return connection.respond(HTTPStatus.OK, "OK\n") if request.path == "/health" else None
