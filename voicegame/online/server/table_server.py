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
from websockets.typing import Subprotocol

from voicegame.online.limits import Limits, Pace
from voicegame.online.logs import silent_log
from voicegame.online.server.address_limits import ConnectionLimits, Network, Tally, client_address
from voicegame.online.server.hub import Hub, Peer
from voicegame.online.server.listening import Address, Ports
from voicegame.online.server.peer import ClientPeer
from voicegame.online.server.site import MOST_FRAME_BYTES, Site
from voicegame.online.server.storing.database import TableStore
from voicegame_models.messages import SUBPROTOCOL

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

    def __init__(self, store: TableStore, settings: ServerSettings) -> None:
        self.settings = settings
        self.site: Site | None = None  # Set before `listen`.
        self.ports = Ports(self._serve)
        self._store = store
        self._connection_limits = ConnectionLimits(settings.limits)
        self._sockets = Tally()
        self._peers: set[Peer] = set()
        self._proxy_hinted = bool(settings.proxies)
        self.hub = Hub(store, settings.limits, settings.pace)

    def resume(self) -> int:
        """Takes up the stored tables, and says how many there are."""
        for stored in self._store.load():
            self.hub.resume(stored)
        return len(self.hub.directory)

    async def listen(self, hosts: Sequence[str], port: int) -> list[Address]:
        return await self.ports.open(hosts, port)

    async def close(self) -> None:
        try:
            if self.site:
                await self.site.close()
        finally:
            self.hub.stop()
            await self.hub.journal.flush()
            self.ports.close()
            for peer in self._peers:
                peer.hang_up()
            # A socket that never sends its handshake must not delay the end.
            with suppress(TimeoutError):
                await asyncio.wait_for(self.ports.wait_closed(), CLOSE_SECONDS + 1)
            await self.hub.journal.close()

    def address_of(self, connection: ServerConnection) -> str:
        """The address whose limits a connection counts against."""
        request = connection.request
        forwarded_for = request.headers.get_all("X-Forwarded-For") if request else []
        nearest = cast(ClientPeer, connection).socket_address
        if forwarded_for and not self._proxy_hinted:
            self._proxy_hinted = True
            log.warning(
                "%s sent X-Forwarded-For. If that is your proxy, name it with --trusted-proxy, "
                "or all players share the limits of one address.",
                nearest,
            )
        return client_address(nearest, forwarded_for, self.settings.proxies)

    def admit(self, peer: Peer) -> bool:
        """Counts a connection, which must then be released, or else refuses it."""
        if refusal := self._connection_limits.refuse_connection(peer.address, time.monotonic()):
            log.info("Refused %s: %s.", peer.address, refusal.reason)
            peer.deliver(refusal)
            return False
        self._connection_limits.connections.add(peer.address)
        self._peers.add(peer)
        return True

    def release(self, peer: Peer) -> None:
        self._peers.remove(peer)
        self._connection_limits.connections.remove(peer.address)
        self.hub.drop(peer)

    async def _serve(self, hosts: Sequence[str], port: int) -> Server:
        settings = self.settings
        make_peer = partial(
            ClientPeer, limits=settings.limits, sockets=self._sockets, proxies=settings.proxies
        )
        return await serve(
            self._converse,
            cast(str, hosts),  # Passed on to asyncio, which takes several.
            port,
            create_connection=cast(type[ServerConnection], make_peer),
            process_request=self._route,
            process_response=_without_body_for_head,
            select_subprotocol=_subprotocol,
            ssl=settings.tls,
            compression=None,  # It costs memory for each connection, and messages are small.
            max_size=MOST_FRAME_BYTES if self.site else settings.limits.message_bytes,
            open_timeout=settings.pace.opening,
            ping_interval=PING_SECONDS,
            ping_timeout=PING_SECONDS,
            close_timeout=CLOSE_SECONDS,
            server_header=None,
            logger=silent_log,
            backlog=1024,
        )

    def _route(self, connection: ServerConnection, request: Request) -> Response | None:
        if request.method not in ("GET", "HEAD"):
            response = connection.respond(HTTPStatus.METHOD_NOT_ALLOWED, "Use GET or HEAD.\n")
            response.headers["Allow"] = "GET, HEAD"
            return response
        path = request.path.partition("?")[0]
        if path == "/health":
            return connection.respond(HTTPStatus.OK, "OK\n")
        upgrades = [value.lower() for value in request.headers.get_all("Upgrade")]
        if self.site and (path == self.site.path or "websocket" not in upgrades):
            cast(ClientPeer, connection).give_to_site()
            return self.site.answer(connection, request)
        if not set(request.headers.get_all("Origin")) <= set(self.settings.origins):
            return connection.respond(HTTPStatus.FORBIDDEN, "This origin is not allowed.\n")
        return None

    async def _converse(self, connection: ServerConnection) -> None:
        peer = cast(ClientPeer, connection)
        peer.address = self.address_of(peer)
        if self.site and peer.for_site:
            await self.site.converse(peer, peer.address)
        elif self.admit(peer):
            await self._take_requests(peer)
        else:
            await peer.wait_closed()

    async def _take_requests(self, peer: ClientPeer) -> None:
        patience = peer.loop.call_later(self.settings.pace.opening, self._end_if_unseated, peer)
        try:
            with suppress(ConnectionClosed):
                async for frame in peer:
                    if not peer.dismissed and (request := peer.read(frame)):
                        self.hub.receive(peer, request)
        finally:
            patience.cancel()
            self.release(peer)

    def _end_if_unseated(self, peer: ClientPeer) -> None:
        if not self.hub.is_seated(peer):
            peer.hang_up()


def _without_body_for_head(_: ServerConnection, request: Request, response: Response) -> None:
    if request.method == "HEAD":
        response.body = b""


def _subprotocol(_: ServerConnection, offered: Sequence[Subprotocol]) -> Subprotocol | None:
    """A client without it is let in, so that it can be told to update."""
    return Subprotocol(SUBPROTOCOL) if SUBPROTOCOL in offered else None
