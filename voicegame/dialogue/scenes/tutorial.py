"""The lessons, played on the real engine and through the real dialogue."""

from functools import partial

from voicegame.dialogue.menus import Menu, Offer, also_by_name, numbered
from voicegame.dialogue.play.moves import consequence
from voicegame.dialogue.play.seat import Seat
from voicegame.dialogue.play.wording import rule_set_name, short_move_name
from voicegame.dialogue.question import Question, choice_from, yes_or_no
from voicegame.dialogue.registry import handles
from voicegame.dialogue.scene import Place
from voicegame.dialogue.scenes.lessons import Step, find_lesson, lessons
from voicegame.dialogue.scenes.local_game import PLAYER, LocalGame, against_bots, opponents_at
from voicegame.dialogue.scenes.main_menu import open_menu, step_into_menu
from voicegame.dialogue.session import Session
from voicegame.dialogue.speech import Line
from voicegame.language.command import Command
from voicegame.language.details import Lesson, Setup
from voicegame.language.intents import Intent, Topic
from voicegame_engine.game import new_game
from voicegame_engine.table import Table
from voicegame_models.capability import Capability
from voicegame_models.cards import Move
from voicegame_models.events import RoundStarted
from voicegame_models.game import Level, Rules
from voicegame_models.messages import Update
from voicegame_models.phrase import Argument, Phrase
from voicegame_models.settings import Verbosity
from voicegame_models.stored import SavedGame

_WORDS_AT_A_STRETCH = 52  # Under 25 seconds, at the usual rate.
_WORDS_OF_A_SHORT_TURN = 22


class InTutorial(Seat):
    topics = frozenset({Topic.GAME, Topic.TUTORIAL})
    number: int  # Of its lesson, from 1.

    def options(self) -> tuple[Offer, ...]:
        return *super().options(), *self._course()

    def _course(self) -> tuple[Offer, ...]:
        near = [Intent.NEXT_LESSON] * (self.number < len(lessons()))
        near += [Intent.PREVIOUS_LESSON] * (self.number > 1)
        return self.session.offers(*near, Intent.LESSONS)


class LessonScene(InTutorial):
    place = Place.LESSON
    warns = False  # A wrong move is explained, and costs nothing.
    remembers_moves = False

    def __init__(self, session: Session, number: int) -> None:
        super().__init__(session)
        self.number = number
        self._steps = list(lessons()[number - 1].steps)
        self._mistakes = 0
        self._solved = False  # The position stays on the screen while it is explained.

    @property
    def step(self) -> Step:
        return self._steps[0]

    def set_step(self) -> None:
        position = self.step.position
        self.table = Table(against_bots((Level.EASY,) * (len(position.hands) - 1), position))
        self._mistakes = 0
        self.take_in(self.table.update(PLAYER, self.table.events_since(None)))
        self.session.speech.end_announcement()  # "Repeat" gives the task alone.
        self.session.say(self.step.say)

    def obeyed(self, command: Command) -> None:
        if command.intent in self.step.expect and not self._solved:
            self._succeed()
            self.go_on()

    @property
    def busy(self) -> bool:
        return self._solved and not self._waits_to_be_read

    @property
    def _waits_to_be_read(self) -> bool:
        """Only the player knows when a page's screen reader, or their own eye, has finished."""
        session = self.session
        on_page = Capability.PAGE in session.surroundings.capabilities
        return self._solved and on_page and not session.speech.paced

    def advance(self) -> bool:
        if going := self.busy and self.session.question is None:
            self.go_on()
        return going

    def refusal(self) -> Argument:
        return Phrase("tutorial-solved")

    def send(self, move: Move, confirmed: bool) -> None:
        step = self.step
        if move in step.solutions:
            self.record(self.table.update(PLAYER, self.table.events_since(None)))
            # The next round of a set position is never played, so it is not announced.
            events = [e for e in self.table.play(move) if not isinstance(e, RoundStarted)]
            self.show(self.table.update(PLAYER, events), prompt=False)
            self._succeed()
            return
        self._mistakes += 1
        advice: Argument = (step.hint, Phrase("tutorial-retry")) if step.solutions else step.hint
        if self._mistakes > 1 and step.solutions:
            advice = Phrase("tutorial-answer", move=short_move_name(step.solutions[0]))
        result = Phrase("common-sentence", words=consequence(move, self.commentary.view))
        self.session.remark((result, advice))

    def position(self) -> Argument:
        return Phrase("tutorial-position", number=self.number, task=self.step.say)

    def help(self) -> Argument:
        return Phrase("tutorial-help")

    def reminder(self) -> Argument:
        return Phrase("tutorial-reminder")

    def way_back(self, saved: bool) -> Phrase:
        return Phrase("tutorial-goodbye")

    @property
    def menu(self) -> Menu | None:
        """The word that the lesson asks for, for a player who does not use words."""
        if self._waits_to_be_read:
            return Menu(
                "", (self.session.offer(Phrase("tutorial-go-on"), Command(Intent.CONTINUE)),)
            )
        if not self.step.expect:
            return None
        asked = self.step.expect[0]
        word = Phrase("tutorial-word", intent=asked.key)
        return Menu("", (self.session.offer(word, Command(asked)),))

    def options(self) -> tuple[Offer, ...]:
        return *self.session.offers(Intent.REPEAT, Intent.HINT), *self._course()

    def _succeed(self) -> None:
        self.session.drop_question()
        if self.step.done:
            self.session.say(self.step.done)
        self._solved = True
        if len(self._steps) == 1 and not lessons()[self.number - 1].rules:
            self.session.memory.note_progress(lesson=lessons()[self.number].id)

    def go_on(self) -> None:
        """To the next task, or the present one again if it is not yet solved."""
        solved, self._solved = self._solved, False
        lesson = lessons()[self.number - 1]
        if not solved:
            self.session.say(self.step.say)
        elif len(self._steps) > 1:
            del self._steps[0]
            self.set_step()
        elif lesson.rules:
            _offer_game(self.session, lesson.rules)
        elif lesson.basics and not lessons()[self.number].basics:
            _after_basics(self.session)
        else:
            _open(self.session, self.number + 1)


