"""What only the host may ask for."""

from collections.abc import Callable
from typing import assert_never

from voicegame.online import refusals
from voicegame.online.limits import Pace
from voicegame.online.tables.roster import Person, can_read
from voicegame.online.tables.state import TableState
from voicegame_models import messages
from voicegame_models.game import MIN_SEATS, Level
from voicegame_models.messages import NoticeKind, Refused, TableOptions

HostRequest = (
    messages.Configure
    | messages.AddBot
    | messages.Remove
    | messages.Start
    | messages.Lock
    | messages.OpenToAll
    | messages.HandOver
    | messages.SeatToBot
    | messages.EndGame
)


class HostPowers:
    def __init__(self, state: TableState, pace: Pace, draw_seed: Callable[[], int]) -> None:
        self._state, self._roster, self._games = state, state.roster, state.games
        self._pace, self._draw_seed = pace, draw_seed

    def carry_out(self, request: HostRequest, now: float) -> Refused | None:
        match request:
            case messages.Configure():
                return self._configure(request.options)
            case messages.AddBot():
                return self._add_bot(request.level)
            case messages.Start():
                return self._start()
            case messages.EndGame():
                return self._end_game()
            case messages.Lock():
                self._state.access.locked = request.on
                self._announce(NoticeKind.LOCKED if request.on else NoticeKind.UNLOCKED)
                return None
            case messages.OpenToAll():
                self._open_to_all(request.on)
                return None
        if (person := self._roster.named(request.name)) is None:
            return refusals.NO_SUCH_MEMBER
        match request:
            case messages.Remove():
                return self._remove(person, now)
            case messages.HandOver():
                return self._hand_over(person)
            case messages.SeatToBot():
                return self._seat_to_bot(person)
            case _:
                assert_never(request)

    def _open_to_all(self, on: bool) -> None:
        access = self._state.access
        access.listed_as = (access.listed_as or f"{self._draw_seed() % 2**64:016x}") if on else ""
        access.locked &= not on
        self._announce(NoticeKind.OPEN_TO_ALL if on else NoticeKind.PRIVATE)

    def _announce(self, kind: NoticeKind) -> None:
        self._state.notify(kind, self._roster.host)
        self._state.changed()

    def _configure(self, options: TableOptions) -> Refused | None:
        if options.rules != self._state.options.rules and self._games.under_way:
            return refusals.UNDER_WAY
        if not all(each.away or can_read(each, options.rules) for each in self._roster.people):
            return refusals.OLDER_PLAYER
        self._state.options = options
        self._state.changed()
        return None

    def _add_bot(self, level: Level) -> Refused | None:
        if self._games.under_way:
            return refusals.UNDER_WAY
        if not self._roster.has_free_seat() or len(self._roster.people) >= messages.MAX_MEMBERS:
            return refusals.NO_ROOM
        self._state.notify(NoticeKind.JOINED, self._roster.add_bot(level))
        self._state.changed()
        return None

    def _start(self) -> Refused | None:
        if self._games.under_way:
            return refusals.UNDER_WAY
        players = self._roster.next_players()
        if len(players) < MIN_SEATS:
            return refusals.TOO_FEW
        table = self._games.begin(players, self._state.options.rules, self._draw_seed())
        self._roster.seat(players)
        if self._state.access.listed_as:  # Strangers owe nothing to one whom they never met.
            for person in self._roster.people:
                person.lent_hosting &= person.wins is not None
        self._state.changed()
        for person in self._roster.connected():
            self._state.effects.send([person], table.update(person.seat, table.events_since(None)))
        return None

    def _end_game(self) -> Refused | None:
        if not self._games.under_way:
            return refusals.NO_GAME
        self._games.end()
        for person in self._roster.people:
            person.seat = person.previous_seat = None
        self._announce(NoticeKind.GAME_ENDED)
        return None

    def _remove(self, person: Person, now: float) -> Refused | None:
        if person is self._roster.host:
            return refusals.REMOVING_SELF
        if person.bot and self._games.is_playing(person):
            return refusals.UNDER_WAY
        self._state.notify(NoticeKind.REMOVED, person)
        self._state.effects.send([person], refusals.REMOVED)
        self._state.depart(person)
        if not person.bot:
            self._state.access.bar(person, self._roster.humans(), now + self._pace.bar)
        return None

    def _hand_over(self, person: Person) -> Refused | None:
        if not person.connected:
            return refusals.CANNOT_HOST
        self._roster.host = person
        self._announce(NoticeKind.NEW_HOST)
        return None

    def _seat_to_bot(self, person: Person) -> Refused | None:
        if not (table := self._games.under_way):
            return refusals.NO_GAME
        awaited = person.seat == table.state.turn or not person.connected
        if person.bot or not (awaited and self._games.is_playing(person)):
            return refusals.NOT_IDLE
        self._state.notify(NoticeKind.SEAT_TO_BOT, person)
        self._state.set_watching(person, True)
        return None
