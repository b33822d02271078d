"""All that one table is, and the announcements that its changes share."""

from voicegame.online.tables.access import Access
from voicegame.online.tables.chat import ChatLog
from voicegame.online.tables.effects import RoomEffects
from voicegame.online.tables.games import Games
from voicegame.online.tables.roster import Person, Roster
from voicegame_models.messages import Company, Lobby, Notice, NoticeKind, Reply
from voicegame_models.stored_tables import StoredTable


class TableState:
    def __init__(self, stored: StoredTable) -> None:
        self.code = stored.code
        self.options = stored.options
        self.abandoned_at = stored.abandoned_at
        self.roster = Roster(stored.members, stored.host)
        self.games = Games(stored)
        self.access = Access(stored)
        self.chat = ChatLog(stored)
        self.effects = RoomEffects()
        self.unsaved = self.closed = False

    def tell_all(self, reply: Reply) -> None:
        self.effects.send(self.roster.connected(), reply)

    def notify(self, kind: NoticeKind, about: Person, seconds: int = 0) -> None:
        self.tell_all(Notice(kind=kind, name=about.name, seconds=seconds))

    def changed(self) -> None:
        """Has the table stored, and shown to everybody."""
        self.unsaved = True
        self.send_lobby()

    def send_lobby(self) -> None:
        people = self.roster.people
        company = Company(
            locked=self.access.locked,
            open_to_all=bool(self.access.listed_as),
            watching=tuple(person.name for person in people if person.watching),
            willing=tuple(person.name for person in people if person.willing),
            standings=self.roster.standings(),
            finished=self.games.finished,
            ended=self.games.was_ended,
        )
        lobby = Lobby(
            members=tuple(person.listed() for person in people),
            host=self.roster.host.name,
            options=self.options,
            playing=bool(self.games.under_way),
            company=company,
        )
        self.tell_all(lobby)

    def set_watching(self, person: Person, watching: bool) -> None:
        """In a game, a bot takes or gives back their seat, and they are shown what they now see."""
        person.watching, person.willing, person.heard = watching, False, None
        self.changed()
        if (table := self.games.under_way) and person.connected and person.seat is not None:
            self.effects.send([person], table.update(person.viewpoint, [], catch_up=True))

    def depart(self, person: Person) -> None:
        self.roster.people.remove(person)
        self.effects.departed.append(person)
        self.note_absence(person)
        self.replace_absent_host()
        self.changed()
        self.closed = not self.roster.humans()

    def note_absence(self, absent: Person) -> None:
        if self.games.is_playing(absent):
            self.notify(NoticeKind.BOT_HOLDS_SEAT, absent)

    def replace_absent_host(self) -> bool:
        if replaced := self.roster.replace_absent_host():
            self.notify(NoticeKind.NEW_HOST, self.roster.host)
        return replaced

    def stored(self) -> StoredTable:
        return StoredTable(
            code=self.code,
            members=tuple(person.stored() for person in self.roster.people),
            host=self.roster.host.name,
            options=self.options,
            game=self.games.number,
            current=self.games.current.record() if self.games.current else None,
            previous=self.games.previous,
            abandoned_at=self.abandoned_at,
            locked=self.access.locked,
            listed_as=self.access.listed_as,
            finished=self.games.finished,
            bars=self.access.bars,
            chat=tuple(self.chat.lines),
            chat_count=self.chat.count,
        )
