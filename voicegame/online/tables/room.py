"""One online table. Requests and the time go in, and effects come out: no I/O and no clock."""

from collections.abc import Callable

from voicegame.online.tables import refusals
from voicegame.online.tables.effects import BotQuestion, Effects, TableClosed
from voicegame.online.tables.games import Games
from voicegame.online.tables.limits import Pace
from voicegame.online.tables.roster import Person, Roster
from voicegame.online.tables.turns import Turns
from voicegame_models import messages
from voicegame_models.cards import Move
from voicegame_models.game import MAX_SEATS, MIN_SEATS, Level
from voicegame_models.messages import Lobby, Notice, NoticeKind, Refused, Request, TableOptions
from voicegame_models.stored_tables import StoredTable

_FOR_THE_HOST = (messages.Configure, messages.AddBot, messages.Remove, messages.Start)


class Room:
    """Call `settle` after anything else, and `tick` when `due` comes."""

    def __init__(self, stored: StoredTable, pace: Pace, draw_seed: Callable[[], int]) -> None:
        self.code = stored.code
        self.roster = Roster(stored.members, stored.host)
        self.closed = False
        self._options = stored.options
        self._abandoned_at = stored.abandoned_at
        self._pace, self._draw_seed = pace, draw_seed
        self._games = Games(stored)
        self._turns = Turns(self.code, self.roster, self._games, pace)
        self._effects = Effects()
        self._unsaved = False
        self._announced_playing = bool(self._games.under_way)

    @property
    def due(self) -> float | None:
        if self._abandoned_at is not None:
            kept = self._pace.keep_game if self._games.under_way else self._pace.keep_lobby
            return self._abandoned_at + kept
        times = [person.grace_ends for person in self.roster.people] + [self._turns.due]
        return min((time for time in times if time is not None), default=None)

    def join(self, name: str, secret: str) -> Person | None:
        """Adds a member, if there is room. During a game they listen."""
        table = self._games.under_way
        if len(self.roster.people) >= (messages.MAX_MEMBERS if table else MAX_SEATS):
            return None
        seated = [player.name for player in table.players] if table else []
        person = self.roster.add_human(name, secret, reserved=seated)
        self._notify(NoticeKind.JOINED, person)
        self._unsaved = person.connected = True
        return person

    def connect(self, person: Person, secret: str, game: int = 0, revision: int = 0) -> None:
        """Welcomes a member, and tells them all that came after the given position."""
        if not person.connected:
            self._notify(NoticeKind.RETURNED, person)
        person.connected, person.grace_ends, person.heard = True, None, None
        welcome = messages.Welcome(code=self.code, secret=secret, name=person.name)
        self._effects.send([person], welcome)
        self._send_lobby()
        for update in self._games.missed(person, game, revision):
            self._effects.send([person], update)

    def disconnect(self, person: Person, now: float) -> None:
        person.connected, person.grace_ends = False, now + self._pace.grace
        self._notify(NoticeKind.DROPPED, person, round(self._pace.grace))
        self._send_lobby()

    def handle(self, person: Person, request: Request) -> None:
        if isinstance(request, _FOR_THE_HOST) and person is not self.roster.host:
            self._effects.send([person], refusals.NOT_HOST)
        elif refusal := self._carry_out(person, request):
            self._effects.send([person], refusal)

    def answer(self, question: BotQuestion, move: Move) -> None:
        self._turns.answer(question, move, self._effects)

    def tick(self, now: float) -> None:
        if self._abandoned_at is not None:
            self.closed = self.due is not None and now >= self.due
            return
        for person in self.roster.people:
            if person.grace_ends is not None and now >= person.grace_ends:
                person.grace_ends = None
                if self._hand_over(person):
                    self._send_lobby()
        self._turns.tick(now, self._effects)

    def settle(self, now: float) -> Effects:
        """Draws the consequences of what has just happened, and hands over the effects."""
        self._note_abandonment(now)
        self._turns.retime(self._options.turn_seconds, now)
        if self._announced_playing != bool(self._games.under_way):
            self._send_lobby()
        if self.closed:
            self._effects.changes.append(TableClosed(self.code))
        elif self._unsaved:
            self._effects.changes.append(self._stored())
        effects, self._effects, self._unsaved = self._effects, Effects(), False
        return effects

    def _carry_out(self, person: Person, request: Request) -> Refused | None:
        match request:
            case messages.Ready():
                person.heard = (request.game, request.revision)
            case messages.Play():
                return self._turns.play(person, request, self._effects)
            case messages.MoreTime():
                return self._turns.more_time(person, self._effects)
            case messages.SendChat():
                if request.text:
                    chat = messages.Chat(name=person.name, text=request.text)
                    self._effects.send(self.roster.connected(), chat)
            case messages.Configure():
                return self._configure(request.options)
            case messages.AddBot():
                return self._add_bot(request.level)
            case messages.Remove():
                return self._remove(request.name)
            case messages.Start():
                return self._start()
            case messages.Leave():
                person.connected = False
                self._notify(NoticeKind.LEFT, person)
                self._depart(person)
            case messages.Host() | messages.Join() | messages.Rejoin():
                return refusals.ALREADY_SEATED
        return None

    def _configure(self, options: TableOptions) -> Refused | None:
        if self._games.under_way and options.rules != self._options.rules:
            return refusals.UNDER_WAY
        self._options, self._unsaved = options, True
        self._send_lobby()
        return None

    def _add_bot(self, level: Level) -> Refused | None:
        if self._games.under_way:
            return refusals.UNDER_WAY
        if len(self.roster.people) >= MAX_SEATS:
            return refusals.NO_ROOM
        self._notify(NoticeKind.JOINED, self.roster.add_bot(level))
        self._unsaved = True
        self._send_lobby()
        return None

    def _remove(self, name: str) -> Refused | None:
        person = self.roster.named(name)
        if person is None:
            return refusals.NO_SUCH_MEMBER
        if person is self.roster.host:
            return refusals.REMOVING_SELF
        if person.bot and self._games.is_playing(person):
            return refusals.UNDER_WAY
        self._notify(NoticeKind.REMOVED, person)
        self._effects.send([person], refusals.REMOVED)
        self._depart(person)
        return None

    def _start(self) -> Refused | None:
        if self._games.under_way:
            return refusals.UNDER_WAY
        players = self.roster.next_players()
        if len(players) < MIN_SEATS:
            return refusals.TOO_FEW
        table = self._games.begin(players, self._options.rules, self._draw_seed())
        self.roster.seat(players)
        self._unsaved = True
        self._send_lobby()
        for person in self.roster.connected():
            self._effects.send([person], table.update(person.seat, table.events_since(None)))
        return None

    def _depart(self, person: Person) -> None:
        self.roster.people.remove(person)
        self._effects.departed.append(person)
        self._hand_over(person)
        self._send_lobby()
        self._unsaved = True
        self.closed = not self.roster.humans()

    def _hand_over(self, absent: Person) -> bool:
        """Gives their seat to a bot and the table to a new host. True if the host changed."""
        if self._games.is_playing(absent):
            self._notify(NoticeKind.BOT_HOLDS_SEAT, absent)
        if not self.roster.replace_absent_host():
            return False
        self._notify(NoticeKind.NEW_HOST, self.roster.host)
        self._unsaved = True
        return True

    def _note_abandonment(self, now: float) -> None:
        """A table with nobody connected stands still, and so do its grace periods."""
        abandoned = not self.roster.connected()
        if abandoned == (self._abandoned_at is not None):
            return
        self._abandoned_at, self._unsaved = now if abandoned else None, True
        for person in self.roster.people:
            if not abandoned and person.grace_ends is not None:
                person.grace_ends = now + self._pace.grace

    def _notify(self, kind: NoticeKind, about: Person, seconds: int = 0) -> None:
        notice = Notice(kind=kind, name=about.name, seconds=seconds)
        self._effects.send(self.roster.connected(), notice)

    def _send_lobby(self) -> None:
        self._announced_playing = bool(self._games.under_way)
        lobby = Lobby(
            members=tuple(person.listed() for person in self.roster.people),
            host=self.roster.host.name,
            options=self._options,
            playing=self._announced_playing,
        )
        self._effects.send(self.roster.connected(), lobby)

    def _stored(self) -> StoredTable:
        return StoredTable(
            code=self.code,
            members=tuple(person.stored() for person in self.roster.people),
            host=self.roster.host.name,
            options=self._options,
            game=self._games.number,
            current=self._games.current.record() if self._games.current else None,
            previous=self._games.previous,
            abandoned_at=self._abandoned_at,
        )
