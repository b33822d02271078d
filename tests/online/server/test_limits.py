"""Each limit refuses the one who oversteps it, and play goes on elsewhere."""

import asyncio
import json
import socket
from contextlib import AsyncExitStack, suppress
from ipaddress import ip_network
from random import Random

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.online.harness import (
    REPLIES,
    Player,
    any_play,
    ask,
    connect,
    gather_table,
    serving,
    start_game,
)
from voicegame.online import refusals
from voicegame.online.limits import Allowance, Limits, Pace
from voicegame.online.server.address_limits import client_address
from voicegame_models import messages as m

HOST = m.Host(name="Zed")
LOOPBACK = [ip_network("127.0.0.1")]


async def replies_until_closed(connection):
    replies = []
    with suppress(ConnectionClosed):
        async for frame in connection:
            replies.append(REPLIES.validate_json(frame))
    return replies


def test_ten_messages_a_second_are_always_allowed():
    rate = Limits().messages_per_second
    allowance = Allowance(rate, rate, now=0)
    assert all(allowance.spend(tenths / 10) for tenths in range(10_000))
    assert not all(allowance.spend(1000) for _ in range(rate + 1))


@pytest.mark.parametrize(
    ("peer", "forwarded", "address"),
    [
        ("192.0.2.1", ["198.51.100.1"], "192.0.2.1"),
        ("127.0.0.1", ["203.0.113.1, 198.51.100.1"], "198.51.100.1"),
        ("127.0.0.1", ["198.51.100.1:4711"], "198.51.100.1"),
        ("127.0.0.1", ["198.51.100.1, 127.0.0.1:80"], "198.51.100.1"),
        ("127.0.0.1", ["[2001:db8::7]:4711"], "2001:db8::/64"),
        ("127.0.0.1", ["[2001:db8::7]"], "2001:db8::/64"),
        ("127.0.0.1", ["2001:db8::7"], "2001:db8::/64"),
        ("127.0.0.1", ["nonsense"], "127.0.0.1"),
        ("2001:db8::1:2:3:4", [], "2001:db8::/64"),
        ("::ffff:192.0.2.1", [], "192.0.2.1"),
    ],
)
def test_whose_address_counts(peer, forwarded, address):
    assert client_address(peer, forwarded, LOOPBACK) == address


async def test_six_friends_behind_one_address_fit_the_defaults(tmp_path):
    async with serving(tmp_path, Limits()) as url:
        players = await start_game(*[url] * 6)
        for player in players:
            for number in range(10):
                player.send(m.SendChat(text=f"{number} " + "語" * 190))
        for _ in range(60):
            await players[0].next(m.Chat)


async def test_wrong_codes_stop_joining_but_not_rejoining_or_other_addresses(tmp_path):
    async with serving(tmp_path, Limits(wrong_codes=2), proxies=LOOPBACK) as url:
        [ann] = await gather_table(url)
        right, wrong = m.Join(code=ann.welcome.code, name="Ben"), m.Join(code="no", name="Ben")
        answers = [await ask(url, join) for join in (wrong, wrong, wrong, right)]
        assert answers == [refusals.NO_TABLE] * 2 + [refusals.WRONG_CODES] * 2
        assert await ask(url, m.Rejoin(code=right.code, secret="")) == refusals.NO_SEAT
        elsewhere = await ask(url, right, additional_headers={"X-Forwarded-For": "192.0.2.1"})
        back = await ask(url, m.Rejoin(code=right.code, secret=ann.welcome.secret))
        assert (elsewhere.name, back.name) == ("Ben", "Ann")


