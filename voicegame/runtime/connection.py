"""The program's end of an online table: the link, and the server inside a hosting game."""

import asyncio
import logging
from collections.abc import Callable
from pathlib import Path

from voicegame.dialogue.effects import Connect, Disconnect, Linking, Send
from voicegame.dialogue.inputs import Hosting, Input, Tell
from voicegame.online.client.link import Link
from voicegame.online.server.hosting import HostingError, LocalServer
from voicegame_models.messages import LinkChanged, Reply, Welcome

_log = logging.getLogger(__name__)
_FAILED = 'Something went wrong with the connection. Say "continue" to try again.'


class Connection:
    def __init__(self, home: Path, deliver: Callable[[Input], None]) -> None:
        self._home = home
        self._deliver = deliver
        self._link: Link | None = None
        self._server: LocalServer | None = None
        self._served: tuple[str, str] | None = None  # Who may reach it, and its address here.
        self._current: Connect | None = None
        self._jobs: asyncio.Queue[Linking | Welcome] = asyncio.Queue()
        self._task = asyncio.create_task(self._work())

    @property
    def has_guests(self) -> bool:
        return self._server is not None and self._server.has_guests

    def apply(self, effect: Linking) -> None:
        if not isinstance(effect, Send):
            self._current = effect if isinstance(effect, Connect) else None
        self._jobs.put_nowait(effect)

    async def finish(self) -> None:
        """Waits until everything asked for has been done."""
        await self._jobs.join()

    async def serve_guests(self) -> None:
        if self._server:
            await self._server.wait_until_empty()

    async def close(self) -> None:
        self._task.cancel()
        await self._disconnect()
        if self._server:
            await self._server.close()

    async def _work(self) -> None:
        """One job at a time, so that a goodbye is sent before its link closes."""
        while True:
            job = await self._jobs.get()
            try:
                await self._do(job)
            except Exception:
                _log.exception("The connection failed")
                self._deliver(LinkChanged(state="failed", text=_FAILED))
            self._jobs.task_done()

    async def _do(self, job: Linking | Welcome) -> None:
        match job:
            case Connect():
                await self._connect(job)
            case Send(request) if self._link:
                self._link.send(request)
            case Disconnect():
                await self._disconnect()
            case Welcome(code=code):
                await self._advertise(code)

    async def _connect(self, connect: Connect) -> None:
        def notify(news: Reply | LinkChanged) -> None:
            if connect is self._current:
                if isinstance(news, Welcome) and connect.hosting == "network":
                    self._jobs.put_nowait(news)
                self._deliver(news)

        await self._disconnect()
        try:
            server = (
                connect.server if connect.hosting == "no" else await self._host(connect.hosting)
            )
        except HostingError as error:
            notify(LinkChanged(state="failed", text=str(error)))
            return
        self._link = Link(server or None, connect.opening, notify)
        self._link.start()

    async def _host(self, hosting: str) -> str:
        if self._served is None or self._served[0] != hosting:
            if self._server:
                await self._server.close()
            self._server, self._served = LocalServer(self._home), None
            self._served = hosting, await self._server.start(hosting == "network")
        assert self._server
        self._deliver(Hosting(self._server.address))
        return self._served[1]

    async def _advertise(self, code: str) -> None:
        try:
            if self._server:
                await self._server.advertise(code)
        except HostingError as error:
            self._deliver(Tell(str(error)))

    async def _disconnect(self) -> None:
        link, self._link = self._link, None
        if link:
            await link.close()
