import asyncio
import socket
import subprocess
import sys

import pytest
from websockets.asyncio.server import serve

from tests.online.harness import Player, Wire, any_play, gather_table, serving, start_game, until
from voicegame.online import refusals
from voicegame.online.client import link
from voicegame.online.client.link import link_failure
from voicegame.online.limits import Pace
from voicegame_models import messages as m
from voicegame_models.events import GameStarted, Played
from voicegame_models.game import Level
from voicegame_models.phrase import Phrase

pytestmark = pytest.mark.usefixtures("quick_retries")


@pytest.mark.parametrize("seats", [2, 6])
async def test_a_game_and_a_rematch(tmp_path, seats):
    async with serving(tmp_path) as url:
        players = await gather_table(*[url] * seats)
        for player in players:
            player.play_on()
        for game in 1, 2:
            players[0].send(m.Start())
            for player in players:
                assert type((await player.next(m.Update, game=game)).events[0]) is GameStarted
                await player.game_over()
    for player in players:
        assert [type(news) for news in player.heard[:2]] == [m.Welcome, m.Lobby]
        assert player.events(Played) == players[0].events(Played)
        assert not player.all(m.Refused)


async def test_bots_of_every_level_finish_a_game(tmp_path, caplog):
    async with serving(tmp_path) as url:
        [ann] = await gather_table(url)
        for level in Level.EASY, Level.MEDIUM, Level.HARD:
            ann.send(m.AddBot(level=level))
        ann.play_on()
        ann.send(m.Start())
        await ann.game_over()
    assert {play.seat for play in ann.events(Played)} == {0, 1, 2, 3}
    assert not caplog.records


async def test_a_code_in_any_case_joins_and_a_proxy_is_passed_by(tmp_path, monkeypatch):
    async with serving(tmp_path) as url, Wire(url) as proxy:
        proxy.down = True
        monkeypatch.setenv("ws_proxy", proxy.url.replace("ws:", "http:"))
        monkeypatch.setenv("no_proxy", "")
        [ann] = await gather_table(url)
        code = ann.welcome.code.upper().replace(" ", "-")
        ben = Player(url.removeprefix("ws://"), m.Join(code=code, name="Ben"))
        assert (await ben.next(m.Welcome)).code == ann.welcome.code
        assert ben.link.server == url


async def test_a_request_while_cut_off_is_refused_and_never_sent(tmp_path):
    async with serving(tmp_path) as url, Wire(url) as wire:
        ann, ben = await start_game(url, wire.url)
        wire.down = True
        wire.cut()
        await ben.next(m.LinkChanged, state="lost")
        ben.send(m.SendChat(text="early"))
        assert await ben.next(m.Refused) == refusals.CUT_OFF
        await asyncio.sleep(0.2)
        wire.down = False
        await ben.next(m.Update, catch_up=True)
        ben.send(m.SendChat(text="late"))
        assert (await ann.next(m.Chat)).text == "late"
        assert [change.state for change in ben.all(m.LinkChanged)] == ["lost", "restored"]


async def test_a_silent_link_is_noticed_and_a_lost_acknowledgement_made_good(tmp_path, monkeypatch):
    monkeypatch.setattr(link, "QUIET_SECONDS", 0.5)
    async with serving(tmp_path) as url, Wire(url) as first, Wire(url) as second:
        players = await start_game(first.url, second.url)
        turn = players[0].update.view.turn
        mover, wire = players[turn], (first, second)[turn]
        wire.loses = {"replies"}
        mover.send(any_play(mover.update))
        await mover.next(m.LinkChanged, state="lost")
        wire.loses = set()
        await mover.next(m.Update, catch_up=True)
        assert [play.seat for play in mover.events(Played)] == [turn]


async def test_a_quiet_link_stays_up_and_the_movers_ready_starts_the_timer(tmp_path, monkeypatch):
    monkeypatch.setattr(link, "QUIET_SECONDS", 1)
    async with serving(tmp_path, pace=Pace(narration=3600)) as url:
        players = await start_game(url, url, options=m.TableOptions(turn_seconds=3))
        for player in players:
            player.send(m.Ready(game=1, revision=0))
        waiter = players[1 - players[0].update.view.turn]
        await waiter.next(m.Notice, kind=m.NoticeKind.TIME_UP)
        assert (await waiter.next(m.Update)).view.revision == 1
        assert not waiter.all(m.LinkChanged)


async def test_a_join_whose_welcome_was_lost_takes_one_seat(tmp_path):
    async with serving(tmp_path) as url:
        [ann] = await gather_table(url)
        join = m.Join(code=ann.welcome.code, name="Ben", secret="s" * 32)
        first = Player(url, join)
        await first.next(m.Welcome)
        lobby = await Player(url, join).next(m.Lobby)
        assert [member.name for member in lobby.members] == ["Ann", "Ben"]
        assert await first.next(m.Refused) == refusals.REPLACED


async def test_closing_keeps_the_seat_and_leaving_gives_it_up(tmp_path):
    async with serving(tmp_path) as url:
        ann, ben = await start_game(url, url)
        rejoin = m.Rejoin(code=ben.welcome.code, secret=ben.welcome.secret, game=1)
        await ben.link.close()
        await ann.next(m.Notice, kind=m.NoticeKind.DROPPED)
        again = Player(url, rejoin)
        update = await again.next(m.Update)
        assert (update.view, update.events) == (ben.update.view, ())
        again.send(m.Leave())
        await again.link.close()
        await ann.next(m.Notice, kind=m.NoticeKind.LEFT)
        assert await Player(url, rejoin).next(m.Refused) == refusals.NO_SEAT


async def test_failures_to_connect_are_explained():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        nobody = f"127.0.0.1:{unused.getsockname()[1]}"
        cases = {
            "a b": "That is not a server address",
            nobody: "did not answer",
            None: "needs a server",
        }
        for server, text in cases.items():
            change = await Player(server, m.Host(name="Ann")).next(m.LinkChanged)
            assert change == link_failure(change.phrase) and text in change.text
        resumed = Player(nobody, m.Rejoin(code="a", secret="b"))
        assert (await resumed.next(m.LinkChanged)).state == "lost"


@pytest.mark.parametrize("frame", ["{", '{"type": "chat", "version": 2}', b"\xff"])
async def test_nonsense_from_a_server_ends_the_link(frame):
    async def misbehave(connection):
        await connection.send(m.Welcome(code="a", secret="b", name="Ann").model_dump_json())
        await connection.send(frame)
        await connection.wait_closed()

    async with serve(misbehave, "127.0.0.1", 0, subprotocols=[m.SUBPROTOCOL]) as server:
        ann = Player(f"127.0.0.1:{server.sockets[0].getsockname()[1]}", m.Host(name="Ann"))
        await until(lambda: len(ann.heard) == 2)
        assert ann.heard[1] == link_failure(Phrase("network-unreadable"))


def test_the_link_needs_nothing_that_a_browser_lacks():
    code = (
        "import sys; sys.modules.update(dict.fromkeys(sys.argv[1:]));"
        "import voicegame.runtime.link_keeper"
    )
    lacking = ["ssl", "websockets", "zeroconf", "sqlite3", "multiprocessing", "certifi"]
    subprocess.run([sys.executable, "-c", code, *lacking], check=True)
