"""This version against released ones, which run as processes."""

import asyncio
import sys
from contextlib import ExitStack
from functools import cache

import pytest

from tests.online.harness import Player, gather_table, serving, until
from tests.support.program import Running, cards_in, with_choice
from tests.support.released import FIRST_RELEASE, LAST_RELEASE, unpack_release
from voicegame.online import refusals
from voicegame.online.client import link
from voicegame_models import messages as m


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    return cache(lambda commit: unpack_release(tmp_path_factory.mktemp(commit), commit))


@pytest.fixture
def released(unpacked, tmp_path):
    def start(home, *arguments, commit=LAST_RELEASE):
        # -P keeps the present folder, which holds this version, off the path.
        start = [sys.executable, "-P", "-m", "voicegame", *map(str, arguments)]
        running = Running(tmp_path / home, start=start, PYTHONPATH=unpacked(commit))
        return stack.enter_context(running)

    with ExitStack() as stack:
        yield start


def join(released, url, host, **how):
    options = ("--server", url, "--name", "Old", "--no-mic", "--output", "text")
    return released("Old", "join", host.welcome.code, *options, **how)


async def hears(game, pattern):
    return await asyncio.to_thread(game.expect, pattern)


async def test_the_last_release_plays_at_this_server(released, tmp_path):
    async with serving(tmp_path) as url:
        ann, ben = await gather_table(url, url)
        old = join(released, url, ann)
        await hears(old, "Waiting for Ann")
        for request in m.Willing(), m.Watch(), m.SendChat(text="good luck"):
            ben.send(request)
        await hears(old, 'Chat from Ben: "good luck"')
        ann.autoplay = True
        for request in m.Lock(), m.OpenToAll(), m.Start():
            ann.send(request)
        while (turn := await hears(old, r"Your turn\.(.*)\n|the game!"))[1]:
            old.type(with_choice(cards_in(turn[1])[0]))
        await until(lambda: ann.all(m.Lobby)[-1].company.finished == 1)
        assert "cannot read" not in old.output


async def test_the_first_release_is_told_to_update_and_takes_no_seat(released, tmp_path):
    async with serving(tmp_path) as url:
        [ann] = await gather_table(url)
        await hears(join(released, url, ann, commit=FIRST_RELEASE), "versions. Update the older")
        assert not ann.all(m.Notice)


async def test_a_server_of_the_first_release_is_called_a_different_version(released):
    server = released("server", "serve", "--port", 0, commit=FIRST_RELEASE)
    url = (await hears(server, r"ws://[\d.]+:\d+"))[0]
    assert await Player(url, m.Host(name="Ann")).next(m.Refused) == refusals.VERSION


async def test_this_client_plays_at_the_last_release_whose_tables_then_open_here(
    released, tmp_path, monkeypatch
):
    monkeypatch.setattr(link, "QUIET_SECONDS", 1)
    options = ("--port", 0, "--bot-pause", 0, "--max-messages-per-second", 999)
    server = released("server", "serve", *options)
    url = (await hears(server, r"ws://[\d.]+:\d+"))[0]
    ann, ben = await gather_table(url, url)
    await asyncio.sleep(1.2)  # For a greeting, which that server does not know.
    ann.autoplay = ben.autoplay = True
    ann.send(m.Start())
    await ann.game_over()
    assert not ann.all(m.Refused)

    server.process.kill()
    server.process.wait()
    async with serving(tmp_path / "server") as url:
        back = Player(url, m.Rejoin(code=ann.welcome.code, secret=ann.welcome.secret))
        assert (await back.next(m.Update)).view == ann.update.view
