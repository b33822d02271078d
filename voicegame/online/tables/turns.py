"""Whose move it is, and how it comes about: from the player, from a bot, or by the timer."""

from voicegame.online import refusals
from voicegame.online.limits import Pace
from voicegame.online.tables.effects import BotQuestion, MoveMade
from voicegame.online.tables.roster import Person
from voicegame.online.tables.state import TableState
from voicegame.online.tables.turn_timer import TurnTimer
from voicegame_engine.coach import safest_move
from voicegame_engine.game import IllegalMove
from voicegame_engine.table import Table
from voicegame_engine.views import view_of
from voicegame_models.cards import Move
from voicegame_models.game import Level
from voicegame_models.messages import Notice, NoticeKind, Play, Refused

STAND_IN = Level.MEDIUM


class Turns:
    def __init__(self, state: TableState, pace: Pace) -> None:
        self._state, self._roster, self._games, self._pace = state, state.roster, state.games, pace
        self._awaited: tuple[int, int, Level | None, int | None] | None = None
        self._bot_due: float | None = None
        self._timer: TurnTimer | None = None

    @property
    def due(self) -> float | None:
        return self._timer.due if self._timer else self._bot_due

    def retime(self, now: float) -> None:
        """Starts the wait afresh if the position, or who answers it, has changed."""
        table = self._games.under_way
        if not table or not self._roster.connected():
            self._awaited = self._bot_due = self._timer = None
            return
        mover, bot = self._roster.seated_at(table.state.turn), self._bot_to_move(table)
        seconds = (
            self._state.options.turn_seconds if mover and mover.connected and not bot else None
        )
        position = (table.game, table.state.revision)
        if self._awaited != (*position, bot, seconds):
            self._awaited = (*position, bot, seconds)
            self._bot_due = now + self._pace.bot_pause if bot else None
            self._timer = TurnTimer(seconds, now + self._pace.narration) if seconds else None
        if self._timer and mover and mover.heard == position:
            self._timer.start(now)

    def tick(self, now: float) -> None:
        table = self._games.under_way
        if not table or self.due is None or now < self.due:
            return
        view, mover = (
            view_of(table.state, table.state.turn),
            self._roster.seated_at(table.state.turn),
        )
        if level := self._bot_to_move(table):
            self._bot_due = None
            self._state.effects.question = BotQuestion(table.game, level, view)
        elif mover and self._timer and not self._timer.warned:
            self._timer.warned = True
            left = self._timer.warning
            self._state.effects.send(
                [mover], Notice(kind=NoticeKind.TIME_SHORT, name=mover.name, seconds=left)
            )
        elif mover:
            self._state.tell_all(Notice(kind=NoticeKind.TIME_UP, name=mover.name))
            self._move(table, safest_move(view))

    def play(self, person: Person, request: Play) -> Refused | None:
        table = self._games.under_way
        if not table:
            return refusals.NO_GAME
        if not self._games.is_playing(person):
            return refusals.WATCHING
        if (request.game, request.revision) != (table.game, table.state.revision):
            return refusals.STALE
        if person.seat != table.state.turn:
            return refusals.NOT_YOUR_TURN
        try:
            self._move(table, request.move)
        except IllegalMove:
            return refusals.ILLEGAL
        return None

    def answer(self, question: BotQuestion, move: Move) -> None:
        """Plays a bot's move, unless the seat's owner came back while it was thinking."""
        table = self._games.under_way
        if table and self._awaited == (question.game, question.view.revision, question.level, None):
            self._move(table, move)

    def more_time(self, person: Person) -> Refused | None:
        table = self._games.under_way
        if not table:
            return refusals.NO_GAME
        if person.seat != table.state.turn:
            return refusals.NOT_YOUR_TURN
        if not self._timer:
            return refusals.NO_TIMER
        if not self._timer.extend():
            return refusals.NO_MORE_TIME
        added = Notice(kind=NoticeKind.TIME_ADDED, name=person.name, seconds=self._timer.seconds)
        self._state.tell_all(added)
        return None

    def _bot_to_move(self, table: Table) -> Level | None:
        mover = self._roster.seated_at(table.state.turn)
        return STAND_IN if mover is None or mover.away or mover.watching else mover.bot

    def _move(self, table: Table, move: Move) -> None:
        revision = table.state.revision
        events = table.play(move)
        self._state.effects.changes.append(MoveMade(self._state.code, revision, move))
        for person in self._roster.connected():
            self._state.effects.letters.append((person, table.update(person.viewpoint, events)))
        if table.state.winner is not None:
            self._games.finished += 1
            self._roster.score(table.state.winner)
            self._state.changed()
