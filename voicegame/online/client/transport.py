"""What a link needs from the platform: a desktop's sockets, or a browser's."""

from typing import Protocol


class Channel(Protocol):
    """One open WebSocket, for which `messages.SUBPROTOCOL` was offered."""

    @property
    def subprotocol(self) -> str | None:
        """The one that the server chose."""

    def send(self, text: str) -> bool:
        """Never waits. False if the channel has closed."""

    async def receive(self) -> str | bytes:
        """Raises `ConnectionError` after the last frame. Cancelling it must lose none."""

    async def close(self) -> None:
        """After what has been sent."""

    def abort(self) -> None: ...


class Transport(Protocol):
    async def dial(self, url: str) -> Channel:
        """Raises `PhrasedError`, within a few seconds."""

    async def find_table(self, code: str, seconds: float) -> str | None:
        """The URL of the server on the local network that has this table."""
