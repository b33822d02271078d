"""The browser's transport to a table server. A browser never says why a connection failed."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from voicegame.browser.reach import is_reachable
from voicegame_models.messages import SUBPROTOCOL
from voicegame_models.phrase import Phrase, PhrasedError

_OPEN_SECONDS = 8.0
_OPEN = 1  # A WebSocket's `readyState`.

Dial = Callable[[str, str, "BrowserSocket"], Any]  # See `dial` in workers/site/game.js.


class BrowserSocket:
    def __init__(self, dial: Dial, url: str) -> None:
        self._frames: deque[str] = deque()
        self._changed = asyncio.Event()
        self._opened = self._closed = False
        self._socket = dial(url, SUBPROTOCOL, self)

    @property
    def subprotocol(self) -> str | None:
        return self._socket.protocol or None

    def send(self, text: str) -> bool:
        if is_open := bool(self._socket.readyState == _OPEN):
            self._socket.send(text)
        return is_open

    async def receive(self) -> str:
        await self._until(lambda: self._frames)
        return self._frames.popleft()

    async def close(self) -> None:
        self._socket.close()
        with suppress(ConnectionError):
            await self._until(lambda: False)

    def abort(self) -> None:
        self._socket.close()

    async def connected(self) -> None:
        await self._until(lambda: self._opened)

    async def _until(self, condition: Callable[[], object]) -> None:
        while not condition():
            if self._closed:
                raise ConnectionError
            self._changed.clear()
            await self._changed.wait()

    # The script's events.

    def opened(self) -> None:
        self._opened = True
        self._changed.set()

    def received(self, text: str) -> None:
        self._frames.append(text)
        self._changed.set()

    def closed(self) -> None:
        self._closed = True
        self._changed.set()


class BrowserSockets:
    def __init__(self, dial: Dial) -> None:
        self._dial = dial

    async def dial(self, url: str) -> BrowserSocket:
        if not is_reachable(url):
            raise PhrasedError(Phrase("site-server-unencrypted"))
        socket = BrowserSocket(self._dial, url)
        try:
            await asyncio.wait_for(socket.connected(), _OPEN_SECONDS)
        except BaseException as error:
            socket.abort()
            if isinstance(error, ConnectionError | TimeoutError):
                raise PhrasedError(Phrase("site-server-unreachable")) from error
            raise
        return socket

    async def find_table(self, code: str, seconds: float) -> str | None:
        """A browser cannot search the local network."""
        return None
