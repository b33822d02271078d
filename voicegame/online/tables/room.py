"""One online table. Requests and the time go in, and their effects come out: no I/O, no clock."""

from collections.abc import Callable

from voicegame.online import refusals
from voicegame.online.limits import Pace
from voicegame.online.tables.effects import BotQuestion, RoomEffects, TableClosed
from voicegame.online.tables.host_powers import HostPowers, HostRequest
from voicegame.online.tables.roster import Caller, Person, can_read, visitor_mark
from voicegame.online.tables.state import TableState
from voicegame.online.tables.turns import Turns
from voicegame_models import messages
from voicegame_models.cards import Move
from voicegame_models.game import MAX_SEATS
from voicegame_models.messages import ListedTable, NoticeKind, Refused, Request
from voicegame_models.stored_tables import StoredTable


class Room:
    """Call `settle` after anything else, and `tick` when `due` comes."""

    def __init__(self, stored: StoredTable, pace: Pace, draw_seed: Callable[[], int]) -> None:
        self.state = TableState(stored)
        self.code, self.roster, self._games = stored.code, self.state.roster, self.state.games
        self._pace = pace
        self._powers = HostPowers(self.state, pace, draw_seed)
        self._turns = Turns(self.state, pace)

    @property
    def closed(self) -> bool:
        return self.state.closed

    @property
    def due(self) -> float | None:
        if self.state.abandoned_at is not None:
            kept = self._pace.keep_game if self._games.number else self._pace.keep_lobby
            return self.state.abandoned_at + kept
        times = [person.grace_ends for person in self.roster.people] + [self._turns.due]
        return min((time for time in times if time is not None), default=None)

    @property
    def is_listed(self) -> bool:
        """Open to all, attended, and able to let a stranger in."""
        access, crowded = self.state.access, len(self.roster.people) >= messages.MAX_MEMBERS
        return (
            bool(access.listed_as)
            and self.state.abandoned_at is None
            and not (access.locked or crowded)
        )

    @property
    def awaits_strangers(self) -> bool:
        """Open to all, and no game has been dealt yet."""
        return bool(self.state.access.listed_as) and not self._games.number

    def listing(self) -> ListedTable:
        return ListedTable(
            id=self.state.access.listed_as,
            host=self.roster.host.name,
            people=len(self.roster.connected()),
            bots=len(self.roster.people) - len(self.roster.humans()),
            playing=bool(self._games.under_way),
            rules=self.state.options.rules,
        )

    def suits(self, caller: Caller) -> bool:
        return can_read(caller, self.state.options.rules)

    def refuse_newcomer(self, name: str, caller: Caller, now: float) -> Refused | None:
        if refusal := self.state.access.refuse(name, caller, now):
            return refusal
        if not self.suits(caller):
            return refusals.NEWER_RULES
        return refusals.TABLE_FULL if len(self.roster.people) >= messages.MAX_MEMBERS else None

    def join(self, name: str, secret: str, caller: Caller) -> Person:
        """Adds a member. During a game they listen, and with every seat taken they watch."""
        table, watching = self._games.under_way, self._would_only_watch()
        seated = [player.name for player in table.players] if table else []
        person = self.roster.add_human(name, secret, reserved=seated)
        self.state.notify(NoticeKind.JOINED, person)
        person.watching, person.visitor = watching, visitor_mark(caller.visitor, name)
        person.chat_at_joining = person.chat_heard = self.state.chat.count
        self.state.unsaved = person.connected = True
        return person

    def connect(
        self, person: Person, caller: Caller, secret: str, game: int = 0, revision: int = 0
    ) -> None:
        """Welcomes a member, and tells them all that came after the given position."""
        state = self.state
        if not person.connected:
            state.notify(NoticeKind.RETURNED, person)
        person.connected, person.grace_ends, person.heard = True, None, None
        person.address, person.extended_rules = caller.address, caller.extended_rules
        if caller.visitor:
            person.visitor = visitor_mark(caller.visitor, person.name)
        welcome = messages.Welcome(code=self.code, secret=secret, name=person.name)
        state.effects.send([person], welcome)
        # Before the lobby, or it would tell them to wait for a host who is long gone.
        if self.awaits_strangers and not self.roster.host.connected:
            self.roster.host.grace_ends = None
        took_over = self.roster.restore_host(person) or self.roster.replace_absent_host()
        state.send_lobby()
        if took_over:
            state.notify(NoticeKind.NEW_HOST, self.roster.host)
            state.unsaved = True
        if history := state.chat.history(person):
            state.effects.send([person], history)
        person.chat_heard = state.chat.count
        for update in self._games.missed(person, game, revision):
            if can_read(caller, update.view.rules):  # A finished game may have had other rules.
                state.effects.send([person], update)

    def disconnect(self, person: Person, now: float) -> None:
        person.connected, person.grace_ends = False, now + self._grace(person)
        self.state.notify(NoticeKind.DROPPED, person, round(self._grace(person)))
        self.state.send_lobby()

    def handle(self, person: Person, request: Request, now: float) -> None:
        if not isinstance(request, HostRequest):
            refusal = self._carry_out(person, request)
        elif person is self.roster.host:
            refusal = self._powers.carry_out(request, now)
        else:
            refusal = refusals.NOT_HOST
        if refusal:
            self.state.effects.send([person], refusal)

    def answer(self, question: BotQuestion, move: Move) -> None:
        self._turns.answer(question, move)

    def close(self) -> None:
        self.state.closed = True

    def tick(self, now: float) -> None:
        if self.state.abandoned_at is not None:
            self.state.closed = self.due is not None and now >= self.due
            return
        for person in self.roster.people:
            if person.grace_ends is not None and now >= person.grace_ends:
                person.grace_ends = None
                self.state.note_absence(person)
        self._turns.tick(now)

    def settle(self, now: float) -> RoomEffects:
        """Draws the consequences of what has just happened, and hands them over."""
        state = self.state
        self._note_abandonment(now)
        if state.abandoned_at is None and state.replace_absent_host():
            state.changed()
        self._turns.retime(now)
        if state.closed:
            state.effects.changes.append(TableClosed(self.code))
        elif state.unsaved:
            state.effects.changes.append(state.stored())
        effects, state.effects, state.unsaved = state.effects, RoomEffects(), False
        return effects

    def _carry_out(self, person: Person, request: Request) -> Refused | None:
        match request:
            case messages.Ready():
                person.heard = (request.game, request.revision)
            case messages.Play():
                return self._turns.play(person, request)
            case messages.MoreTime():
                return self._turns.more_time(person)
            case messages.SendChat():
                self._chat(person, request.text)
            case messages.Watch():
                return self._watch(person, request.on)
            case messages.Willing():
                return self._willing(person, request.on)
            case messages.Rename():
                return self._rename(person, request.name)
            case messages.Leave():
                person.connected = False
                self.state.notify(NoticeKind.LEFT, person)
                self.state.depart(person)
            case _:
                return refusals.ALREADY_SEATED
        return None

    def _chat(self, person: Person, text: str) -> None:
        if not text:
            return
        chat = messages.Chat(name=person.name, text=text)
        self.state.chat.add(chat)
        self.state.tell_all(chat)
        self.state.unsaved = True
        for listener in self.roster.connected():
            listener.chat_heard = self.state.chat.count

    def _watch(self, person: Person, watching: bool) -> Refused | None:
        others = sum(not each.watching for each in self.roster.humans() if each is not person)
        holds_seat = self._games.under_way and person.seat is not None
        if not watching and not holds_seat and others >= MAX_SEATS:
            return refusals.NO_ROOM
        self.state.notify(NoticeKind.WATCHING if watching else NoticeKind.DEALT_IN, person)
        if watching != person.watching:
            self.state.set_watching(person, watching)
        return None

    def _willing(self, person: Person, willing: bool) -> Refused | None:
        if self._games.under_way:
            return refusals.UNDER_WAY
        if willing and person.watching and (refusal := self._watch(person, False)):
            return refusal
        person.willing = willing
        self.state.notify(NoticeKind.WILLING if willing else NoticeKind.UNWILLING, person)
        self.state.send_lobby()
        return None

    def _rename(self, person: Person, name: str) -> Refused | None:
        if self._games.under_way:
            return refusals.UNDER_WAY
        self.roster.rename(person, name)
        self.state.effects.send([person], messages.Renamed(name=person.name))
        self.state.changed()
        return None

    def _grace(self, person: Person) -> float:
        private, undealt = not self.state.access.listed_as, not self._games.number
        inviting = person is self.roster.host and private and undealt
        return max(self._pace.grace, self._pace.inviting if inviting else 0)

    def _would_only_watch(self) -> bool:
        return not (self._games.under_way or self.roster.has_free_seat())

    def _note_abandonment(self, now: float) -> None:
        """A table with nobody connected stands still, and so do its grace periods."""
        abandoned = not self.roster.connected()
        if abandoned == (self.state.abandoned_at is not None):
            return
        self.state.abandoned_at, self.state.unsaved = now if abandoned else None, True
        for person in self.roster.people:
            if not abandoned and person.grace_ends is not None:
                person.grace_ends = now + self._grace(person)
