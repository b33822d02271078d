"""The page's share of the server's port."""

import threading
import webbrowser
from http import HTTPStatus
from pathlib import Path

from websockets.asyncio.server import ServerConnection
from websockets.http11 import Request, Response

from voicegame.online.server.table_server import TableServer
from voicegame.web.limits import VisitorLimits
from voicegame.web.serving import identity
from voicegame.web.serving.addresses import PageAddresses
from voicegame.web.serving.files import PageFiles
from voicegame.web.visiting.visits import Visits

_UNKNOWN_HOST = (
    "This server does not answer to that name. "
    "Its operator can allow the name with --allow-origin.\n"
)


class WebSite:
    path = "/visit"

    def __init__(
        self, server: TableServer, home: Path, limits: VisitorLimits, open_browser: bool
    ) -> None:
        self._addresses = PageAddresses(server.settings.origins, server.settings.tls is not None)
        self._files = PageFiles()
        self._visits = Visits(server, home, limits)
        self._open_browser = open_browser

    def answer(self, connection: ServerConnection, request: Request) -> Response | None:
        hosts = request.headers.get_all("Host")
        if len(hosts) != 1 or not self._addresses.knows_host(hosts[0]):
            return connection.respond(HTTPStatus.FORBIDDEN, _UNKNOWN_HOST)
        path = request.path.partition("?")[0]
        if path == identity.PATH:
            return identity.keep_secret(request)
        if path != self.path:
            return self._files.answer(request, hosts[0])
        origins = request.headers.get_all("Origin")
        if len(origins) != 1 or not self._addresses.allows_origin(origins[0], hosts[0]):
            return connection.respond(HTTPStatus.FORBIDDEN, "This origin is not allowed.\n")
        return None

    async def converse(self, connection: ServerConnection, address: str) -> None:
        assert connection.request
        link = self._addresses.for_friends(connection.request.headers["Origin"])
        await self._visits.converse(connection, address, link)

    def listening(self, addresses: list[tuple[str, int]]) -> None:
        self._addresses.listening(*addresses[0])
        print(*self._addresses.announcement(), sep="\n", flush=True)
        if self._open_browser:
            # A browser inside the terminal would not return until it was closed.
            opening = (self._addresses.here,)
            threading.Thread(target=webbrowser.open, args=opening, daemon=True).start()

    async def close(self) -> None:
        await self._visits.close()
