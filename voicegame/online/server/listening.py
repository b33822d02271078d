"""Keeps a server's ports open.

On Windows, a client's reset during an accept closes the listening socket (CPython issue 93821).
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

from websockets.asyncio.server import Server

CHECK_SECONDS = 0.5

Address = tuple[str, int]

log = logging.getLogger(__name__)


class Ports:
    def __init__(self, serve: Callable[[Sequence[str], int], Awaitable[Server]]) -> None:
        self._serve = serve
        self.servers: list[Server] = []
        self._watch: asyncio.Task[None] | None = None

    async def open(self, hosts: Sequence[str], port: int) -> list[Address]:
        self.servers.append(await self._serve(hosts, port))
        addresses = self._listening()
        self._watch = asyncio.create_task(self._keep_open(addresses))
        return addresses

    def close(self) -> None:
        """Takes no more connections, and leaves the present ones alone."""
        if self._watch:
            self._watch.cancel()
        for server in self.servers:
            server.close(close_connections=False)

    async def wait_closed(self) -> None:
        for server in self.servers:
            await server.wait_closed()

    def _listening(self) -> list[Address]:
        return [address for server in self.servers for address in _addresses(server)]

    async def _keep_open(self, addresses: list[Address]) -> None:
        while True:
            await asyncio.sleep(CHECK_SECONDS)
            for host, port in set(addresses).difference(self._listening()):
                with suppress(OSError):
                    reopened = await self._serve([host], port)
                    self.servers = [*filter(_addresses, self.servers), reopened]
                    log.warning("The system closed port %d, and it was opened again.", port)


def _addresses(server: Server) -> list[Address]:
    return [socket.getsockname()[:2] for socket in server.sockets if socket.fileno() != -1]
