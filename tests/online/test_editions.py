"""This version against the released one, each way round, with the released one as a process."""

import asyncio
import sys
from contextlib import ExitStack

import pytest

from tests.online.harness import SHORT_GAME, Player, gather_table, serving, until
from tests.support.program import Running, cards_in, with_choice
from tests.support.released import unpack_release
from voicegame.online import refusals
from voicegame_models import messages as m
from voicegame_models.codes import code_digits, normalize_code
from voicegame_models.game import Rules
from voicegame_models.rule_set import built_in

CLASSIC = m.TableOptions(rules=Rules(tokens=3, rule_set=built_in("classic")))


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    return unpack_release(tmp_path_factory.mktemp("release"))


@pytest.fixture
def released(release, tmp_path):
    def start(home, *arguments):
        # -P keeps the present folder, which holds this version, off the path.
        start = [sys.executable, "-P", "-m", "voicegame", *map(str, arguments)]
        return stack.enter_context(Running(tmp_path / home, start=start, PYTHONPATH=release))

    with ExitStack() as stack:
        yield start


def join(released, url, host, name):
    options = ("--server", url, "--name", name, "--no-mic", "--output", "text")
    return released(name, "join", host.welcome.code, *options)


async def hears(game, pattern):
    return await asyncio.to_thread(game.expect, pattern)


async def test_a_released_client_plays_among_the_new_features(released, tmp_path):
    async with serving(tmp_path) as url:
        ann, ben = await gather_table(url, url)
        old = join(released, url, ann, "Old")
        await hears(old, "Waiting for Ann")
        ann.send(m.Configure(options=CLASSIC))
        assert await ann.next(m.Refused) == refusals.OLDER_PLAYER
        for request in m.Willing(), m.Watch(), m.SendChat(text="good luck"):
            ben.send(request)
        await hears(old, 'Chat from Ben: "good luck"')
        for request in m.Lock(), m.OpenToAll(), m.Start():
            ann.send(request)
        ann.play_on()
        await hears(old, "Your turn")
        ann.autoplay = False
        ann.send(m.SeatToBot(name="Old"))
        await hears(old, "The host gave your seat to a bot")
        old.type("say hello")
        await ann.next(m.Notice, kind=m.NoticeKind.DEALT_IN)
        ann.send(m.EndGame())
        await hears(old, "The host has ended the game")
        ann.autoplay = True
        ann.send(m.Start())
        await hears(old, "The game begins")
        while (turn := await hears(old, r"Your turn\.(.*)\n|the game!"))[1]:
            old.type(with_choice(cards_in(turn[1])[0]))
        await until(lambda: ann.all(m.Lobby)[-1].company.finished == 1)
        assert "cannot read" not in old.output


async def test_a_released_client_is_refused_at_other_rules_and_never_shown_them(released, tmp_path):
    async with serving(tmp_path) as url:
        ann, ben = await gather_table(url, url, options=CLASSIC)
        old = join(released, url, ann, "Old")
        await hears(old, "That table plays rules that your version of the game lacks")
        ann.autoplay = ben.autoplay = True
        ann.send(m.Start())
        await ann.game_over()
        ann.send(m.Configure(options=SHORT_GAME))
        await ann.next(m.Lobby, options=SHORT_GAME)
        old.type(f"join {ann.welcome.code}")
        await hears(old, "Waiting for Ann")
        ann.send(m.Start())
        await hears(old, "The game begins")


async def test_this_client_plays_on_a_released_server_and_says_what_it_lacks(released, tmp_path):
    options = ("--port", 0, "--bot-pause", 0, "--max-messages-per-second", 999)
    server = released("server", "serve", *options)
    url = (await hears(server, r"ws://[\d.]+:\d+"))[0]
    for opening, reason in [
        (m.ListTables(), "older-server"),
        (m.FindGame(name="Ann"), "older-server"),
        (m.Host(name="Ann", options=CLASSIC), "older-server-rules"),
    ]:
        await Player(url, opening).next(m.Refused, reason=reason, final=True)
    [ann] = await gather_table(url)
    assert (await ann.next(m.Lobby)).company is None
    ben = Player(url, m.Join(code=normalize_code(code_digits(ann.welcome.code)), name="Ben"), True)
    await ben.next(m.Welcome)
    ann.send(m.Lock())
    ann.send(m.Configure(options=CLASSIC))
    ann.send(m.Start())
    ann.play_on()
    await ann.game_over()
    assert ann.all(m.Refused) == [refusals.OLDER_SERVER, refusals.OLDER_SERVER_RULES]

    server.process.kill()
    server.process.wait()
    async with serving(tmp_path / "server") as url:
        back = Player(url, m.Rejoin(code=ann.welcome.code, secret=ann.welcome.secret))
        assert (await back.next(m.Update)).view == ann.update.view


def test_the_program_hosts_baazi_on_a_released_server_and_says_why(released, tmp_path):
    url = released("server", "serve", "--port", 0).expect(r"ws://[\d.]+:\d+")[0]
    options = ("--server", url, "--name", "Ann", "--no-mic", "--output", "text")
    with Running(tmp_path / "Ann", "host", "--rules", "classic", *options) as ann:
        ann.expect(r"older version, and plays only Baazi rules\.\nTable code")
        ann.type("open the table")
        ann.expect("older version, and cannot do that")
        ann.type("add a bot")
        ann.type("start")
        ann.expect("Your turn")
