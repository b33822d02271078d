"""The clients of the server benchmark.

They send what a real link does at a busy table: a `Ready` and a play on each of their turns.
They read plain JSON, so that one process can be thousands of them.
"""

import asyncio
import json
import random
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.server import broadcast
from websockets.exceptions import ConnectionClosed

from voicegame_engine.rulebook import rulebook
from voicegame_models.cards import parse_card
from voicegame_models.game import Rules
from voicegame_models.messages import SUBPROTOCOL

SEATS = 4
TABLES_AT_ONCE = 50


class Load:
    def __init__(self, url: str, play_seconds: float) -> None:
        self.url, self.play_seconds = url, play_seconds
        self.waits: list[float] = []
        self.bot_plays = self.failures = 0
        self._tables: list[Table] = []
        self._bot_tables: list[Table] = []

    async def grow(self, tables: int, bot_tables: int) -> None:
        while len(self._bot_tables) > bot_tables:
            self._bot_tables.pop().leave()
        for group, wanted, bots in (self._tables, tables, 0), (self._bot_tables, bot_tables, 3):
            while len(group) < wanted:
                added = [Table(self, bots) for _ in range(min(TABLES_AT_ONCE, wanted - len(group)))]
                await asyncio.gather(*(table.open() for table in added))
                group += added

    def close(self) -> None:
        for table in self._tables + self._bot_tables:
            table.leave()


class Table:
    """Without bots, it plays on a fixed beat and is timed. With them, its one person is prompt."""

    def __init__(self, load: Load, bots: int) -> None:
        self._load, self._bots = load, bots
        self._loop = asyncio.get_running_loop()
        self._seats: list[ClientConnection] = []
        self._tasks: list[asyncio.Task[None]] = []
        self._due = self._next_due = 0.0

    async def open(self) -> None:
        opening: dict[str, Any] = {"type": "host"}
        for seat in range(SEATS - self._bots):
            connection = await connect(
                self._load.url,
                subprotocols=[SUBPROTOCOL],
                proxy=None,
                compression=None,
                ping_interval=None,
                open_timeout=60,
            )
            send(connection, **opening, name=f"Player {seat}")
            opening = {"type": "join", "code": json.loads(await connection.recv())["code"]}
            self._seats.append(connection)
            self._tasks.append(asyncio.create_task(self._listen(connection)))
        for _ in range(self._bots):
            send(self._seats[0], type="add-bot", level="hard")
        self._next_due = self._loop.time() + random.uniform(0, self._load.play_seconds)
        send(self._seats[0], type="start")

    def leave(self) -> None:
        for task in self._tasks:
            task.cancel()
        for connection in self._seats:
            send(connection, type="leave")
        self._seats = []

    async def _listen(self, connection: ClientConnection) -> None:
        try:
            while True:
                message = json.loads(await connection.recv())
                if message["type"] == "update":
                    self._on_update(connection, message)
                self._load.failures += message["type"] == "refused"
        except ConnectionClosed:
            self._load.failures += 1

    def _on_update(self, connection: ClientConnection, update: dict[str, Any]) -> None:
        view, first = update["view"], update["events"][0]
        if first["type"] == "played":
            if self._bots:
                self._load.bot_plays += first["seat"] != view["seat"]
            elif first["seat"] == view["seat"]:
                self._load.waits.append(self._loop.time() - self._due)
        position = {"game": update["game"], "revision": view["revision"]}
        if view["winner"] is not None:
            if connection is self._seats[0]:
                send(connection, type="start")
        elif view["turn"] == view["seat"]:
            send(connection, type="ready", **position)
            hand = map(parse_card, view["hand"])
            move = random.choice(rulebook(Rules()).legal_moves(view["total"], hand))
            play = {"type": "play", "move": move, **position}
            self._loop.call_at(0 if self._bots else self._next_due, self._play, connection, play)

    def _play(self, connection: ClientConnection, play: dict[str, Any]) -> None:
        self._due = self._next_due
        self._next_due += self._load.play_seconds
        send(connection, **play)


def send(connection: ClientConnection, **message: Any) -> None:
    broadcast([connection], json.dumps(message))
