"""The runtime's port for online tables. It imports no socket, so a browser can use it too."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import Protocol

from voicegame.dialogue.effects import Connect, Linking, Send
from voicegame.dialogue.inputs import Input
from voicegame.online.client.identity import identity_key
from voicegame.online.client.link import ServerLink, link_failure
from voicegame.online.client.transport import Transport
from voicegame_models.messages import LinkChanged, Reply, Request
from voicegame_models.phrase import Phrase, PhrasedError

_log = logging.getLogger(__name__)


class Link(Protocol):
    def start(self) -> None: ...

    def send(self, request: Request) -> None: ...

    async def close(self) -> None: ...


class LinkKeeper(ABC):
    """Holds at most one link, and drops the news of any earlier one."""

    def __init__(self, deliver: Callable[[Input], None]) -> None:
        self._deliver = deliver
        self._link: Link | None = None
        self._current: Connect | None = None
        self._jobs: asyncio.Queue[Callable[[], Awaitable[None]]] = asyncio.Queue()
        self._task = asyncio.create_task(self._work())

    @property
    def has_guests(self) -> bool:
        return False

    def apply(self, effect: Linking) -> None:
        if not isinstance(effect, Send):
            self._current = effect if isinstance(effect, Connect) else None
        self._jobs.put_nowait(partial(self._do, effect))

    async def finish(self) -> None:
        """Waits until everything asked for has been done."""
        await self._jobs.join()

    async def serve_guests(self) -> None:
        """Waits until nobody needs a server that this connection started."""
        return

    async def close(self) -> None:
        self._task.cancel()
        await self._disconnect()

    @abstractmethod
    async def _new_link(self, connect: Connect) -> Link: ...

    def _notify(self, connect: Connect, news: Reply | LinkChanged) -> None:
        if connect is self._current:
            self._deliver(news)

    async def _work(self) -> None:
        """One job at a time, so that a goodbye is sent before its link closes."""
        while True:
            job = await self._jobs.get()
            try:
                await job()
            except Exception:
                _log.exception("The connection failed")
                self._deliver(link_failure(Phrase("network-fault")))
            self._jobs.task_done()

    async def _do(self, effect: Linking) -> None:
        if isinstance(effect, Send):
            if self._link:
                self._link.send(effect.request)
            return
        await self._disconnect()
        if isinstance(effect, Connect):
            try:
                self._link = await self._new_link(effect)
                self._link.start()
            except PhrasedError as error:
                self._notify(effect, link_failure(error.phrase))

    async def _disconnect(self) -> None:
        link, self._link = self._link, None
        if link:
            await link.close()


class RemoteConnection(LinkKeeper):
    """Reaches servers through a transport. `home` is the player's data folder."""

    def __init__(self, transport: Transport, home: Path, deliver: Callable[[Input], None]) -> None:
        super().__init__(deliver)
        self._transport, self._home = transport, home

    async def _new_link(self, connect: Connect) -> Link:
        server, notify = await self._server_for(connect), partial(self._notify, connect)
        key = identity_key(self._home)
        return ServerLink(server or None, connect.opening, notify, self._transport, key)

    async def _server_for(self, connect: Connect) -> str:
        return connect.server
