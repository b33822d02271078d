"""What may share a server's port: pages, and one WebSocket path of its own."""

from typing import Protocol

from websockets.asyncio.server import ServerConnection
from websockets.http11 import Request, Response

MOST_FRAME_BYTES = 16 * 1024
BYTES_PER_SECOND = 100_000  # A microphone sends 64,000.
BURST_BYTES = 500_000


class Site(Protocol):
    """On its path it checks origins and limits messages itself."""

    @property
    def path(self) -> str: ...

    def answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """For any request that is not a table's. None goes on with the handshake."""

    async def converse(self, connection: ServerConnection, address: str) -> None: ...

    def listening(self, addresses: list[tuple[str, int]]) -> None: ...

    async def close(self) -> None:
        """Called while the tables still run."""
