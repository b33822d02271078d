"""The connection to one page, and the limits on what it may send."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import suppress

from pydantic import ValidationError
from websockets.asyncio.server import ServerConnection, broadcast
from websockets.exceptions import ConnectionClosed

from voicegame.language.language import Language, load_language
from voicegame.online.limits import Allowance, Limits
from voicegame.page.presenter import encode
from voicegame.page.requests import REQUESTS, Hello, PageRequest, Ping
from voicegame_audio.supervision.microphone_messages import FRAME_BYTES, FRAMES_PER_SECOND
from voicegame_models.phrase import Phrase

_BURST_SECONDS = 5
_CLOCK_MARGIN = 1.1


class PageSocket:
    def __init__(self, connection: ServerConnection, address: str, link: str, limits: Limits):
        self.address = address
        self.link = link  # To the page, for friends.
        self.language: Language = load_language()
        self._connection = connection
        self._limits = limits
        self._closing: asyncio.Task[None] | None = None

    async def hello(self, patience: float) -> Hello | None:
        try:
            return Hello.model_validate_json(
                await asyncio.wait_for(self._connection.recv(), patience)
            )
        except ValidationError:
            self.dismiss(Phrase("web-outdated"))
        except (TimeoutError, ConnectionClosed):
            pass
        return None

    async def requests(self) -> AsyncIterator[PageRequest | bytes]:
        """Sound that comes faster than it can be spoken is dropped, as after a network's stall."""
        now, rate = time.monotonic(), self._limits.messages_per_second
        messages = Allowance(_BURST_SECONDS * rate, rate, now)
        frame_rate = _CLOCK_MARGIN * FRAMES_PER_SECOND
        frames = Allowance(_BURST_SECONDS * frame_rate, frame_rate, now)
        with suppress(ConnectionClosed):
            async for data in self._connection:
                if self._closing:
                    return
                if isinstance(data, bytes) and len(data) in FRAME_BYTES:
                    if frames.spend(time.monotonic()):
                        yield data
                elif not messages.spend(time.monotonic()):
                    self.dismiss(Phrase("web-too-fast"))
                elif request := self._read(data):
                    yield request

    def send(self, text: str) -> None:
        """Never waits. A page that is too far behind is cut off, and will connect again."""
        transport = self._connection.transport
        if self._closing or transport.is_closing():
            return
        if transport.get_write_buffer_size() > self._limits.outbox_bytes:
            transport.abort()
        else:
            broadcast([self._connection], text)

    async def send_clip(self, clip: bytes) -> None:
        with suppress(ConnectionClosed):
            await self._connection.send(clip)

    def dismiss(self, reason: Phrase) -> None:
        """The page says why, and stays away until Start is pressed."""
        self.send(encode(type="dismissed", text=self.language.render(reason)))
        self.hang_up()

    def hang_up(self) -> None:
        self._closing = self._closing or asyncio.create_task(self._close())

    async def closed(self) -> None:
        self.hang_up()
        await asyncio.wait([self._closing] if self._closing else [])

    async def _close(self) -> None:
        try:
            await asyncio.wait_for(self._connection.close(), self._connection.close_timeout)
        except TimeoutError:
            self._connection.transport.abort()

    def _read(self, data: str | bytes) -> PageRequest | None:
        try:
            request = REQUESTS.validate_json(data)
        except ValidationError:
            self.dismiss(Phrase("web-outdated"))
            return None
        if isinstance(request, Ping):
            self.send(encode(type="pong"))
            return None
        return request
