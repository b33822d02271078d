"""Who belongs to a table."""

import hashlib
import hmac
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import chain, count
from typing import Protocol

from voicegame_engine.bots import BOT_NAMES
from voicegame_models.game import MAX_SEATS, Level, Rules
from voicegame_models.messages import Member, Standing
from voicegame_models.stored_tables import StoredMember
from voicegame_models.text import MAX_NAME_LENGTH, name_key

_SPARE_BOT_NAME = "Toby"  # For a full table where a person has one of the usual names.


class Caller(Protocol):
    """The connection by which someone comes."""

    address: str
    visitor: str  # Empty unless their program gives one.
    extended_rules: bool  # As in their greeting.


def can_read(reader: Caller, rules: Rules) -> bool:
    return reader.extended_rules or not rules.is_extended


@dataclass(eq=False)
class Person:
    name: str
    bot: Level | None = None
    secret_hash: str = ""
    founder: bool = False
    seat: int | None = None
    previous_seat: int | None = None
    watching: bool = False  # By choice. A bot plays any seat that they have.
    wins: int | None = None
    willing: bool = False
    visitor: str = ""  # See `visitor_mark`.
    lent_hosting: bool = False  # Another is the host only until they are back.
    address: str = ""
    extended_rules: bool = True  # As for their last connection.
    chat_at_joining: int = 0  # Both count the table's lines of chat.
    chat_heard: int = 0
    connected: bool = False
    grace_ends: float | None = None  # Set while the table waits for them to come back.
    heard: tuple[int, int] | None = None  # The game and revision of their last `Ready`.

    @property
    def away(self) -> bool:
        """Cut off, and no longer waited for."""
        return not (self.bot or self.connected) and self.grace_ends is None

    @property
    def viewpoint(self) -> int | None:
        """The seat whose cards they are shown."""
        return None if self.watching else self.seat

    def listed(self) -> Member:
        return Member(name=self.name, bot=self.bot, connected=self.connected or bool(self.bot))

    def stored(self) -> StoredMember:
        return StoredMember.model_validate(self, from_attributes=True)


def hash_secret(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def visitor_mark(visitor: str, asked_name: str) -> str:
    """One whose program does not say who they are can be known only by the name they asked for."""
    return hash_secret(f"visitor {visitor}" if visitor else f"name {name_key(asked_name)}")


class Roster:
    def __init__(self, members: Iterable[StoredMember], host: str) -> None:
        # Nobody is connected after a restart, and everybody is owed the grace period.
        self.people = [
            Person(**dict(member), grace_ends=None if member.bot else 0.0) for member in members
        ]
        self.host = next(person for person in self.people if person.name == host)

    def connected(self) -> list[Person]:
        return [person for person in self.people if person.connected]

    def humans(self) -> list[Person]:
        return [person for person in self.people if not person.bot]

    def named(self, name: str) -> Person | None:
        return next((each for each in self.people if name_key(each.name) == name_key(name)), None)

    def seated_at(self, seat: int) -> Person | None:
        return next((person for person in self.people if person.seat == seat), None)

    def holding(self, secret: str) -> Person | None:
        given = hash_secret(secret)
        return next((p for p in self.humans() if hmac.compare_digest(p.secret_hash, given)), None)

    def add_human(self, name: str, secret: str, reserved: Collection[str]) -> Person:
        free = self._first_free(_numbered(name), reserved)
        self.people.append(Person(free, None, hash_secret(secret)))
        return self.people[-1]

    def rename(self, person: Person, name: str) -> None:
        person.name = ""  # Their own old name is free to them.
        person.name = self._first_free(_numbered(name))

    def add_bot(self, level: Level) -> Person:
        self.people.append(Person(self._first_free((*BOT_NAMES, _SPARE_BOT_NAME)), level))
        return self.people[-1]

    def has_free_seat(self) -> bool:
        return sum(not person.watching for person in self.people) < MAX_SEATS

    def next_players(self) -> list[Person]:
        """Who a new game would seat, in order of arrival. Bots give way to people."""
        present = [person for person in self.people if not (person.away or person.watching)]
        chosen = sorted(present, key=lambda person: bool(person.bot))[:MAX_SEATS]
        return [person for person in present if person in chosen]

    def seat(self, players: list[Person]) -> None:
        for person in self.people:
            person.previous_seat, person.willing = person.seat, False
            person.seat = players.index(person) if person in players else None

    def score(self, winner: int) -> None:
        """A win is nobody's if a bot made it for someone who had stepped out."""
        for person in self.people:
            if person.viewpoint is not None:
                person.wins = (person.wins or 0) + (person.seat == winner)

    def standings(self) -> tuple[Standing, ...]:
        rows = [Standing(name=p.name, wins=p.wins) for p in self.people if p.wins is not None]
        return tuple(sorted(rows, key=lambda row: -row.wins))

    def replace_absent_host(self) -> bool:
        if self.host in self.people and not self.host.away:
            return False
        successors = self.connected() or self.humans()
        if not successors:
            return False
        self.host.lent_hosting |= not any(person.lent_hosting for person in self.people)
        self.host = successors[0]
        return True

    def restore_host(self, person: Person) -> bool:
        """Returns whether this made them the host again."""
        restored = person.lent_hosting and person is not self.host
        if restored:
            self.host = person
        person.lent_hosting = False
        return restored

    def _first_free(self, names: Iterable[str], reserved: Collection[str] = ()) -> str:
        taken = {name_key(name) for name in (*reserved, *(each.name for each in self.people))}
        return next(name for name in names if name_key(name) not in taken)


def _numbered(name: str) -> Iterable[str]:
    stem = name[: MAX_NAME_LENGTH - len(" 99")].rstrip()
    return chain([name], (f"{stem} {number}" for number in count(2)))