class CoachedGame(InTutorial, LocalGame):
    def __init__(self, session: Session, save: SavedGame) -> None:
        LocalGame.__init__(self, session, save)
        self.number = next(n for n, lesson in enumerate(lessons(), 1) if not lesson.steps)
        self._words_heard = 0  # Since the player last spoke.

    @property
    def coached(self) -> bool:
        return True

    def obeyed(self, command: Command) -> None:
        if command.intent is not Intent.MOVE:  # Its own narration has just been counted.
            self._words_heard = 0

    def send(self, move: Move, confirmed: bool) -> None:
        self._words_heard = 0
        super().send(move, confirmed)

    def describe(
        self, update: Update, prompt: bool, advice: Phrase | None, verbosity: Verbosity
    ) -> list[Line]:
        """Says less where a learner would otherwise have to listen for too long."""
        lines = super().describe(update, prompt, advice, verbosity)
        still_to_come = 0 if update.view.to_move else _WORDS_OF_A_SHORT_TURN
        too_long = self._words_heard + self._words(lines) + still_to_come > _WORDS_AT_A_STRETCH
        if too_long and verbosity == "normal":
            lines = super().describe(update, prompt, advice, "short")
        self._words_heard += self._words(lines)
        return lines

    def after_game(self) -> None:
        self.session.memory.note_progress(lesson="")
        self.session.say(Phrase("tutorial-end"))
        super().after_game()

    def _words(self, lines: list[Line]) -> int:
        return sum(len(self.session.render(line.text).split()) for line in lines)


def start(session: Session, wanted: str = "") -> None:
    """With no lesson named, goes on from where the player left off."""
    place = find_lesson(wanted or session.memory.progress.lesson)
    if wanted and place is None:
        session.refuse(Phrase("tutorial-no-such-lesson", last=len(lessons())))
    else:
        _open(session, (place or 0) + 1)


def _open(session: Session, number: int) -> None:
    lesson = lessons()[number - 1]
    if not lesson.rules:
        session.memory.note_progress(lesson=lesson.id)
    session.say(Phrase("tutorial-lesson", number=number, title=lesson.title))
    if lesson.steps:
        scene = LessonScene(session, number)
        session.enter(scene)
        scene.set_step()
        return
    saves = (save for save in session.memory.saves if isinstance(save, SavedGame))
    unfinished = next((save for save in saves if save.coached), None)
    game = CoachedGame(session, unfinished or _deal_coached_game(session))
    session.enter(game)
    session.say(Phrase("tutorial-coached"))
    (game.resume if unfinished else game.begin)()