@pytest.mark.parametrize(
    ("limit", "refusal"),
    [
        ("tables", refusals.SERVER_FULL),
        ("tables_per_address", refusals.TOO_MANY_TABLES),
        ("connections", refusals.BUSY),
        ("connections_per_address", refusals.BUSY),
    ],
)
async def test_counts_are_limited_and_freed(tmp_path, limit, refusal):
    async with serving(tmp_path, Limits(**{limit: 3})) as url:
        hosts = [(await gather_table(url))[0] for _ in range(3)]
        assert await Player(url, HOST).next(m.Refused) == refusal
        hosts[0].send(m.Leave())
        await hosts[0].link.close()
        assert isinstance(await ask(url, HOST), m.Welcome)


async def test_tables_that_nobody_attends_give_way_to_new_ones(tmp_path):
    async with serving(tmp_path, Limits(tables_per_address=3)) as url:
        friends = await start_game(url, url)
        for friend in friends:
            await friend.link.close()
        for _ in range(25):
            [ann] = await gather_table(url)
            await ann.link.close()
        for kept in friends[1], ann:
            seat = m.Rejoin(code=kept.welcome.code, secret=kept.welcome.secret)
            assert await ask(url, seat) == kept.welcome


@pytest.mark.parametrize(("proxies", "hints"), [([], 1), (LOOPBACK, 0)])
async def test_an_untrusted_proxy_is_pointed_out_once(tmp_path, caplog, proxies, hints):
    async with serving(tmp_path, proxies=proxies) as url:
        for _ in range(3):
            await ask(url, HOST, additional_headers={"X-Forwarded-For": "192.0.2.1"})
    assert caplog.text.count("--trusted-proxy") == hints


async def test_sockets_that_say_nothing_are_closed(tmp_path):
    async with serving(tmp_path, pace=Pace(opening=2)) as url, connect(url) as idle:
        reader, writer = await asyncio.open_connection(*idle.remote_address)
        assert await replies_until_closed(idle) == []
        with suppress(ConnectionError):
            await reader.read()
        writer.close()


async def test_an_oversized_message_closes_its_connection(tmp_path):
    async with serving(tmp_path, Limits()) as url:
        for size in 8193, 1_000_000:
            async with connect(url) as connection:
                with suppress(ConnectionClosed):
                    await connection.send("x" * size)
                await connection.wait_closed()
                assert connection.close_code == 1009


@pytest.mark.parametrize("with_pings", [False, True])
async def test_a_flood_is_refused_and_touches_no_other_table(tmp_path, with_pings):
    async with serving(tmp_path, Limits()) as url, connect(url) as flooder:
        ann, ben = await start_game(url, url)
        await flooder.send(HOST.model_dump_json())
        replies = asyncio.create_task(replies_until_closed(flooder))
        with suppress(ConnectionClosed):
            for number in range(3000):
                if with_pings:
                    await flooder.ping(f"{number:120}")
                else:
                    await flooder.send(m.Ready(game=0, revision=0).model_dump_json())
        mover = (ann, ben)[ann.update.view.turn]
        mover.send(any_play(mover.update))
        assert (await ann.next(m.Update)).view.revision == 1
        assert (await replies)[-1] == refusals.FLOOD


async def test_a_listener_who_stops_reading_is_dropped_and_holds_up_nobody(tmp_path):
    async with serving(tmp_path) as url, AsyncExitStack() as stack:
        [ann] = await gather_table(url)
        narrow = stack.enter_context(socket.socket())
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        narrow.connect(("127.0.0.1", int(url.rsplit(":", 1)[1])))
        slow = await connect(url, sock=narrow, ping_interval=None)
        stack.callback(slow.transport.abort)
        await slow.send(m.Join(code=ann.welcome.code, name="Slow").model_dump_json())
        await slow.recv()
        slow.transport.pause_reading()
        slow.transport.set_protocol(asyncio.Protocol())
        for _ in range(200):
            for _ in range(100):
                ann.send(m.SendChat(text="🂡" * 200))
            for _ in range(100):
                await ann.next(m.Chat)
            if m.NoticeKind.DROPPED in [notice.kind for notice in ann.all(m.Notice)]:
                return
        pytest.fail("the outbox grew without limit")


