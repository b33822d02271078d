"""The player's seat at a table. Local games, lessons and online games all build on it."""

from collections import deque
from dataclasses import replace
from functools import partial

from voicegame.dialogue.command import Command, Intent, MoveRequest
from voicegame.dialogue.effects import Record
from voicegame.dialogue.hearing.context import Topic
from voicegame.dialogue.play import answers, coaching
from voicegame.dialogue.play.narration import Narrator
from voicegame.dialogue.play.turn import Turn
from voicegame.dialogue.play.wording import rank_name
from voicegame.dialogue.question import Action
from voicegame.dialogue.scene import Scene
from voicegame.dialogue.session import Session, Source, Timer
from voicegame.dialogue.speech import Line
from voicegame_engine.scoring import MILESTONES
from voicegame_models.cards import Move, Rank
from voicegame_models.events import GameStarted, Played
from voicegame_models.game import MAX_SEATS, Level, View
from voicegame_models.messages import Update
from voicegame_models.stored import Result

HASTE_SECONDS = 0.8
TRAILING_SECONDS = 1.5


class Seat(Scene):
    topics = frozenset({Topic.GAME})

    def __init__(self, session: Session) -> None:
        self.session = session
        self.update: Update | None = None
        self.turn: Turn | None = None
        self.plays: deque[Played] = deque(maxlen=MAX_SEATS)
        self.hits = [0] * len(MILESTONES)
        self.assisted = False
        self.coached = False
        self.coaching_allowed = True
        self.warns = True
        self.remembers_moves = True
        self._last_input = ""

    def send(self, move: Move, confirmed: bool) -> None:
        """Passes the player's move to the table."""
        raise NotImplementedError

    @property
    def view(self) -> View | None:
        return self.update.view if self.update else None

    @property
    def narrator(self) -> Narrator:
        assert self.update
        return Narrator(self.update.names, self.update.view, self.session.brief)

    def take_in(self, update: Update) -> None:
        """Learns the new position without a word."""
        self.update = update
        if self.turn is None or self.turn.view != update.view:
            self.end_turn()
            if update.view.to_move:
                self.turn = Turn(self.session, update.view, self._play, self.warns)
        for event in update.events:
            if isinstance(event, GameStarted):
                self.plays.clear()
                self.hits = [0] * len(MILESTONES)
            elif isinstance(event, Played):
                self.plays.append(event)
                if event.hit and event.seat == update.view.seat:
                    self.hits[MILESTONES.index(event.hit)] += 1

    def end_turn(self) -> None:
        """A question about a move must not outlive the position that it was asked in."""
        if self.turn and self.turn.asking_about:
            self.session.drop_question()
        self.turn = None

    def show(self, update: Update, prompt: bool = True) -> None:
        before = self.view
        self.take_in(update)
        self.session.emit(Record(update.events))
        advice = self._note_own_move(before, update) if self.remembers_moves else ""
        for line in self.describe(update, prompt, advice):
            self.session.speech.announce(line)

    def describe(
        self, update: Update, prompt: bool, advice: str, brief: bool = False
    ) -> list[Line]:
        narrator = Narrator(update.names, update.view, brief or self.session.brief)
        lines = narrator.narrate(update.events, prompt)
        return [*lines[:1], Line(advice), *lines[1:]] if advice else lines

    def recap(self) -> None:
        narrator = Narrator(self.narrator.names, self.narrator.view)
        if narrator.view.to_move:
            self.session.speech.announce(narrator.turn())
        else:
            self.session.say(self.position())

    def result(self, game_id: str, level: Level | None) -> Result:
        view = self.narrator.view
        hits = (self.hits[0], self.hits[1], self.hits[2])
        won = view.winner == view.seat
        return Result(id=game_id, level=level, won=won, assisted=self.assisted, hits=hits)

    def handle(self, command: Command) -> bool:
        if self.update is None:
            return False
        if answer := self._answer(command):
            self.session.say(answer)
        elif command.intent is Intent.NEGATED:
            self.session.remark("Not played.")
        elif command.intent is Intent.CORRECT and command.move and self.turn:
            # "No, the king" answers a question. Out of the blue, it is only worth asking about.
            self.turn.request(replace(command.move, tentative=not self.turn.asking_about))
        elif command.intent not in _ON_TURN:
            return False
        elif self.turn is None:
            self.session.remark(self.refusal())
        else:
            self._take_turn(command, self.turn)
        return True

    def refusal(self) -> str:
        """Why the player cannot move now."""
        view = self.narrator.view
        waiting = "Not yet. " if view.hand and view.winner is None else ""
        return waiting + self.narrator.whose_turn()

    def offer_each_card(self, afterwards: Action, place: int = 0) -> None:
        if self.turn and place < len(self.turn.view.hand):
            following = partial(self.offer_each_card, afterwards, place + 1)
            self.turn.offer(self.turn.view.hand[place], following)
        else:
            afterwards()

    def position(self) -> str:
        narrator = self.narrator
        if narrator.view.winner is not None:
            return narrator.whose_turn()
        parts = (narrator.whose_turn(), narrator.total(), self._hand(), narrator.standing())
        return " ".join(parts)

    def help(self) -> str:
        hand = self.narrator.view.hand
        play = f'Say a card, such as "{rank_name(hand[0].rank)}". ' if hand else ""
        return (
            f'{play}Ask for "total", "hand", "tokens" or "hint".'
            ' Also "repeat", "rules", "menu", "quit", or "commands" for more.'
        )

    def key_advice(self) -> str:
        return "Choose a card with Left or Right." if self.turn else self.narrator.whose_turn()

    def reminder(self) -> str:
        return f"Still your turn. {self.narrator.total()}" if self.turn else ""

    def _hand(self) -> str:
        return self.narrator.hand() if self.narrator.view.hand else "You have no cards."

    def _answer(self, command: Command) -> str:
        narrator, view = self.narrator, self.narrator.view
        match command.intent:
            case Intent.TOTAL:
                return narrator.total()
            case Intent.HAND:
                return self._hand()
            case Intent.TOKENS:
                return narrator.standing()
            case Intent.TURN:
                return narrator.whose_turn()
            case Intent.DIRECTION:
                return answers.direction(narrator)
            case Intent.LAST_PLAYS:
                return answers.last_plays(list(self.plays), narrator)
            case Intent.STATUS:
                return answers.status_line(view)
            case Intent.WHAT_IF | Intent.SAFE_CARDS if not view.hand or view.winner is not None:
                return self.refusal()
            case Intent.WHAT_IF if command.move:
                return answers.what_if(command.move, view)
            case Intent.SAFE_CARDS:
                return answers.safe_cards(view)
            case _:
                return ""

    def _take_turn(self, command: Command, turn: Turn) -> None:
        session, view = self.session, turn.view
        if command.intent in (Intent.HINT, Intent.WHY):
            self.assisted = True
            wants_hint = command.intent is Intent.HINT
            session.say(
                coaching.hint(view) if wants_hint else coaching.why(view, self.narrator.names)
            )
        elif command.intent is Intent.PASS:
            if nine := next((card for card in view.hand if card.rank is Rank.NINE), None):
                turn.offer(nine)
            else:
                session.remark("Only a nine passes, and you have none.")
        elif session.running(Timer.HASTE) and session.input_text == self._last_input:
            session.remark("That came twice, so one card was played.")
            self.recap()
        else:
            turn.request(command.move or MoveRequest())

    def _play(self, move: Move, confirmed: bool) -> None:
        session = self.session
        session.drop_question()
        if session.source in (Source.TYPED, Source.KEY):
            self._last_input = session.input_text
            session.after(Timer.HASTE, HASTE_SECONDS)
        elif session.spoken:
            session.after(Timer.TRAILING_WORDS, TRAILING_SECONDS)
        self.send(move, confirmed)

    def _note_own_move(self, before: View | None, update: Update) -> str:
        """Keeps the move for the review, and gives the coach's remark on it, if any."""
        play = next((event for event in update.events if isinstance(event, Played)), None)
        if not (before and play and before.to_move and play.card in before.hand):
            return ""
        move = Move(play.card, play.choice)
        self.session.own_moves.append((before, move))
        coached = self.coaching_allowed and (self.coached or self.session.settings.coach)
        return coaching.remark(before, move) if coached else ""


_ON_TURN = (Intent.MOVE, Intent.PASS, Intent.HINT, Intent.WHY)
