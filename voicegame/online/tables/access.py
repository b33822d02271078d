"""Who may come to a table."""

from voicegame.online import refusals
from voicegame.online.tables.roster import Person
from voicegame_models.messages import Refused
from voicegame_models.stored_tables import Bar, StoredTable
from voicegame_models.text import name_key

MOST_BARS = 50


class Access:
    def __init__(self, stored: StoredTable) -> None:
        self.locked = stored.locked
        self.listed_as = stored.listed_as
        self.bars = stored.bars

    def refuse(self, name: str, address: str, now: float) -> Refused | None:
        for bar in self.bars:
            same = name_key(bar.name) == name_key(name) or (bar.address and bar.address == address)
            if same and now < bar.until:
                return refusals.BARRED
        return refusals.LOCKED if self.locked else None

    def bar(self, person: Person, others: list[Person], until: float) -> None:
        """By name, and by address unless that would shut out the household of one who stays."""
        shared = any(other.address == person.address for other in others)
        bar = Bar(name=person.name, until=until, address="" if shared else person.address)
        self.bars = (*self.bars, bar)[-MOST_BARS:]
