"""This version against released ones, which run as processes."""

import asyncio
import os
import subprocess
import sys
from contextlib import ExitStack
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.engine.generated_rules import rule_sets
from tests.online.harness import FIVE_CARD, SHORT_GAME, Player, gather_table, serving, until
from tests.support.program import Running, cards_in, with_choice
from tests.support.released import FIRST_RELEASE, LAST_RELEASE, unpack_release
from voicegame.online import refusals
from voicegame.online.client import link
from voicegame_models import messages as m
from voicegame_models.game import Rules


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


def join(released, url, host, home="Old", **how):
    options = ("--server", url, "--name", "Old", "--no-mic", "--output", "text")
    return released(home, "join", host.welcome.code, *options, **how)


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


async def test_the_last_release_is_told_of_rules_beyond_it_and_is_never_sent_them(
    released, tmp_path
):
    async with serving(tmp_path) as url:
        ann, ben = await gather_table(url, url, options=FIVE_CARD)
        await hears(join(released, url, ann), "plays rules that your version of the game lacks")
        ann.autoplay = ben.autoplay = True
        ann.send(m.Start())
        await ann.game_over()
        ann.send(m.Configure(options=SHORT_GAME))
        await ann.next(m.Lobby, options=SHORT_GAME)

        old = join(released, url, ann, home="again")
        await hears(old, "Waiting for Ann")
        ann.send(m.Configure(options=FIVE_CARD))
        assert await ann.next(m.Refused) == refusals.OLDER_PLAYER
        ann.send(m.Start())
        await hears(old, r"Your turn\.")
        assert "cannot read" not in old.output


READ_RULES = """
import sys
from voicegame_models.game import Rules
for line in sys.stdin:
    try:
        print(Rules.model_validate_json(line).model_dump_json(), flush=True)
    except ValueError:
        print(flush=True)
"""


def test_the_last_release_reads_just_the_rules_that_are_not_extended(unpacked):
    environment = os.environ | {"PYTHONPATH": unpacked(LAST_RELEASE)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-Pc", READ_RULES], env=environment, **pipes) as old:

        @settings(max_examples=60, deadline=None, derandomize=True)
        @given(rule_sets, st.sampled_from([3, 6, 9, 12, 1, 20]))
        def check(rule_set, tokens):
            rules = Rules(rule_set=rule_set, tokens=tokens)
            print(written := rules.model_dump_json(), file=old.stdin, flush=True)
            assert old.stdout.readline().strip() == ("" if rules.is_extended else written)

        check()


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
    ann.send(m.Configure(options=FIVE_CARD))
    assert (await ann.next(m.Refused)).reason == "malformed"
    assert (
        await Player(url, m.Host(name="Cat", options=FIVE_CARD)).next(m.Refused) == refusals.VERSION
    )

    server.process.kill()
    server.process.wait()
    async with serving(tmp_path / "server") as url:
        back = Player(url, m.Rejoin(code=ann.welcome.code, secret=ann.welcome.secret))
        assert (await back.next(m.Update)).view == ann.update.view
