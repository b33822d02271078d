"""Finds a server's tables: by code, by who opened them, and among those open to all."""

import secrets
from collections.abc import Iterator

from voicegame.online.tables.room import Room
from voicegame.online.tables.roster import Caller
from voicegame_models.codes import CODE_LENGTH, CODE_WORDS, normalize_code
from voicegame_models.messages import MAX_LISTED_TABLES, FindGame, TableList


class Directory:
    def __init__(self) -> None:
        self._by_code: dict[str, Room] = {}
        self._openers: dict[Room, str] = {}
        self._by_opener: dict[str, list[Room]] = {}
        self._open_to_all: dict[Room, None] = {}  # Longest open first.

    def __len__(self) -> int:
        return len(self._by_code)

    def __iter__(self) -> Iterator[Room]:
        return iter(self._by_code.values())

    def add(self, room: Room, opened_from: str) -> None:
        self._by_code[room.code], self._openers[room] = room, opened_from
        self._by_opener.setdefault(opened_from, []).append(room)

    def refresh(self, room: Room) -> None:
        """Call after any change to a room."""
        if room.state.access.listed_as and not room.closed:
            self._open_to_all[room] = None
        else:
            self._open_to_all.pop(room, None)
        if room.closed:
            del self._by_code[room.code]
            opener = self._openers.pop(room)
            self._by_opener[opener].remove(room)
            if not self._by_opener[opener]:
                del self._by_opener[opener]

    def unused_code(self) -> str:
        while True:
            code = " ".join(secrets.SystemRandom().sample(CODE_WORDS, CODE_LENGTH))
            if code not in self._by_code:
                return code

    def with_code(self, code: str) -> Room | None:
        return self._by_code.get(normalize_code(code))

    def opened_from(self, address: str) -> list[Room]:
        return self._by_opener.get(address, [])

    def least_missed(self, address: str, since: float) -> Room | None:
        """Of an address's abandoned tables. Friends who were cut off `since` may yet be back."""
        spare = []
        for room in self.opened_from(address):
            abandoned_at, company = room.state.abandoned_at, len(room.roster.humans()) > 1
            if abandoned_at is not None and not (company and abandoned_at > since):
                spare.append(((bool(room.state.games.under_way), company, abandoned_at), room))
        return min(spare, key=lambda pair: pair[0])[1] if spare else None

    def listing(self, caller: Caller) -> TableList:
        """Tables that are waiting to start come first."""
        rooms = sorted(self._open_to_all, key=lambda room: bool(room.state.games.under_way))
        listed = [room for room in rooms if room.is_listed and room.suits(caller)]
        tables = tuple(room.listing() for room in listed[:MAX_LISTED_TABLES])
        return TableList(tables=tables, total=len(listed))

    def found_before(self, secret: str) -> Room | None:
        return next((room for room in self._open_to_all if room.roster.holding(secret)), None)

    def listed_as(self, name: str) -> Room | None:
        return next(
            (room for room in self._open_to_all if room.state.access.listed_as == name), None
        )

    def best_for(self, request: FindGame, caller: Caller, now: float) -> Room | None:
        """A free seat, in company and under the player's rules if possible.

        One who is waiting may have put their phone away, so their table counts too.
        """
        waiting = [
            room
            for room in self._open_to_all
            if (room.roster.host.connected or room.awaits_strangers)
            and not room.state.games.under_way
            and room.roster.has_free_seat()
            and not room.refuse_newcomer(request.name, caller, now)
        ]

        def drawbacks(room: Room) -> tuple[bool, bool]:
            other_rules = room.state.options.rules.rule_set != request.options.rules.rule_set
            return not room.roster.connected(), other_rules

        return min(waiting, key=drawbacks, default=None)
