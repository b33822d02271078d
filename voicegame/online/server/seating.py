"""Decides where a new connection sits, if anywhere."""

import logging
import secrets
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from voicegame.online import refusals
from voicegame.online.limits import Limits, Pace
from voicegame.online.server.address_limits import Allowances
from voicegame.online.server.directory import Directory
from voicegame.online.tables.room import Room
from voicegame.online.tables.roster import Caller, Person, can_read, hash_secret
from voicegame_models.messages import FindGame, Host, Join, Refused, Rejoin, Request
from voicegame_models.stored_tables import StoredMember, StoredTable

SECONDS_PER_WRONG_CODE = 30

log = logging.getLogger(__name__)


class Place(NamedTuple):
    room: Room
    person: Person
    secret: str
    position: tuple[int, int] = (0, 0)  # The game and revision that they last had.


class Seating:
    def __init__(
        self, directory: Directory, limits: Limits, pace: Pace, settle: Callable[[Room], None]
    ) -> None:
        self._directory, self._limits, self._pace, self._settle = directory, limits, pace, settle
        self._wrong_codes = Allowances(limits.wrong_codes, 1 / SECONDS_PER_WRONG_CODE)

    def open(self, stored: StoredTable, opened_from: str) -> Room:
        room = Room(stored, self._pace, partial(secrets.randbits, 256))
        self._directory.add(room, opened_from)
        return room

    def place(self, caller: Caller, request: Request, now: float) -> Place | Refused:
        match request:
            case Host():
                return self._host(caller, request, secrets.token_urlsafe(), now)
            case FindGame():
                return self._find_game(caller, request, now)
            case Join():
                room = self._directory.with_code(request.code)
                place = _return(caller, room, request.secret)
                return place or self._join(caller, request, room, now)
            case Rejoin():
                room = self._directory.with_code(request.code)
                removed = room and room.state.access.was_removed(request.secret)
                # The same answer whether or not the table exists, so it is no way to try codes.
                refusal = refusals.WAS_REMOVED if removed else refusals.NO_SEAT
                position = request.game, request.revision
                return _return(caller, room, request.secret, position) or refusal
            case _:
                return refusals.NOT_SEATED

    def _host(
        self, caller: Caller, request: Host | FindGame, secret: str, now: float
    ) -> Place | Refused:
        if not can_read(caller, request.options.rules):
            return refusals.NEWER_RULES
        if refusal := self._make_room(caller.address, now):
            return refusal
        founder = StoredMember(name=request.name, secret_hash=hash_secret(secret), founder=True)
        stored = StoredTable(
            code=self._directory.unused_code(),
            members=(founder,),
            host=founder.name,
            options=request.options,
            abandoned_at=now,
            listed_as=secrets.token_hex(8) if isinstance(request, FindGame) else "",
        )
        room = self.open(stored, caller.address)
        log.info("%s opened a table; %d open.", caller.address, len(self._directory))
        return Place(room, room.roster.host, secret)

    def _make_room(self, address: str, now: float) -> Refused | None:
        """At a limit, one of the address's own abandoned tables gives way to its new one."""
        if len(self._directory) >= self._limits.tables:
            refusal = refusals.SERVER_FULL
        elif len(self._directory.opened_from(address)) >= self._limits.tables_per_address:
            refusal = refusals.TOO_MANY_TABLES
        else:
            return None
        if not (spare := self._directory.least_missed(address, now - self._pace.grace)):
            return refusal
        spare.close()
        self._settle(spare)
        return None

    def _join(
        self, caller: Caller, request: Join, room: Room | None, now: float
    ) -> Place | Refused:
        guesses = self._wrong_codes.of(caller.address, now)
        if guesses.left(now) < 1:
            return refusals.WRONG_CODES
        if not room:
            guesses.spend(now)
            return refusals.NO_TABLE
        return _enter(caller, request, room, now)

    def _find_game(self, caller: Caller, request: FindGame, now: float) -> Place | Refused:
        secret = request.secret or secrets.token_urlsafe()
        if place := _return(caller, self._directory.found_before(secret), secret):
            return place
        if request.table is not None:
            room = self._directory.listed_as(request.table)
            return _enter(caller, request, room, now) if room else refusals.NOT_OPEN
        if room := self._directory.best_for(request, caller, now):
            return _enter(caller, request, room, now)
        return self._host(caller, request, secret, now)


def _return(
    caller: Caller, room: Room | None, secret: str | None, position: tuple[int, int] = (0, 0)
) -> Place | Refused | None:
    if room and secret and (person := room.roster.holding(secret)):
        return Place(room, person, secret, position) if room.suits(caller) else refusals.NEWER_RULES
    return None


def _enter(caller: Caller, request: Join | FindGame, room: Room, now: float) -> Place | Refused:
    if refusal := room.refuse_newcomer(request.name, caller, now):
        return refusal
    secret = request.secret or secrets.token_urlsafe()
    return Place(room, room.join(request.name, secret, caller), secret)
