"""All the tables of a server: routes requests to rooms, and carries out their effects."""

import asyncio
import logging
import time
from collections.abc import Callable
from functools import partial
from typing import Protocol

from voicegame.online import refusals
from voicegame.online.limits import Limits, Pace
from voicegame.online.logs import describe
from voicegame.online.server.directory import Directory
from voicegame.online.server.seating import Place, Seating
from voicegame.online.server.storing.database import StoreError, TableStore
from voicegame.online.server.storing.journal import Journal
from voicegame.online.server.thinking import Thinkers
from voicegame.online.tables.effects import BotQuestion, TableChange, TableClosed
from voicegame.online.tables.room import Room
from voicegame.online.tables.roster import Caller, Person
from voicegame_engine.game import IllegalMove
from voicegame_models.messages import Greet, Greeted, ListTables, Refused, Reply, Request
from voicegame_models.stored_tables import StoredTable

log = logging.getLogger(__name__)


class Peer(Caller, Protocol):
    def deliver(self, reply: Reply) -> None:
        """Never blocks. Hangs up after a final refusal."""

    def hang_up(self) -> None: ...


class Hub:
    def __init__(self, store: TableStore, limits: Limits, pace: Pace) -> None:
        self.directory = Directory()
        self.journal = Journal(store, self._whole_table, self._storing_changed)
        self._seating = Seating(self.directory, limits, pace, self._settle)
        self._seats: dict[Peer, tuple[Room, Person]] = {}
        self._peers: dict[Person, Peer] = {}
        self._alarms: dict[Room, tuple[float, asyncio.TimerHandle]] = {}
        self._thinkers = Thinkers()
        self._thoughts: set[asyncio.Task[None]] = set()
        self._stopped = False
        self._epoch = time.time() - time.monotonic()

    def now(self) -> float:
        """Unix time, for what is stored, but deaf to any resetting of the clock."""
        return self._epoch + time.monotonic()

    def is_seated(self, peer: Peer) -> bool:
        return peer in self._seats

    def resume(self, stored: StoredTable) -> None:
        try:
            room = self._seating.open(stored, opened_from="")
        except (IllegalMove, LookupError, ValueError):
            log.warning("A stored game does not replay, and was left out.")
            return
        self._settle(room)

    def receive(self, peer: Peer, request: Request) -> None:
        try:
            if not self._stopped:
                self._route(peer, request)
        except Exception as error:  # A fault at one table must not reach the others.
            log.error("A request failed: %s.", describe(error))
            peer.deliver(refusals.FAULT)

    def drop(self, peer: Peer) -> None:
        if not self._stopped and (seat := self._seats.pop(peer, None)):
            room, person = seat
            del self._peers[person]
            room.disconnect(person, self.now())
            self._settle(room)

    def stop(self) -> None:
        """Freezes every table, so that the closing of connections changes none."""
        self._stopped = True
        for room in self.directory:
            self._set_alarm(room, None)
        for thought in self._thoughts:
            thought.cancel()
        self._thinkers.close()

    def _route(self, peer: Peer, request: Request) -> None:
        if isinstance(request, Greet):
            peer.visitor = peer.visitor or request.visitor
            peer.extended_rules |= request.extended_rules
            peer.deliver(Greeted())
        elif isinstance(request, ListTables):
            self.journal.record([], partial(peer.deliver, self.directory.listing(peer)))
        elif seat := self._seats.get(peer):
            room, person = seat
            room.handle(person, request, self.now())
            self._settle(room)
        elif isinstance(place := self._seating.place(peer, request, self.now()), Refused):
            log.info("Refused %s: %s.", peer.address, place.reason)
            peer.deliver(place)
        else:
            self._seat(peer, place)

    def _seat(self, peer: Peer, place: Place) -> None:
        room, person = place.room, place.person
        if earlier := self._peers.get(person):
            del self._seats[earlier]
            earlier.deliver(refusals.REPLACED)
        self._seats[peer], self._peers[person] = (room, person), peer
        room.connect(person, peer, place.secret, *place.position)
        self._settle(room)
        if self.journal.failure:
            self.journal.record([], partial(peer.deliver, refusals.NOT_STORING))

    def _whole_table(self, code: str) -> TableChange:
        room = self.directory.with_code(code)
        return room.state.stored() if room else TableClosed(code)

    def _storing_changed(self, failure: StoreError | None) -> None:
        if failure:
            log.error("%s Play goes on, and storing will be tried again.", str(failure))
        else:
            log.info("Tables are being stored again.")
        for peer in self._seats:
            peer.deliver(refusals.NOT_STORING if failure else refusals.STORING_AGAIN)

    def _settle(self, room: Room) -> None:
        effects = room.settle(self.now())
        # Addressed now: whoever reconnects during the write gets a catch-up instead.
        actions: list[Callable[[], None]] = [
            partial(peer.deliver, reply)
            for person, reply in effects.letters
            if (peer := self._peers.get(person))
        ]
        for person in effects.departed:
            if leaver := self._peers.pop(person, None):
                del self._seats[leaver]
                actions.append(leaver.hang_up)
        if actions or effects.changes:
            self.journal.record(effects.changes, partial(_run_all, actions))
        if effects.question:
            thought = asyncio.create_task(self._think(room, effects.question))
            self._thoughts.add(thought)
            thought.add_done_callback(self._thoughts.discard)
        self._set_alarm(room, None if room.closed else room.due)
        self.directory.refresh(room)
        if room.closed:
            log.info("A table closed; %d open.", len(self.directory))

    def _set_alarm(self, room: Room, due: float | None) -> None:
        if room in self._alarms:
            if self._alarms[room][0] == due:
                return
            self._alarms.pop(room)[1].cancel()
        if due is not None:
            loop = asyncio.get_running_loop()
            self._alarms[room] = due, loop.call_later(due - self.now(), self._ring, room)

    def _ring(self, room: Room) -> None:
        del self._alarms[room]
        room.tick(self.now())
        self._settle(room)

    async def _think(self, room: Room, question: BotQuestion) -> None:
        move = await self._thinkers.choose(question.level, question.view)
        if not room.closed:
            room.answer(question, move)
            self._settle(room)


def _run_all(actions: list[Callable[[], None]]) -> None:
    for action in actions:
        action()
