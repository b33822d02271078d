"""Who may come to a table."""

import hmac

from voicegame.online import refusals
from voicegame.online.tables.roster import Caller, Person, hash_secret, visitor_mark
from voicegame_models.messages import Refused
from voicegame_models.stored_tables import Bar, StoredTable

MOST_BARS = 50


class Access:
    def __init__(self, stored: StoredTable) -> None:
        self.locked = stored.locked
        self.listed_as = stored.listed_as
        self.bars = stored.bars

    def refuse(self, name: str, caller: Caller, now: float) -> Refused | None:
        mark = visitor_mark(caller.visitor, name)
        for bar in self.bars:
            same_visitor = mark == (bar.visitor or visitor_mark("", bar.name))
            same_address = bar.address and bar.address == caller.address
            if (same_visitor or same_address) and now < bar.until:
                return refusals.BARRED
        return refusals.LOCKED if self.locked else None

    def was_removed(self, secret: str) -> bool:
        given = hash_secret(secret)
        return any(hmac.compare_digest(bar.secret_hash, given) for bar in self.bars)

    def bar(self, person: Person, others: list[Person], until: float) -> None:
        """By address too, unless that would shut out the household of one who stays."""
        shared = any(other.address == person.address for other in others)
        bar = Bar(
            name=person.name,
            visitor=person.visitor,
            secret_hash=person.secret_hash,
            until=until,
            address="" if shared else person.address,
        )
        self.bars = (*self.bars, bar)[-MOST_BARS:]
