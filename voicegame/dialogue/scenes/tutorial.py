"""The lessons, played on the real engine and through the real dialogue."""

from functools import partial

from voicegame.dialogue.command import Command, Intent
from voicegame.dialogue.effects import Record
from voicegame.dialogue.hearing.context import Topic
from voicegame.dialogue.lessons import Step, find_lesson, lessons
from voicegame.dialogue.play.answers import consequence
from voicegame.dialogue.play.seat import Seat
from voicegame.dialogue.play.wording import short_move_name
from voicegame.dialogue.question import Option, Question
from voicegame.dialogue.scenes.local_game import PLAYER, LocalGame, against_bots
from voicegame.dialogue.session import Session
from voicegame.dialogue.speech import Line
from voicegame_engine.game import new_game
from voicegame_engine.table import Table
from voicegame_models.cards import Move
from voicegame_models.events import RoundStarted
from voicegame_models.game import Level, Rules
from voicegame_models.messages import Update
from voicegame_models.stored import SavedGame

COACHED_GAME = "0" * 16  # The id of its save. There is only ever one.
_TOPICS = frozenset({Topic.GAME, Topic.TUTORIAL})
_WORDS_AT_A_STRETCH = 52  # Under 25 seconds, at the usual rate.
_WORDS_OF_A_BRIEF_TURN = 22
_LESSON_HELP = 'Say "repeat", "hint", "next lesson", "previous lesson", "lessons" or "menu".'


def start(session: Session, wanted: str = "") -> None:
    """With no lesson named, goes on from where the player left off."""
    place = find_lesson(wanted or session.progress.lesson)
    if wanted and place is None:
        session.remark(f"The lessons run from 1 to {len(lessons())}.")
    else:
        _open(session, place or 0)


def _open(session: Session, place: int) -> None:
    lesson = lessons()[place]
    session.note_progress(lesson=lesson.id)
    session.say(f"Lesson {place + 1}. {lesson.title}.")
    if lesson.steps:
        scene = LessonScene(session, place)
        session.enter(scene)
        scene.set_step()
    else:
        saves = (save for save in session.saves if isinstance(save, SavedGame))
        unfinished = next((save for save in saves if save.id == COACHED_GAME), None)
        game = CoachedGame(session, unfinished or _deal_coached_game(session))
        session.enter(game)
        session.say('I will point out costly moves. Ask for a "hint" whenever you like.')
        (game.resume if unfinished else game.begin)()


def _deal_coached_game(session: Session) -> SavedGame:
    start = new_game(2, Rules(tokens=3), session.chance.getrandbits(64), leader=PLAYER)
    return SavedGame(id=COACHED_GAME, record=against_bots((Level.EASY,), start), assisted=True)


def _navigate(session: Session, place: int, command: Command) -> bool:
    match command.intent:
        case Intent.NEXT_LESSON if place + 1 == len(lessons()):
            session.remark('This is the last lesson. Say "menu" to leave it.')
        case Intent.NEXT_LESSON:
            _open(session, place + 1)
        case Intent.PREVIOUS_LESSON:
            _open(session, max(0, place - 1))
        case Intent.LESSONS:
            options = tuple(
                Option(f"{number + 1}, {lesson.title}", partial(_open, session, number))
                for number, lesson in enumerate(lessons())
            )
            titles = " ".join(f"{option.label}." for option in options)
            question = Question(f'Say "lesson" and a number. {titles}', options)
            question.read = partial(_read_number, session)
            session.ask(question)
        case _:
            return False
    return True


def _read_number(session: Session, command: Command, text: str) -> bool:
    request = command.move if command.intent is Intent.MOVE else None
    number = request and not request.explicit and str(request.number or request.rank)
    if not (number and number.isdecimal()):
        return False
    start(session, number)
    return True


