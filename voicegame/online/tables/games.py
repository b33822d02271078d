"""The current game of a table and the one before it, and what a returning player has missed."""

from collections.abc import Iterable

from voicegame.online.tables.roster import Person
from voicegame_engine.game import new_game
from voicegame_engine.table import Table
from voicegame_models.game import GameRecord, Player, Rules
from voicegame_models.messages import Update
from voicegame_models.stored_tables import StoredTable


class Games:
    def __init__(self, stored: StoredTable) -> None:
        self.current = Table(stored.current, stored.game) if stored.current else None
        self.previous = stored.previous
        self.number = stored.game
        self.finished = stored.finished

    @property
    def was_ended(self) -> bool:
        return bool(self.number and not self.current)

    @property
    def under_way(self) -> Table | None:
        return self.current if self.current and self.current.state.winner is None else None

    def is_playing(self, person: Person) -> bool:
        table, seat = self.under_way, person.viewpoint
        return bool(table and seat is not None and table.state.tokens[seat])

    def begin(self, people: Iterable[Person], rules: Rules, seed: int) -> Table:
        players = tuple(Player(name=person.name, bot=person.bot) for person in people)
        record = GameRecord(players=players, start=new_game(len(players), rules, seed))
        self.previous = self.current.record() if self.current else None
        self.number += 1
        self.current = Table(record, self.number)
        return self.current

    def end(self) -> None:
        self.current = self.previous = None

    def missed(self, person: Person, game: int, revision: int) -> list[Update]:
        """Everything after the given position, a game to an update."""
        if not self.current:
            return []
        updates = [_catch_up(self.current, person.viewpoint, game, revision)]
        if self.previous and (1, 0) <= (game, revision) < (
            self.number - 1,
            len(self.previous.moves),
        ):
            finished = Table(self.previous, self.number - 1)
            updates.insert(0, _catch_up(finished, person.previous_seat, game, revision))
        return updates


def _catch_up(table: Table, seat: int | None, game: int, revision: int) -> Update:
    if (game, revision) == (table.game, table.state.revision):
        # The usual case after a restart, when a replay for each client would stall the server.
        return table.update(seat, [], catch_up=True)
    events = table.events_since(revision if game == table.game else None)
    return table.update(seat, events, catch_up=True)
