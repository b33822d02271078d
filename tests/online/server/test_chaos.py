"""A hundred games, through a real server process that is killed and a wire that is cut."""

import asyncio
from random import Random

from tests.online.harness import SHORT_GAME, Player, Wire, server_process, until
from tests.online.harness import gather_table as gather
from voicegame.online.server.storing.database import SqliteStore
from voicegame_engine.table import Table
from voicegame_models import messages as m
from voicegame_models.events import GameStarted, Played

TABLES, GAMES_EACH, MOST_KILLS = 50, 2, 6
OPTIONS = [
    *["--max-connections-per-address", 10_000, "--max-tables-per-address", TABLES],
    *["--max-messages-per-second", 10_000, "--bot-pause", 0, "--grace", 600],
]


class Stayer(Player):
    """Plays every turn, and as the host, starts each game until there have been enough."""

    def hear(self, news):
        super().hear(news)
        has_ended = isinstance(news, m.Update) and news.view.winner is not None
        if has_ended and news.view.seat == 0 and not self.done:
            self.send(m.Start())

    @property
    def done(self):
        return self.update.game == GAMES_EACH and self.update.view.winner is not None


async def test_no_acknowledged_play_is_lost_or_doubled(tmp_path, monkeypatch):
    monkeypatch.setattr("voicegame.online.client.link.RETRY_SECONDS", 0.3)
    chance, kills, cuts = Random(99), 0, 0

    def plays():
        return sum(table[0].update.view.revision + 1000 * table[0].update.game for table in tables)

    def finished():
        return all(player.done for table in tables for player in table)

    async def cut_for_a_while():
        cuts = 0
        for _ in range(chance.randint(5, 15)):
            before = plays()
            await until(lambda before=before: plays() > before or finished())
            await asyncio.sleep(chance.uniform(0, 0.03))
            cuts += wire.cut(lambda: chance.random() < 0.03)
        return cuts

    async with Wire(None) as wire:
        async with server_process(tmp_path, *OPTIONS) as server:
            wire.target = server.url
            tables = await asyncio.gather(
                *(
                    gather(
                        *[wire.url] * chance.choice([2, 2, 3]), options=SHORT_GAME, player=Stayer
                    )
                    for _ in range(TABLES)
                )
            )
            for host, *_ in tables[::5]:
                host.send(m.AddBot(level="medium"))
            for host, *_ in tables:
                host.send(m.Start())
            await until(lambda: all(player.update for table in tables for player in table))
            for table in tables:
                for player in table:
                    player.play_on()
            cuts += await cut_for_a_while()
        while not finished():
            kills += 1
            async with server_process(tmp_path, *OPTIONS) as server:
                wire.target = server.url
                cuts += await cut_for_a_while()
                while kills == MOST_KILLS and not finished():
                    cuts += await cut_for_a_while()

    store = SqliteStore(tmp_path / "server.sqlite3")
    stored = {table.code: table for table in store.load()}
    store.close()
    total = 0
    for table in tables:
        kept = stored[table[0].welcome.code]
        truth = [
            event
            for record in (kept.previous, kept.current)
            for event in Table(record).events_since(None)
            if isinstance(event, GameStarted | Played)
        ]
        total += len(truth) - GAMES_EACH
        for player in table:
            assert player.events(GameStarted | Played) == truth
    print(f"{TABLES * GAMES_EACH} games, {total} plays, {kills} kills, {cuts} cuts")
    assert kills and cuts
    assert "fault" not in (tmp_path / "log").read_text()
