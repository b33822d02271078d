"""Servers, players and a breakable wire, all on loopback."""

import asyncio
import os
import signal
import sys
from contextlib import asynccontextmanager, suppress

from pydantic import TypeAdapter
from websockets.asyncio import client

from voicegame.online.client.link import ServerLink
from voicegame.online.client.sockets import Sockets
from voicegame.online.limits import Limits, Pace
from voicegame.online.server.storing.database import SqliteStore
from voicegame.online.server.table_server import ServerSettings, TableServer
from voicegame_engine.forecast import legal_moves
from voicegame_models.game import Rules
from voicegame_models.messages import (
    SUBPROTOCOL,
    Host,
    Join,
    Play,
    Reply,
    Start,
    TableOptions,
    Update,
    Welcome,
)
from voicegame_models.rule_set import built_in

PATIENCE = 60
SHORT_GAME = TableOptions(rules=Rules(tokens=3))
FIVE_CARD = TableOptions(rules=Rules(tokens=1, rule_set=built_in("five-card")))
UNHURRIED = Limits(messages_per_second=10_000)
REPLIES = TypeAdapter(Reply)
SERVE = ["-m", "voicegame", "serve"]


@asynccontextmanager
async def serving(*arguments, **options):
    async with table_server(*arguments, **options) as (_, url):
        yield url


@asynccontextmanager
async def table_server(home, limits=UNHURRIED, store=None, pace=None, site=None, **settings):
    store = store or SqliteStore(home / "server.sqlite3")
    server = TableServer(store, ServerSettings(limits, pace or Pace(bot_pause=0), **settings))
    server.site = site
    server.resume()
    [(_, port)] = await server.listen(["127.0.0.1"], 0)
    try:
        yield server, f"ws://127.0.0.1:{port}"
    finally:
        await server.close()


def _heed_hangups():
    """The tests themselves may be running under nohup."""
    signal.signal(signal.SIGHUP, signal.SIG_DFL)


@asynccontextmanager
async def server_process(home, *options, python=()):
    with (home / "log").open("a") as log:
        process = await asyncio.create_subprocess_exec(
            *[sys.executable, *python, *SERVE, "--port", "0", *map(str, options)],
            env={**os.environ, "NINETY_NINE_HOME": str(home)},
            stdout=asyncio.subprocess.PIPE,
            stderr=log,
            preexec_fn=_heed_hangups if os.name == "posix" else None,
        )
    try:
        line = await asyncio.wait_for(process.stdout.readline(), PATIENCE)
        process.url = line.decode().removeprefix("Listening on ").strip()
        yield process
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.communicate()


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():
            await asyncio.sleep(0.005)


def any_play(update):
    move = legal_moves(update.view)[0]
    return Play(game=update.game, revision=update.view.revision, move=move)


def connect(url, **options):
    """A bare socket that speaks the protocol."""
    return client.connect(url, **{"proxy": None, "subprotocols": [SUBPROTOCOL]} | options)


def new_link(server, opening, notify):
    """Each name has a program of its own."""
    return ServerLink(server, opening, notify, Sockets(), getattr(opening, "name", ""))


class Player:
    """A real link that keeps all that it is told. With `autoplay`, it answers each turn."""

    def __init__(self, server, opening, autoplay=False, link=new_link):
        self.heard, self.autoplay = [], autoplay
        self.update = self.welcome = None
        self._read = 0
        self.link = link(server, opening, self.hear)
        self.send = self.link.send
        self.link.start()

    def hear(self, news):
        self.heard.append(news)
        if isinstance(news, Welcome):
            self.welcome = news
        elif isinstance(news, Update):
            self.update = news
            if self.autoplay and news.view.to_move:
                self.send(any_play(news))

    async def next(self, kind, /, **fields):
        """The next unread message of this kind with these fields."""
        while True:
            await until(lambda: self._read < len(self.heard))
            news = self.heard[self._read]
            self._read += 1
            if isinstance(news, kind) and all(getattr(news, k) == v for k, v in fields.items()):
                return news

    def all(self, kind):
        return [news for news in self.heard if isinstance(news, kind)]

    def events(self, kind):
        return [e for update in self.all(Update) for e in update.events if isinstance(e, kind)]

    def play_on(self):
        self.autoplay = True
        if self.update and self.update.view.to_move:
            self.send(any_play(self.update))

    async def game_over(self):
        await until(lambda: self.update and self.update.view.winner is not None)


async def gather_table(*servers, options=SHORT_GAME, player=Player):
    """A player for each address, in seat order. The first is the host."""
    players = [player(servers[0], Host(name="Ann", options=options))]
    code = (await players[0].next(Welcome)).code
    for server, name in zip(servers[1:], ["Ben", "Cat", "Dev", "Eve", "Fay"], strict=False):
        players.append(player(server, Join(code=code, name=name)))
        await players[-1].next(Welcome)
    return players


async def start_game(*servers, **how):
    players = await gather_table(*servers, **how)
    players[0].send(Start())
    for player in players:
        await player.next(Update)
    return players


async def ask(url, request, **options):
    """The first reply to a request on a new connection."""
    async with connect(url, **options) as socket:
        await socket.send(request if isinstance(request, str) else request.model_dump_json())
        return REPLIES.validate_json(await socket.recv())


class Wire:
    """A TCP relay that can be cut, or made to lose what one side sends."""

    def __init__(self, target):
        self.target = target
        self.loses = set()  # "requests", "replies"
        self.down = False
        self._pipes = {}

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._relay, "127.0.0.1", 0, backlog=1024)
        self.url = f"ws://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self.down = True
        self._server.close()
        self.cut()
        await until(lambda: not self._pipes)

    def cut(self, chosen=lambda: True):
        cut = [ends for ends in self._pipes.values() if chosen()]
        for ends in cut:
            for end in ends:
                end.transport.abort()
        return len(cut)

    async def _relay(self, client_reader, client):
        ends = self._pipes[client] = [client]
        with suppress(OSError):
            if not self.down:
                port = int(self.target.rsplit(":", 1)[1])
                server_reader, server = await asyncio.open_connection("127.0.0.1", port)
                ends.append(server)
                await asyncio.gather(
                    self._copy(client_reader, server, "requests"),
                    self._copy(server_reader, client, "replies"),
                )
        client.close()
        del self._pipes[client]

    async def _copy(self, reader, writer, direction):
        with suppress(OSError):
            while data := await reader.read(65536):
                if direction not in self.loses and not writer.is_closing():
                    writer.write(data)
        if direction not in self.loses:
            writer.close()
