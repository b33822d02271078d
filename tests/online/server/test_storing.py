import asyncio
import sqlite3
import threading
from contextlib import closing
from pathlib import Path

import pytest

from tests.online.harness import Player, any_play, ask, serving, start_game, until
from voicegame.online import refusals
from voicegame.online.limits import Pace
from voicegame.online.server.storing.database import SqliteStore, StoreError
from voicegame_models import messages as m
from voicegame_models.events import Played

FIXTURE = Path(__file__).parents[2] / "fixtures" / "server-v1.sql"
CODE = "penguin volcano trumpet"


def execute(home, script):
    with closing(sqlite3.connect(home / "server.sqlite3")) as database:
        database.executescript(script)


class HeldStore(SqliteStore):
    """A store whose writes can be held up, or made to fail."""

    def __init__(self, path):
        super().__init__(path)
        self.free, self.is_held, self.is_full = threading.Event(), False, False
        self.free.set()

    def write(self, changes):
        self.is_held = not self.free.is_set()
        self.free.wait(60)
        if self.is_full:
            raise StoreError("The disk is full.")
        super().write(changes)


async def test_a_version_1_database_resumes_and_plays_to_the_end(tmp_path):
    execute(tmp_path, FIXTURE.read_text())
    async with serving(tmp_path) as url:
        ann = Player(url, m.Rejoin(code=CODE, secret="Ann", game=1, revision=3))
        old, new = await ann.next(m.Update), await ann.next(m.Update)
        assert (old.game, old.view.winner is None) == (1, False)
        assert (new.game, new.names, new.view.revision) == (2, ("Ann", "Ben", "Alice"), 5)
        Player(url, m.Rejoin(code=CODE, secret="Ben"), autoplay=True)
        ann.play_on()
        await ann.game_over()


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tables SET body = '{'",
        "UPDATE tables SET body = CAST(replace(body, 'Ann', x'41ff6e') AS TEXT)",
        "UPDATE moves SET card = CAST(x'ff' AS TEXT)",
        "DELETE FROM moves WHERE revision = 3",
        "UPDATE moves SET card = 'AS', choice = NULL",
    ],
)
async def test_one_damaged_table_does_not_stop_the_server(tmp_path, caplog, damage):
    execute(tmp_path, FIXTURE.read_text() + damage)
    async with serving(tmp_path) as url:
        assert await ask(url, m.Rejoin(code=CODE, secret="Ann")) == refusals.NO_SEAT
        assert isinstance(await ask(url, m.Host(name="Ann")), m.Welcome)
    assert "left out" in caplog.text
    assert not any(private in caplog.text for private in (*CODE.split(), "Ben"))


async def test_an_abandoned_table_is_deleted(tmp_path, caplog):
    caplog.set_level("INFO", "voicegame.online")
    execute(tmp_path, FIXTURE.read_text())
    async with serving(tmp_path, pace=Pace(keep_game=0)):
        await until(lambda: "closed" in caplog.text)
    with closing(sqlite3.connect(tmp_path / "server.sqlite3")) as database:
        assert not database.execute(
            "SELECT code FROM tables UNION SELECT code FROM moves"
        ).fetchall()


@pytest.mark.parametrize("fails", [False, True])
async def test_nobody_hears_of_a_play_until_it_is_stored(tmp_path, fails):
    store = HeldStore(tmp_path / "server.sqlite3")
    async with serving(tmp_path, store=store) as url:
        players = await start_game(url, url)
        mover = players[players[0].update.view.turn]
        store.free.clear()
        mover.send(any_play(mover.update))
        await until(lambda: store.is_held)
        await asyncio.sleep(0.2)
        heard_early = [play for player in players for play in player.events(Played)]
        store.is_full = fails
        store.free.set()
        answer = await mover.next(m.Update | m.Refused)
        assert not heard_early
        assert answer == refusals.NOT_STORING if fails else answer.view.revision == 1
