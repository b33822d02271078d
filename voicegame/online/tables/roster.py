"""Who belongs to a table."""

import hashlib
import hmac
import unicodedata
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import chain, count

from voicegame_engine.bots import BOT_NAMES
from voicegame_models.game import MAX_SEATS, Level
from voicegame_models.messages import Member
from voicegame_models.stored_tables import StoredMember
from voicegame_models.text import MAX_NAME_LENGTH

_SPARE_BOT_NAME = "Toby"  # For a full table where a person has one of the usual names.


@dataclass(eq=False)
class Person:
    name: str
    bot: Level | None = None
    secret_hash: str = ""
    founder: bool = False
    seat: int | None = None
    previous_seat: int | None = None
    connected: bool = False
    grace_ends: float | None = None  # Set while the table waits for them to come back.
    heard: tuple[int, int] | None = None  # The game and revision of their last `Ready`.

    @property
    def away(self) -> bool:
        """Cut off, and no longer waited for."""
        return not (self.bot or self.connected) and self.grace_ends is None

    def listed(self) -> Member:
        return Member(name=self.name, bot=self.bot, connected=self.connected or bool(self.bot))

    def stored(self) -> StoredMember:
        return StoredMember.model_validate(self, from_attributes=True)


def hash_secret(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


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
        return next((each for each in self.people if _folded(each.name) == _folded(name)), None)

    def seated_at(self, seat: int) -> Person | None:
        return next((person for person in self.people if person.seat == seat), None)

    def holding(self, secret: str) -> Person | None:
        given = hash_secret(secret)
        return next((p for p in self.humans() if hmac.compare_digest(p.secret_hash, given)), None)

    def add_human(self, name: str, secret: str, reserved: Collection[str]) -> Person:
        stem = name[: MAX_NAME_LENGTH - len(" 99")].rstrip()
        names = chain([name], (f"{stem} {number}" for number in count(2)))
        self.people.append(Person(self._first_free(names, reserved), None, hash_secret(secret)))
        return self.people[-1]

    def add_bot(self, level: Level) -> Person:
        self.people.append(Person(self._first_free((*BOT_NAMES, _SPARE_BOT_NAME)), level))
        return self.people[-1]

    def next_players(self) -> list[Person]:
        """Who a new game would seat, in order of arrival. Bots give way to people."""
        present = [person for person in self.people if not person.away]
        chosen = sorted(present, key=lambda person: bool(person.bot))[:MAX_SEATS]
        return [person for person in present if person in chosen]

    def seat(self, players: list[Person]) -> None:
        for person in self.people:
            person.previous_seat = person.seat
            person.seat = players.index(person) if person in players else None

    def replace_absent_host(self) -> bool:
        if self.host in self.people and not self.host.away:
            return False
        successors = self.connected() or self.humans()
        if not successors:
            return False
        self.host = successors[0]
        return True

    def _first_free(self, names: Iterable[str], reserved: Collection[str] = ()) -> str:
        taken = {_folded(name) for name in (*reserved, *(each.name for each in self.people))}
        return next(name for name in names if _folded(name) not in taken)
