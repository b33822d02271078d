"""The program's end of an online table: the link, and the server inside a hosting game."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from voicegame.dialogue.effects import Connect
from voicegame.dialogue.inputs import Hosting, Input, Tell
from voicegame.online.client.seat import way_back
from voicegame.online.client.sockets import Sockets
from voicegame.online.server.embedded import EmbeddedServer
from voicegame.online.server.inside import InsideLink
from voicegame.online.server.table_server import TableServer
from voicegame.runtime.link_keeper import LinkKeeper, RemoteConnection
from voicegame_models.messages import FirstRequest, LinkChanged, Rejoin, Reply, Welcome
from voicegame_models.phrase import PhrasedError


class VisitorConnection(LinkKeeper):
    """For a visitor of a server's pages, who can reach that server's tables and no others."""

    def __init__(
        self, server: TableServer, address: str, deliver: Callable[[Input], None], visitor: str = ""
    ) -> None:
        """`visitor` is the same at each of their visits, and nobody else's."""
        super().__init__(deliver)
        self.address = address
        self._server, self._visitor = server, visitor
        self._way_back: FirstRequest | None = None
        self._absent = False

    def set_present(self, present: bool) -> None:
        """While the page is gone the table knows that its player is away, and keeps the seat."""
        self._jobs.put_nowait(self._come_back if present else self._step_away)

    async def _step_away(self) -> None:
        if self._current and self._link and isinstance(self._way_back, Rejoin):
            self._absent = True
            await self._disconnect()
            self._deliver(LinkChanged(state="lost"))

    async def _come_back(self) -> None:
        if self._absent and self._current and self._way_back:
            self._deliver(LinkChanged(state="restored"))
            self._link = self._link_for(self._current, self._way_back)
            self._link.start()
        self._absent = False

    async def _new_link(self, connect: Connect) -> InsideLink:
        self._way_back, self._absent = connect.opening, False
        return self._link_for(connect, connect.opening)

    def _link_for(self, connect: Connect, first: FirstRequest) -> InsideLink:
        def notify(reply: Reply) -> None:
            self._way_back = self._way_back and way_back(self._way_back, reply)
            self._notify(connect, reply)

        return InsideLink(self._server, self.address, first, notify, self._visitor)


class Connection(RemoteConnection):
    """For a player at their own computer."""

    def __init__(self, home: Path, deliver: Callable[[Input], None]) -> None:
        super().__init__(Sockets(), home, deliver)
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

    async def _server_for(self, connect: Connect) -> str:
        return connect.server if connect.hosting == "no" else await self._host(connect.hosting)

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