async def test_browsers_are_refused_unless_allowed(tmp_path):
    async with serving(tmp_path, origins=["https://friend.example"]) as url:
        with pytest.raises(InvalidStatus, match="403"):
            await ask(url, HOST, origin="https://stranger.example")
        assert isinstance(await ask(url, HOST, origin="https://friend.example"), m.Welcome)


async def test_a_bad_opening_is_explained(tmp_path):
    async with serving(tmp_path) as url:
        assert await ask(url, '{"type": "host", "name": "A", "version": 2}') == refusals.VERSION
        assert await ask(url, '{"type": "host", "name": "!!"}') == refusals.BAD_NAME
        assert await ask(url, HOST, subprotocols=None) == refusals.VERSION
        assert await ask(url, m.Start()) == refusals.NOT_SEATED


async def test_names_and_chat_arrive_as_plain_text(tmp_path):
    async with serving(tmp_path) as url, connect(url) as raw:
        [ann] = await gather_table(url)
        await raw.send(json.dumps({"type": "join", "code": ann.welcome.code, "name": "मीरा.\x1b"}))
        await raw.send(json.dumps({"type": "send-chat", "text": "hi\n<rate>\u202e[[x]]"}))
        await raw.recv()
        assert await ann.next(m.Chat) == m.Chat(name="मीरा", text="hi rate x")


ODD_VALUES = [None, True, -1, 10**30, 1e308, "", "\0", "\ud800", "x" * 300, [], {}, [[]], ["AS"]]


def mangled(request, chance):
    text = request.model_dump_json()
    fields, place = json.loads(text), chance.randrange(len(text))
    key = chance.choice([key for key in fields if key != "version"])
    return chance.choice(
        [
            text,  # Well formed, but out of place.
            text[:place],
            text[:place] + chr(chance.randrange(256)) + text[place + 1 :],
            chance.randbytes(chance.randrange(100)),
            "[" * 2000,
            json.dumps(chance.choice(ODD_VALUES)),
            json.dumps(fields | {"extra": 1}),
            json.dumps({name: value for name, value in fields.items() if name != key}),
            *[json.dumps(fields | {key: chance.choice(ODD_VALUES)})] * 5,
        ]
    )


async def test_seeded_malformed_messages_harm_nobody(tmp_path, caplog):
    chance, reasons = Random(99), set()
    limits = Limits(messages_per_second=10_000, connections_per_address=1000, wrong_codes=1000)
    async with serving(tmp_path, limits) as url:
        ann, ben = await start_game(url, url)
        code, before = ann.welcome.code, ann.update
        requests = [
            *[HOST, m.Join(code=code, name="Zed"), m.Rejoin(code=code, secret="s"), m.Start()],
            *[m.Configure(options=m.TableOptions()), m.AddBot(level="easy"), m.Remove(name="Ann")],
            *[any_play(before), m.Ready(game=1, revision=0), m.MoreTime(), m.SendChat(text="hi")],
            *[
                m.FindGame(name="Zed"),
                m.ListTables(),
                m.Watch(),
                m.Willing(),
                m.Lock(),
                m.EndGame(),
            ],
            *[m.OpenToAll(), m.HandOver(name="Zed"), m.SeatToBot(name="Ann")],
        ]
        for _ in range(150):
            async with connect(url) as connection:
                with suppress(ConnectionClosed):
                    for opening in chance.choice([[], requests[:1], requests[1:2]]):
                        await connection.send(opening.model_dump_json())
                    for frame in [mangled(chance.choice(requests), chance) for _ in range(15)]:
                        await connection.send(frame)
                    await connection.send(m.Leave().model_dump_json())
                replies = await replies_until_closed(connection)
                reasons |= {reply.reason for reply in replies if isinstance(reply, m.Refused)}
        assert ann.update == before
        ann.play_on()
        ben.play_on()
        await ann.game_over()
    assert {"malformed", "not-host"} <= reasons
    assert "fault" not in reasons
    assert not caplog.records
