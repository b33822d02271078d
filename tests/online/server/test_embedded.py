"""The in-process server, and finding it by its code. Discovery stays on loopback."""

import asyncio
import socket
from contextlib import asynccontextmanager

import pytest
from zeroconf.asyncio import AsyncServiceInfo, AsyncZeroconf

from tests.online.harness import SHORT_GAME, Player, gather_table, until
from voicegame.online import discovery
from voicegame.online.client import link as client
from voicegame.online.server import embedded
from voicegame.online.server.embedded import EmbeddedServer
from voicegame_models import messages as m
from voicegame_models.phrase import Phrase, PhrasedError


@pytest.fixture(autouse=True)
def private_port(monkeypatch):
    """Tests that run side by side must not meet on the real default port."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        monkeypatch.setattr(embedded, "DEFAULT_PORT", probe.getsockname()[1])


@asynccontextmanager
async def hosted(home, open_to_network=True):
    server = EmbeddedServer(home)
    url = await server.start(open_to_network)
    try:
        yield server, url
    finally:
        await server.close()


async def test_a_friend_finds_the_table_by_code_and_again_on_another_port(tmp_path, monkeypatch):
    monkeypatch.setattr(client, "SEARCH_SECONDS", 30)
    async with hosted(tmp_path / "neighbour") as (neighbour, url):
        await neighbour.advertise((await gather_table(url))[0].welcome.code)
        async with hosted(tmp_path) as (server, url):
            [ann] = await gather_table(url, options=SHORT_GAME)
            code = ann.welcome.code
            await server.advertise(code)
            ben = Player(None, m.Join(code=code.title(), name="Ben"))
            await ben.next(m.Welcome)
            assert ben.link.server == url
            ann.send(m.Start())
            before = await ben.next(m.Update)
            await ann.link.close()
        with socket.create_server(("127.0.0.1", int(url.rsplit(":", 1)[1]))):
            server = EmbeddedServer(tmp_path)
            new_url = await server.start(True)
        try:
            await server.advertise(code)
            assert (await ben.next(m.Update)).view == before.view
            assert ben.link.server == new_url != url
        finally:
            await ben.link.close()
            await server.close()


async def test_a_restarted_host_keeps_the_port_that_friends_were_given(tmp_path):
    with socket.create_server(("127.0.0.1", embedded.DEFAULT_PORT)):
        async with hosted(tmp_path) as (server, url):
            _, ben = await gather_table(url, "{}, port {}".format(*server.address))
    async with hosted(tmp_path) as (_, again):
        assert again == url
        await ben.next(m.LinkChanged, state="restored")


async def test_the_server_is_needed_until_the_last_guest_leaves(tmp_path):
    async with hosted(tmp_path) as (server, url):
        [ann] = await gather_table(url)
        assert not server.has_guests
        ben = Player(url, m.Join(code=ann.welcome.code, name="Ben"))
        await ben.next(m.Welcome)
        ann.send(m.Leave())
        await ben.next(m.Lobby, host="Ben")
        assert server.has_guests
        waiting = asyncio.create_task(server.wait_until_empty())
        await ben.link.close()
        await until(lambda: not server.has_guests)
        ben = Player(url, m.Rejoin(code=ben.welcome.code, secret=ben.welcome.secret))
        await asyncio.sleep(2 * embedded.POLL_SECONDS)
        await ben.next(m.Welcome)
        assert not waiting.done()
        ben.send(m.Leave())
        await waiting


async def test_a_copied_advertisement_lures_nobody(monkeypatch):
    monkeypatch.setattr(client, "SEARCH_SECONDS", 2)
    code, visits = "penguin volcano trumpet", []
    genuine = await discovery.advertisement(code, ["127.0.0.1"], 1)
    assert not any(word in f"{genuine.name} {genuine.text}" for word in code.split())
    impostor = await asyncio.start_server(lambda *ends: visits.append(ends), "127.0.0.1", 0)
    copy = AsyncServiceInfo(
        discovery.SERVICE,
        genuine.name,
        port=impostor.sockets[0].getsockname()[1],
        properties=genuine.properties,
        server=genuine.server,
        parsed_addresses=["127.0.0.1"],
    )
    async with impostor, AsyncZeroconf(["127.0.0.1"]) as zeroconf:
        await zeroconf.async_register_service(copy, cooperating_responders=True)
        change = await Player(None, m.Join(code=code, name="Ben")).next(m.LinkChanged)
    assert (change.state, change.phrase, visits) == ("failed", Phrase("network-not-found"), [])


async def test_a_damaged_file_is_set_aside_and_a_second_host_is_told(tmp_path):
    (tmp_path / "hosted.sqlite3").write_text("not a database " * 100)
    async with hosted(tmp_path, open_to_network=False) as (_, url):
        await gather_table(url, url)
        with pytest.raises(PhrasedError, match="in-use"):
            await EmbeddedServer(tmp_path).start(False)
    assert (tmp_path / "hosted.damaged").exists()
