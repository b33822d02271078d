"""The program's end of an online table: the link, and the server inside a hosting game."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path

from voicegame.dialogue.effects import Connect, Linking, Send
from voicegame.dialogue.inputs import Hosting, Input, Tell
from voicegame.online.client.link import ServerLink, link_failure
from voicegame.online.server.embedded import EmbeddedServer
from voicegame.online.server.inside import InsideLink
from voicegame.online.server.table_server import TableServer
from voicegame_models.messages import LinkChanged, Reply, Welcome
from voicegame_models.phrase import Phrase, PhrasedError

_log = logging.getLogger(__name__)


class _LinkKeeper(ABC):
    """Holds at most one link, and drops the news of any earlier one."""

    def __init__(self, deliver: Callable[[Input], None]) -> None:
        self._deliver = deliver
        self._link: ServerLink | InsideLink | None = None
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
    async def _new_link(self, connect: Connect) -> ServerLink | InsideLink: ...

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


class VisitorConnection(_LinkKeeper):
    """For a visitor of a server's pages, who can reach that server's tables and no others."""

    def __init__(self, server: TableServer, address: str, deliver: Callable[[Input], None]) -> None:
        super().__init__(deliver)
        self.address = address
        self._server = server

    async def _new_link(self, connect: Connect) -> InsideLink:
        notify = partial(self._notify, connect)
        return InsideLink(self._server, self.address, connect.opening, notify)


class Connection(_LinkKeeper):
    """For a player at their own computer."""

    def __init__(self, home: Path, deliver: Callable[[Input], None]) -> None:
        super().__init__(deliver)
        self._home = home
        self._server: EmbeddedServer | None = None
        self._served: tuple[str, str] | None = None  # Who may reach it, and its address here.

    @property
    def has_guests(self) -> bool:
        return self._server is not None and self._server.has_guests

    async def serve_guests(self) -> None:
        if self._server:
            await self._server.wait_until_empty()

    async def close(self) -> None:
        await super().close()
        if self._server:
            await self._server.close()

    async def _new_link(self, connect: Connect) -> ServerLink:
        server = connect.server if connect.hosting == "no" else await self._host(connect.hosting)
        return ServerLink(server or None, connect.opening, partial(self._notify, connect))

    def _notify(self, connect: Connect, news: Reply | LinkChanged) -> None:
        if isinstance(news, Welcome) and connect.hosting == "network":
            self._jobs.put_nowait(partial(self._advertise, news.code))
        super()._notify(connect, news)

    async def _host(self, hosting: str) -> str:
        if self._served is None or self._served[0] != hosting:
            if self._server:
                await self._server.close()
            self._server, self._served = EmbeddedServer(self._home), None
            self._served = hosting, await self._server.start(hosting == "network")
        assert self._server
        self._deliver(Hosting(*self._server.address))
        return self._served[1]

    async def _advertise(self, code: str) -> None:
        try:
            if self._server:
                await self._server.advertise(code)
        except PhrasedError as error:
            self._deliver(Tell(error.phrase))