def _offer_game(session: Session, rules: str) -> None:
    step_into_menu(session)
    play = partial(session.run, Command(Intent.NEW_GAME, Setup(rule_set=rules)))
    text = Phrase("tutorial-try-rules", name=rule_set_name(rules))
    session.ask(yes_or_no(text, play, partial(open_menu, session)))


def _after_basics(session: Session) -> None:
    step_into_menu(session)
    game = Command(Intent.NEW_GAME, Setup(levels=(Level.EASY,), explicit=True))
    lesson = (Command(Intent.NEXT_LESSON), Command(Intent.CONTINUE))
    offers = (
        session.offer(Phrase("tutorial-play"), game, Phrase("tutorial-play.also")),
        Offer(Phrase("menu-item", item="next_lesson"), partial(start, session), lesson),
    )
    session.ask(
        Question(Phrase("tutorial-what-now"), offers, on_cancel=partial(open_menu, session))
    )


def _deal_coached_game(session: Session) -> SavedGame:
    start = new_game(2, Rules(tokens=3), session.chance.getrandbits(64), leader=PLAYER)
    record = against_bots((Level.EASY,), start)
    return SavedGame(id=session.new_id(), record=record, assisted=True, coached=True)


@handles(Intent.TUTORIAL)
def _tutorial(session: Session, command: Command) -> None:
    lesson = command.of(Lesson)
    wanted = lesson.rule_set if lesson.number is None else str(lesson.number)
    doubtful = session.scene.shared or (session.scene.unfinished and session.spoken)
    if command.loose and not wanted and session.scene.view is None and not doubtful:
        session.confirm(Phrase("first-tutorial"), partial(start, session, wanted))
    else:
        session.confirm(Phrase("tutorial-confirm"), partial(start, session, wanted), doubtful)


@handles(Intent.SKIP, at=LessonScene, when=lambda s, said: said.loose and not s.session.question)
@handles(Intent.NEXT_LESSON, at=InTutorial)
def _next(scene: InTutorial, _: Command) -> None:
    if scene.number == len(lessons()):
        scene.session.remark(Phrase("tutorial-last-lesson"))
    else:
        _open(scene.session, scene.number + 1)


@handles(Intent.BACK, at=LessonScene)
@handles(Intent.PREVIOUS_LESSON, at=InTutorial)
def _previous(scene: InTutorial, _: Command) -> None:
    _open(scene.session, max(1, scene.number - 1))


@handles(Intent.LESSONS, at=InTutorial)
def _list(scene: InTutorial, _: Command) -> None:
    session = scene.session

    def read(command: Command, _: str) -> bool:
        """A number that is no lesson's must not play a card."""
        if command.bare_number is not None:
            session.answer(partial(start, session, str(command.bare_number)))
        return command.bare_number is not None

    titles = [lesson.title for lesson in lessons()]
    options = numbered([(title, partial(_open, session, n)) for n, title in enumerate(titles, 1)])
    options = also_by_name(options, titles)
    question = choice_from(Menu(Phrase("menu-item", item="lessons"), options))
    question.read = read
    session.ask(question)


def _no_question_is_open(scene: LessonScene, _: Command) -> bool:
    return scene.session.question is None


@handles(Intent.CONFUSED, at=LessonScene, when=_no_question_is_open)
def _in_other_words(scene: LessonScene, _: Command) -> None:
    scene.session.say(scene.step.again)


@handles(Intent.HINT, Intent.WHY, Intent.DONT_KNOW, at=LessonScene)
def _hint(scene: LessonScene, _: Command) -> None:
    scene.session.remark(scene.step.hint)


@handles(Intent.CONTINUE, at=LessonScene)
@handles(Intent.REPEAT, Intent.YES, at=LessonScene, when=_no_question_is_open)
def _task(scene: LessonScene, _: Command) -> None:
    scene.session.drop_question()
    scene.go_on()


@handles(Intent.PLAYERS, at=LessonScene)
def _players(scene: LessonScene, _: Command) -> None:
    scene.session.say(Phrase("game-players", opponents=opponents_at(scene.table)))


@handles(Intent.UNDO, at=LessonScene)
def _undo(scene: LessonScene, _: Command) -> None:
    scene.session.remark(Phrase("tutorial-no-undo"))


@handles(Intent.PAUSE, Intent.SAVE, at=LessonScene)
def _pause(scene: LessonScene, _: Command) -> None:
    scene.session.remark(Phrase("tutorial-paused"))
