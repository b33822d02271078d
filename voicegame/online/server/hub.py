"""All the tables of a server: routes requests to rooms, and carries out their effects."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from voicegame.online.server.gate import Gate
from voicegame.online.server.journal import Journal
from voicegame.online.server.thinking import Thinkers
from voicegame.online.tables import refusals
from voicegame.online.tables.effects import BotQuestion
from voicegame.online.tables.limits import Pace
from voicegame.online.tables.room import Room
from voicegame.online.tables.roster import Person, hash_secret
from voicegame_engine.game import IllegalMove
from voicegame_models.codes import CODE_LENGTH, CODE_WORDS, normalize_code
from voicegame_models.messages import Host, Join, Refused, Rejoin, Reply, Request
from voicegame_models.stored_tables import StoredMember, StoredTable

log = logging.getLogger(__name__)


class Peer(Protocol):
    address: str

    def deliver(self, reply: Reply) -> None:
        """Never blocks. Hangs up after a final refusal."""

    def hang_up(self) -> None: ...


@dataclass
class _OpenTable:
    room: Room
    opened_from: str
    alarm: asyncio.TimerHandle | None = None
    alarm_due: float | None = None


class Hub:
    def __init__(self, journal: Journal, gate: Gate, pace: Pace) -> None:
        self._journal, self._gate, self._pace = journal, gate, pace
        self._tables: dict[str, _OpenTable] = {}
        self._seats: dict[Peer, tuple[_OpenTable, Person]] = {}
        self._peers: dict[Person, Peer] = {}
        self._thinkers = Thinkers()
        self._thoughts: set[asyncio.Task[None]] = set()
        self._stopped = False
        self._epoch = time.time() - time.monotonic()

    def now(self) -> float:
        """Unix time, for what is stored, but deaf to any resetting of the clock."""
        return self._epoch + time.monotonic()

    def people(self) -> list[Person]:
        return [person for table in self._tables.values() for person in table.room.roster.people]

    def is_seated(self, peer: Peer) -> bool:
        return peer in self._seats

    def resume(self, stored: StoredTable) -> None:
        try:
            table = self._open(stored, opened_from="")
        except (IllegalMove, IndexError):
            log.warning("A stored game does not replay, and was left out.")
            return
        self._settle(table)

    def receive(self, peer: Peer, request: Request) -> None:
        if self._stopped:
            return
        if seat := self._seats.get(peer):
            table, person = seat
            table.room.handle(person, request)
            self._settle(table)
        elif refusal := self._admit(peer, request):
            log.info("Refused %s: %s.", peer.address, refusal.reason)
            peer.deliver(refusal)

    def drop(self, peer: Peer) -> None:
        if not self._stopped and (seat := self._seats.pop(peer, None)):
            table, person = seat
            del self._peers[person]
            table.room.disconnect(person, self.now())
            self._settle(table)

    def stop(self) -> None:
        """Freezes every table, so that the closing of connections changes none."""
        self._stopped = True
        for table in self._tables.values():
            self._set_alarm(table, None)
        for thought in self._thoughts:
            thought.cancel()
        self._thinkers.close()

    def _admit(self, peer: Peer, request: Request) -> Refused | None:
        if isinstance(request, Host):
            return self._gate.refuse_table(peer.address) or self._host(peer, request)
        if not isinstance(request, Join | Rejoin):
            return refusals.NOT_SEATED
        table = self._tables.get(normalize_code(request.code))
        if table and request.secret and (person := table.room.roster.holding(request.secret)):
            position = (request.game, request.revision) if isinstance(request, Rejoin) else (0, 0)
            self._seat(peer, table, person, request.secret, *position)
            return None
        # The same answer whether or not the table exists, so that it is no way to try codes.
        return refusals.NO_SEAT if isinstance(request, Rejoin) else self._join(peer, request, table)

    def _host(self, peer: Peer, request: Host) -> Refused | None:
        while (code := _draw_code()) in self._tables:
            pass
        secret = secrets.token_urlsafe()
        founder = StoredMember(name=request.name, secret_hash=hash_secret(secret), founder=True)
        stored = StoredTable(
            code=code,
            members=(founder,),
            host=founder.name,
            options=request.options,
            abandoned_at=self.now(),
        )
        table = self._open(stored, peer.address)
        log.info("%s opened a table; %d open.", peer.address, len(self._tables))
        self._seat(peer, table, table.room.roster.host, secret)
        return None

    def _join(self, peer: Peer, request: Join, table: _OpenTable | None) -> Refused | None:
        now = self.now()
        guesses = self._gate.wrong_codes.of(peer.address, now)
        if guesses.left(now) < 1:
            return refusals.WRONG_CODES
        if not table:
            guesses.spend(now)
            return refusals.NO_TABLE
        secret = request.secret or secrets.token_urlsafe()
        if not (person := table.room.join(request.name, secret)):
            return refusals.TABLE_FULL
        self._seat(peer, table, person, secret)
        return None

    def _open(self, stored: StoredTable, opened_from: str) -> _OpenTable:
        room = Room(stored, self._pace, partial(secrets.randbits, 256))
        table = self._tables[stored.code] = _OpenTable(room, opened_from)
        self._gate.tables.add(opened_from)
        return table

    def _seat(
        self, peer: Peer, table: _OpenTable, person: Person, secret: str, *position: int
    ) -> None:
        if earlier := self._peers.get(person):
            del self._seats[earlier]
            earlier.deliver(refusals.REPLACED)
        self._seats[peer], self._peers[person] = (table, person), peer
        table.room.connect(person, secret, *position)
        self._settle(table)

    def _settle(self, table: _OpenTable) -> None:
        room = table.room
        effects = room.settle(self.now())
        # Addressed now: whoever reconnects during the write gets a catch-up instead.
        actions: list[Callable[[], None]] = [
            partial(self._peers[person].deliver, reply)
            for person, reply in effects.letters
            if person in self._peers
        ]
        for person in effects.departed:
            if peer := self._peers.pop(person, None):
                del self._seats[peer]
                actions.append(peer.hang_up)
        if actions or effects.changes:
            self._journal.record(effects.changes, partial(_run_all, actions))
        if effects.question:
            thought = asyncio.create_task(self._think(table, effects.question))
            self._thoughts.add(thought)
            thought.add_done_callback(self._thoughts.discard)
        self._set_alarm(table, None if room.closed else room.due)
        if room.closed:
            del self._tables[room.code]
            self._gate.tables.remove(table.opened_from)
            log.info("A table closed; %d open.", len(self._tables))

    def _set_alarm(self, table: _OpenTable, due: float | None) -> None:
        if due == table.alarm_due:
            return
        if table.alarm:
            table.alarm.cancel()
        table.alarm, table.alarm_due = None, due
        if due is not None:
            table.alarm = asyncio.get_running_loop().call_later(due - self.now(), self._ring, table)

    def _ring(self, table: _OpenTable) -> None:
        table.alarm = table.alarm_due = None
        table.room.tick(self.now())
        self._settle(table)

    async def _think(self, table: _OpenTable, question: BotQuestion) -> None:
        move = await self._thinkers.choose(question.level, question.view)
        if not table.room.closed:
            table.room.answer(question, move)
            self._settle(table)


def _draw_code() -> str:
    return " ".join(secrets.SystemRandom().sample(CODE_WORDS, CODE_LENGTH))


def _run_all(actions: list[Callable[[], None]]) -> None:
    for action in actions:
        action()
