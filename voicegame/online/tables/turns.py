"""Whose move it is, and how it comes about: from the player, from a bot, or by the timer."""

from voicegame.online.tables import refusals
from voicegame.online.tables.effects import BotQuestion, Effects, MoveMade
from voicegame.online.tables.games import Games
from voicegame.online.tables.limits import Pace
from voicegame.online.tables.roster import Person, Roster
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
    def __init__(self, code: str, roster: Roster, games: Games, pace: Pace) -> None:
        self._code, self._roster, self._games, self._pace = code, roster, games, pace
        self._awaited: tuple[int, int, Level | None, int | None] | None = None
        self._bot_due: float | None = None
        self._timer: TurnTimer | None = None

    @property
    def due(self) -> float | None:
        return self._timer.due if self._timer else self._bot_due

    def retime(self, turn_seconds: int | None, now: float) -> None:
        """Starts the wait afresh if the position, or who answers it, has changed."""
        table = self._games.under_way
        if not table or not self._roster.connected():
            self._awaited = self._bot_due = self._timer = None
            return
        mover, bot = self._roster.seated_at(table.state.turn), self._bot_to_move(table)
        seconds = turn_seconds if mover and mover.connected else None
        position = (table.game, table.state.revision)
        if self._awaited != (*position, bot, seconds):
            self._awaited = (*position, bot, seconds)
            self._bot_due = now + self._pace.bot_pause if bot else None
            self._timer = TurnTimer(seconds, now + self._pace.narration) if seconds else None
        if self._timer and mover and mover.heard == position:
            self._timer.start(now)

    def tick(self, now: float, effects: Effects) -> None:
        table = self._games.under_way
        if not table or self.due is None or now < self.due:
            return
        view, mover = (
            view_of(table.state, table.state.turn),
            self._roster.seated_at(table.state.turn),
        )
        if level := self._bot_to_move(table):
            self._bot_due = None
            effects.question = BotQuestion(table.game, level, view)
        elif mover and self._timer and not self._timer.warned:
            self._timer.warned = True
            left = self._timer.warning
            effects.send([mover], Notice(kind=NoticeKind.TIME_SHORT, name=mover.name, seconds=left))
        elif mover:
            effects.send(self._roster.connected(), Notice(kind=NoticeKind.TIME_UP, name=mover.name))
            self._move(table, safest_move(view), effects)

    def play(self, person: Person, request: Play, effects: Effects) -> Refused | None:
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
            self._move(table, request.move, effects)
        except IllegalMove:
            return refusals.ILLEGAL
        return None

    def answer(self, question: BotQuestion, move: Move, effects: Effects) -> None:
        """Plays a bot's move, unless the seat's owner came back while it was thinking."""
        table = self._games.under_way
        if table and self._awaited == (question.game, question.view.revision, question.level, None):
            self._move(table, move, effects)

    def more_time(self, person: Person, effects: Effects) -> Refused | None:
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
        effects.send(self._roster.connected(), added)
        return None

    def _bot_to_move(self, table: Table) -> Level | None:
        mover = self._roster.seated_at(table.state.turn)
        return STAND_IN if mover is None or mover.away else mover.bot

    def _move(self, table: Table, move: Move, effects: Effects) -> None:
        revision = table.state.revision
        events = table.play(move)
        effects.changes.append(MoveMade(self._code, revision, move))
        for person in self._roster.connected():
            effects.letters.append((person, table.update(person.seat, events)))
