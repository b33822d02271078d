"""The desktop's transport. Where it cannot connect, it says why."""

import asyncio
import socket
import ssl

import certifi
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
from websockets.typing import Subprotocol

from voicegame.online.addresses import is_nearby
from voicegame.online.logs import silent_log
from voicegame_models.messages import SUBPROTOCOL
from voicegame_models.phrase import Phrase, PhrasedError

OPEN_SECONDS = 6.0
CLOSE_SECONDS = 1.0
MOST_REPLY_BYTES = 4 * 1024 * 1024


class Socket:
    def __init__(self, connection: ClientConnection) -> None:
        self._connection = connection

    @property
    def subprotocol(self) -> str | None:
        return self._connection.subprotocol

    def send(self, text: str) -> bool:
        if is_open := self._connection.state is State.OPEN:
            broadcast([self._connection], text)  # Unlike `send`, it never waits.
        return is_open

    async def receive(self) -> str | bytes:
        try:
            return await self._connection.recv()
        except ConnectionClosed as error:
            raise ConnectionError from error

    async def close(self) -> None:
        await self._connection.close()

    def abort(self) -> None:
        self._connection.transport.abort()


class Sockets:
    async def dial(self, url: str) -> Socket:
        try:
            connection = await connect(
                url,
                ssl=await asyncio.to_thread(_trust) if url.startswith("wss:") else None,
                subprotocols=[Subprotocol(SUBPROTOCOL)],
                proxy=None if is_nearby(url) else True,
                compression=None,
                max_size=MOST_REPLY_BYTES,
                open_timeout=OPEN_SECONDS,
                ping_interval=None,
                close_timeout=CLOSE_SECONDS,
                user_agent_header=None,
                logger=silent_log,
            )
        except (OSError, EOFError, ImportError, ValueError, WebSocketException) as error:
            raise PhrasedError(_explained(error)) from error
        return Socket(connection)

    async def find_table(self, code: str, seconds: float) -> str | None:
        from voicegame.online.discovery import find_table  # Slow to import, and often unused.

        return await find_table(code, seconds)


def _trust() -> ssl.SSLContext:
    """The system's authorities and certifi's, since python.org's macOS build comes with none."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


def _explained(error: Exception) -> Phrase:
    match error:
        case ssl.SSLCertVerificationError():
            return Phrase("network-untrusted")
        case socket.gaierror():
            return Phrase("network-unknown-name")
        case ProxyError() | InvalidProxy() | ImportError():  # SOCKS needs a package of its own.
            return Phrase("network-bad-proxy")
        case ssl.SSLError() | InvalidHandshake():
            return Phrase("network-not-ours")
        case _:
            return Phrase("network-unreachable")
