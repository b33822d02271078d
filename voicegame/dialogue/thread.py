"""Completes a command from what was said before it: "that one", "and the seven?"."""

from dataclasses import replace

from voicegame.dialogue.play.moves import fitting
from voicegame.dialogue.play.seat import Seat
from voicegame.dialogue.session import Session
from voicegame.language.command import Command
from voicegame.language.details import MoveRequest, Pick
from voicegame.language.intents import Intent, Trait
from voicegame_models.cards import Rank
from voicegame_models.game import View

_WHICH_CARD = Command(Intent.UNFINISHED)


class Thread:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._asked: Command | None = None  # The last request, if it was about a card.
        self._rank: Rank | None = None  # The card that it was about.

    def follow(self, command: Command) -> Command:
        scene = self._session.scene
        seat = scene if isinstance(scene, Seat) else None
        command = self._in_its_place(command, seat)
        if command.pointing and not (self._session.question or (seat and _has_mentioned(seat))):
            that_one = Command(Intent.MOVE, MoveRequest(pick=Pick.MENTIONED, tentative=True))
            command = replace(that_one, then=command.then) if self._rank else command
        if command.intent.takes is MoveRequest:
            command = self._completed(command, seat)
        if not command.intent.has(Trait.ASIDE) and command.intent is not Intent.UNKNOWN:
            self._note(command, seat)
        return command

    def _in_its_place(self, command: Command, seat: Seat | None) -> Command:
        session, other, following = self._session, command.otherwise, command.then
        if following and not session.question and _only_leads_up(command, following):
            return self._in_its_place(following, seat)
        if other is None:
            return command
        if command.intent is Intent.UNKNOWN:
            held = seat and seat.turn and not session.question and _as_held(other, seat.turn.view)
            return held or command
        here = session.scene.topics | (session.behind.topics if session.behind else set())
        return command if command.intent.topic in here else replace(other, then=following)

    def _note(self, command: Command, seat: Seat | None) -> None:
        asks = command.intent.has(Trait.HARMLESS) and command.move
        self._asked = command if asks else None
        self._rank = command.of(MoveRequest).rank if asks else None
        if seat:
            seat.recent.own_play_came_last = False
            if command.intent is Intent.DRAWN and seat.recent.drawn:
                self._rank = seat.recent.drawn.rank

    def _completed(self, command: Command, seat: Seat | None) -> Command:
        intent, move = command.intent, command.of(MoveRequest)
        if move.follows_on and self._asked and not self._session.question:
            intent, move = self._asked.intent, replace(move, tentative=False)
        if move.pick is Pick.OTHER and intent is Intent.MOVE:
            intent = Intent.CORRECT
        if move == MoveRequest() and intent in (Intent.EXPLAIN, Intent.WHAT_IF):
            move = MoveRequest(pick=Pick.MENTIONED)
        if move.pick in (Pick.MENTIONED, Pick.JUST_DRAWN, Pick.AS_JUST_PLAYED):
            named = command.named if move.pick is Pick.MENTIONED else ()
            rank = named[0] if len(set(named)) == 1 else self._pointed_at(move.pick, seat)
            rank = move.rank or rank
            if rank is None:
                return Command(Intent.COMPARE) if intent is Intent.WHAT_IF else _WHICH_CARD
            move = replace(move, rank=rank, pick=None)
        command = replace(command, intent=intent, details=replace(move, follows_on=False))
        weighed = command.loose and intent in (Intent.MOVE, Intent.WHAT_IF)
        if not (weighed and seat and seat.view):
            return command
        # Numbers in talk that fit no card are more likely a sum than a move.
        is_a_sum = intent is Intent.MOVE and move.number is not None and not move.explicit
        is_a_sum = is_a_sum and not self._session.question
        return _as_held(command, seat.view) or (Command(Intent.UNKNOWN) if is_a_sum else command)

    def _pointed_at(self, pick: Pick, seat: Seat | None) -> Rank | None:
        if seat is None:
            return self._rank
        recent, mentioned = seat.recent, seat.turn and seat.turn.mentioned
        played = recent.play and recent.play.card
        if pick is not Pick.MENTIONED:
            card = recent.drawn if pick is Pick.JUST_DRAWN else played
            return card.rank if card else None
        card = seat.asking_about or (mentioned.card if mentioned and not self._rank else None)
        return card.rank if card else self._rank


def _only_leads_up(command: Command, following: Command) -> bool:
    saves_anyway = command.intent is Intent.SAVE and following.intent is Intent.QUIT
    return saves_anyway or command.intent in (Intent.YES, Intent.NO)


def _as_held(command: Command, view: View) -> Command | None:
    """A loose sentence may hold sums and other cards. This keeps what fits the hand."""
    move = command.of(MoveRequest)
    readings = [move] if len(set(command.named)) < 2 else []
    for rank in (*filter(None, [move.rank]), *reversed(command.named)):
        card = MoveRequest(rank, tentative=command.intent is Intent.MOVE)
        readings += [replace(card, suit=move.suit, way=move.way), replace(card, way=move.way)]
        readings += [replace(card, number=move.number), replace(card, suit=move.suit), card]
    readings.append(replace(move, number=None, result=None) if move.way else move)
    fits = (each for each in readings if isinstance(fitting(each, view), list))
    return next((replace(command, details=each) for each in fits), None)


def _has_mentioned(seat: Seat) -> bool:
    return bool(seat.turn and seat.turn.mentioned)