class LessonScene(Seat):
    topics = _TOPICS

    def __init__(self, session: Session, place: int) -> None:
        super().__init__(session)
        self._place = place
        self._steps = list(lessons()[place].steps)
        self._mistakes = 0
        self.warns = False  # A wrong move is explained, and costs nothing.
        self.remembers_moves = False

    @property
    def _step(self) -> Step:
        return self._steps[0]

    def set_step(self) -> None:
        position = self._step.position
        self._table = Table(against_bots((Level.EASY,) * (len(position.hands) - 1), position))
        self._mistakes = 0
        self.take_in(self._table.update(PLAYER, self._table.events_since(None)))
        self.session.speech.end_announcement()  # "Repeat" gives the task alone.
        self.session.say(self._step.say)

    def handle(self, command: Command) -> bool:
        session = self.session
        if command.intent is self._step.expect:
            super().handle(command)
            self._succeed()
        elif command.intent in (Intent.HINT, Intent.WHY):
            session.remark(self._step.hint)
        elif command.intent in (Intent.CONTINUE, Intent.REPEAT) and not session.question:
            session.say(self._step.say)
        elif command.intent is Intent.BACK and not session.question:
            _navigate(session, self._place, Command(Intent.PREVIOUS_LESSON))
        elif command.intent is Intent.UNDO:
            session.remark('A lesson has nothing to take back. Say "repeat".')
        elif command.intent is Intent.PAUSE:
            session.remark('The lesson will wait. Say "continue".')
        else:
            return _navigate(session, self._place, command) or super().handle(command)
        return True

    def send(self, move: Move, confirmed: bool) -> None:
        step = self._step
        if move in step.solutions:
            self.session.emit(Record(tuple(self._table.events_since(None))))
            # The next round of a set position is never played, so it is not announced.
            events = [e for e in self._table.play(move) if not isinstance(e, RoundStarted)]
            self.show(self._table.update(PLAYER, events), prompt=False)
            self._succeed()
            return
        self._mistakes += 1
        advice = f"{step.hint} Try again." if step.solutions else step.hint
        if self._mistakes > 1 and step.solutions:
            advice = f'The answer is "{short_move_name(step.solutions[0])}". Play it.'
        self.session.remark(f"{consequence(move, self.narrator.view)}. {advice}")

    def position(self) -> str:
        return f"Lesson {self._place + 1}. {self._step.say}"

    def help(self) -> str:
        return _LESSON_HELP

    def reminder(self) -> str:
        return 'Say "repeat" to hear the task, or "next lesson".'

    def _succeed(self) -> None:
        self.session.drop_question()
        if self._step.done:
            self.session.say(self._step.done)
        if len(self._steps) > 1:
            del self._steps[0]
            self.set_step()
        else:
            _open(self.session, self._place + 1)


def _words(lines: list[Line]) -> int:
    return sum(len(line.text.split()) for line in lines)


class CoachedGame(LocalGame):
    topics = _TOPICS

    def __init__(self, session: Session, save: SavedGame) -> None:
        super().__init__(session, save)
        self.coached = True
        self._words_heard = 0  # Since the player's last move.

    def send(self, move: Move, confirmed: bool) -> None:
        self._words_heard = 0
        super().send(move, confirmed)

    def describe(
        self, update: Update, prompt: bool, advice: str, brief: bool = False
    ) -> list[Line]:
        """Turns brief where a learner would otherwise have to listen for too long."""
        lines = super().describe(update, prompt, advice)
        still_to_come = 0 if update.view.to_move else _WORDS_OF_A_BRIEF_TURN
        if self._words_heard + _words(lines) + still_to_come > _WORDS_AT_A_STRETCH:
            lines = super().describe(update, prompt, advice, brief=True)
        self._words_heard += _words(lines)
        return lines

    def handle(self, command: Command) -> bool:
        return _navigate(self.session, len(lessons()) - 1, command) or super().handle(command)

    def after_game(self) -> None:
        self.session.note_progress(lesson="")
        self.session.say('That ends the tutorial. "Review" goes over your moves.')
        super().after_game()
