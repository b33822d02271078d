"""A site on the same port, links from inside, and a port that the system closes."""

import asyncio
import socket

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.online.harness import Player, ask, connect, gather_table, table_server, until
from voicegame.online import refusals
from voicegame.online.limits import Limits
from voicegame.online.resets import is_peer_reset
from voicegame.online.server.inside import InsideLink
from voicegame_models import messages as m

HOST = m.Host(name="Zed")


class Echo:
    path = "/echo"

    def answer(self, connection, request):
        return None if request.path == self.path else connection.respond(200, "a page")

    async def converse(self, connection, address):
        async for frame in connection:
            await connection.send(f"{address} {len(frame)}")

    async def close(self):
        pass


async def test_a_site_shares_the_port_and_tables_keep_their_own_limits(tmp_path):
    async with table_server(tmp_path, Limits(), site=Echo()) as (_, url):
        async with connect(f"{url}/echo", origin="https://page.example") as visit:
            for _ in range(30):
                await visit.send(bytes(16_000))
                assert await visit.recv() == "127.0.0.1 16000"
            with pytest.raises(ConnectionClosed):
                for _ in range(10_000):
                    await visit.send(bytes(16_000))
                    await visit.recv()
        reader, writer = await asyncio.open_connection(*url[5:].split(":"))
        writer.write(b"GET / HTTP/1.1\r\nHost: test\r\n\r\n")
        assert (await reader.read()).endswith(b"a page")
        writer.close()
        with pytest.raises(InvalidStatus, match="403"):
            await ask(url, HOST, origin="https://page.example")
        async with connect(url) as connection:
            await connection.send("x" * 8193)
            await connection.wait_closed()
        assert connection.close_code == 1009


async def test_a_visitor_sits_beside_a_terminal_under_their_own_address(tmp_path):
    async with table_server(tmp_path, Limits(tables_per_address=1)) as (server, url):

        def visitor(address, opening):
            return Player(address, opening, link=lambda *parts: InsideLink(server, *parts))

        ann = visitor("192.0.2.1", m.Host(name="Ann"))
        ben = Player(url, m.Join(code=(await ann.next(m.Welcome)).code, name="Ben"))
        await ann.next(m.Notice, name="Ben")
        assert await visitor("192.0.2.1", HOST).next(m.Refused) == refusals.TOO_MANY_TABLES
        await visitor("192.0.2.2", HOST).next(m.Welcome)
        for _ in range(60):
            ann.send(m.SendChat(text="hi"))
        assert await ann.next(m.Refused) == refusals.TOO_FAST
        await ann.link.close()
        await ben.next(m.Notice, kind=m.NoticeKind.DROPPED)


async def test_a_port_that_the_system_closed_is_opened_again(tmp_path, caplog):
    async with table_server(tmp_path) as (server, url):
        [ann] = await gather_table(url)
        server.ports.servers[0].server.close()
        await until(lambda: "opened again" in caplog.text)
        await Player(url, m.Join(code=ann.welcome.code, name="Ben")).next(m.Welcome)
        await ann.next(m.Notice, name="Ben")


def test_what_windows_reports_of_a_reset_is_no_fault():
    """The closing of a real proactor transport, whose socket's shutdown fails as on Windows."""
    from asyncio.proactor_events import _ProactorBasePipeTransport

    class Reset(socket.socket):
        def shutdown(self, how):
            raise ConnectionResetError(10054, "forcibly closed")

    async def reports():
        loop, seen = asyncio.get_running_loop(), []
        loop.set_exception_handler(lambda _, context: seen.append(context))
        with Reset() as reset:
            _ProactorBasePipeTransport(loop, reset, asyncio.Protocol()).close()
            loop.call_soon(open, "")
            await until(lambda: len(seen) == 2)
        return seen

    assert list(map(is_peer_reset, asyncio.run(reports()))) == [True, False]
