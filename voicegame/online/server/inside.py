"""A link to a table from inside the server's own process, for a visitor of its pages."""

import asyncio
import time
from collections.abc import Callable

from voicegame.online import refusals
from voicegame.online.server.address_limits import message_allowance
from voicegame.online.server.table_server import TableServer
from voicegame_models.messages import FirstRequest, ListTables, Refused, Reply, Request, TableList


class InsideLink:
    """Behaves as a `ServerLink` does, under the limits of the visitor's own address."""

    def __init__(
        self,
        server: TableServer,
        address: str,
        opening: FirstRequest,
        notify: Callable[[Reply], None],
        visitor: str = "",
    ) -> None:
        self.address, self.visitor = address, visitor
        self.extended_rules = True
        self._server, self._opening, self._notify = server, opening, notify
        self._messages = message_allowance(server.settings.limits, time.monotonic())
        self._admitted = self._closed = False

    def start(self) -> None:
        self._admitted = self._server.admit(self)
        if self._admitted:
            self.send(self._opening)

    def send(self, request: Request) -> None:
        if not self._admitted:
            self.deliver(refusals.CUT_OFF)
        elif self._messages.spend(time.monotonic()):
            self._server.hub.receive(self, request)
        else:
            self.deliver(refusals.TOO_FAST)

    async def close(self) -> None:
        self._closed = True
        self._release()

    def deliver(self, reply: Reply) -> None:
        asyncio.get_running_loop().call_soon(self._report, reply)
        answered = isinstance(reply, TableList) and isinstance(self._opening, ListTables)
        if answered or (isinstance(reply, Refused) and reply.final):
            self.hang_up()

    def hang_up(self) -> None:
        asyncio.get_running_loop().call_soon(self._release)

    def _report(self, reply: Reply) -> None:
        if not self._closed:
            self._notify(reply)

    def _release(self) -> None:
        if self._admitted:
            self._admitted = False
            self._server.release(self)
