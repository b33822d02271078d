"""The questions of the first run. Each can be skipped, and starting anything ends them."""

from functools import partial

from voicegame.dialogue.menus import Offer
from voicegame.dialogue.question import Question, yes_or_no
from voicegame.dialogue.scene import Place, Scene
from voicegame.dialogue.scenes import download
from voicegame.dialogue.session import Session
from voicegame.language.command import Command
from voicegame.language.details import Setting
from voicegame.language.intents import Intent, Topic
from voicegame.language.language import ENGLISH
from voicegame_models.capability import Capability
from voicegame_models.phrase import Argument, Phrase
from voicegame_models.settings import Output


class FirstRun(Scene):
    place = Place.FIRST_RUN
    topics = frozenset({Topic.MENU})

    def __init__(self, session: Session, waiting: Command | None = None) -> None:
        """While a command waits, such as to join a table, only what is urgent is asked."""
        self.session = session
        self._waiting = waiting
        if Capability.DEVICES in session.surroundings.capabilities:
            steps = [self._check_microphone, self._choose_pace, self._ask_about_reader]
        else:
            steps = [self._ask_who_speaks]
        if not waiting:
            steps += [self._offer_download, self._offer_launcher, self._offer_tutorial]
        self._steps = [self._offer_language, *steps]
        self._making_launcher = False
        self._current: Question | None = None
        self._offered_language = ""

    def welcome(self) -> None:
        """In the system's language, since someone who speaks only that must understand it."""
        session, local = self.session, self.session.surroundings.local_language
        if local in session.surroundings.languages and session.language.code == ENGLISH != local:
            self._offered_language = local
            session.memory.try_settings(language=local)
        session.say(Phrase("first-welcome"))

    @property
    def busy(self) -> bool:
        return self._current is None or self._making_launcher

    def advance(self) -> bool:
        if self.session.status is None or self.session.question or self._making_launcher:
            return False
        if self._current:
            self.session.ask(self._current)  # A side question took its place.
        else:
            self._next()
        return True

    def launcher_tried(self) -> None:
        self._making_launcher = False

    def leave(self) -> None:
        if not self.session.closing:
            self._keep_language()
            self.session.memory.note_progress(introduced=True)

    def position(self) -> Argument:
        return Phrase("first-position")

    def help(self) -> Argument:
        return Phrase("first-help")

    def reminder(self) -> Argument:
        return Phrase("first-reminder")

    def _next(self) -> None:
        while self._steps:
            if question := self._steps.pop(0)():
                question.on_skip = question.on_cancel = question.on_unsure = self._next
                self._current = question
                self.session.ask(question)
                return
        self.session.run(self._waiting or Command(Intent.MENU))

    def _keep_language(self) -> None:
        if self._offered_language == self.session.language.code:
            self.session.memory.change_settings(language=self._offered_language)

    def _offer_language(self) -> Question | None:
        def choose(code: str) -> None:
            self.session.memory.change_settings(language=code)
            self._next()

        def named(command: Command, _: str) -> bool:
            if command.intent is not Intent.LANGUAGE or not command.details:
                return False
            self.session.answer(partial(self.session.run, command))
            self._next()
            return True

        if self._offered_language != self.session.language.code:
            return None
        keep = partial(choose, self._offered_language)
        question = yes_or_no(Phrase("first-language"), keep, partial(choose, ENGLISH))
        question.read = named
        return question

    def _check_microphone(self) -> Question | None:
        def greeted() -> None:
            self.session.say(Phrase("first-greeted", spoken=self.session.spoken))
            self._next()

        hello = Offer(Phrase("first-hello"), greeted, also=Phrase("first-hello.also"))
        options = (hello, Offer(Phrase("first-skip"), self._next))
        return Question(Phrase("first-microphone"), options) if self.session.listening else None

    def _choose_pace(self) -> Question | None:
        session, status = self.session, self.session.status

        def change(label: Phrase, intent: Intent, also: Phrase) -> Offer:
            command = Command(intent, Setting("rate"))
            return Offer(label, partial(step, command), (command,), also=also)

        def step(command: Command) -> None:
            session.run(command)
            if not session.question:
                question.text = Phrase("first-pace-again")
                session.ask(question)

        if not (status and status.speaking and session.settings.output == "speech"):
            return None
        yes = (Command(Intent.YES),)
        options = (
            Offer(Phrase("common-yes"), self._next, yes, also=Phrase("first-pace.also")),
            change(Phrase("first-faster"), Intent.RAISE, Phrase("first-faster.also")),
            change(Phrase("first-slower"), Intent.LOWER, Phrase("first-slower.also")),
        )
        question = Question(Phrase("first-pace"), options)
        return question

    def _use(self, output: Output) -> None:
        self.session.memory.change_settings(output=output)
        self._next()

    def _ask_about_reader(self) -> Question | None:
        if self.session.settings.output != "speech":
            return None
        return yes_or_no(Phrase("first-reader"), partial(self._use, "screen-reader"), self._next)

    def _ask_who_speaks(self) -> Question | None:
        reader, game = partial(self._use, "screen-reader"), partial(self._use, "speech")
        options = (
            Offer(Phrase("first-my-reader"), reader, also=Phrase("first-my-reader.also")),
            Offer(Phrase("first-the-game"), game, also=Phrase("first-the-game.also")),
        )
        return Question(Phrase("first-who-speaks"), options)

    def _offer_download(self) -> Question | None:
        status = self.session.status
        wanted = status and not status.no_microphone and download.worth_offering(self.session)
        return download.offer(self.session, self._next) if wanted else None

    def _offer_launcher(self) -> Question | None:
        def make() -> None:
            # The next question waits for the outcome, so that it is the last thing heard.
            self._current, self._making_launcher = None, True
            self.session.run(Command(Intent.LAUNCHER))

        if not self.session.surroundings.offer_launcher:
            return None
        return yes_or_no(Phrase("launcher-offer"), make, self._next)

    def _offer_tutorial(self) -> Question:
        start = partial(self.session.run, Command(Intent.TUTORIAL))
        return yes_or_no(Phrase("first-tutorial"), start, self._next)
