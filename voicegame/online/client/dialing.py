"""Opens one connection to a server and keeps it alive, or says why it could not."""

import asyncio
import socket
import ssl

import certifi
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import InvalidHandshake, InvalidProxy, ProxyError, WebSocketException

from voicegame.online.addresses import is_nearby
from voicegame.online.editions import SECOND_EDITION
from voicegame.online.logs import silent_log
from voicegame_models.phrase import Phrase, PhrasedError

OPEN_SECONDS = 6.0
QUIET_SECONDS = 4.0
CLOSE_SECONDS = 1.0
MOST_REPLY_BYTES = 4 * 1024 * 1024


async def dial(url: str) -> ClientConnection:
    """Raises `PhrasedError`."""
    try:
        return await connect(
            url,
            ssl=await asyncio.to_thread(_trust) if url.startswith("wss:") else None,
            subprotocols=[SECOND_EDITION],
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


async def receive(connection: ClientConnection) -> str | bytes:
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
