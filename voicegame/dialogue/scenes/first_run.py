"""The questions of the first run. Each can be skipped, and starting anything ends them."""

from functools import partial

from voicegame.dialogue import preferences
from voicegame.dialogue.command import Command, Intent
from voicegame.dialogue.hearing.context import Topic
from voicegame.dialogue.question import Option, Question, yes_or_no
from voicegame.dialogue.scene import Scene
from voicegame.dialogue.scenes import download
from voicegame.dialogue.session import Session


class FirstRun(Scene):
    topics = frozenset({Topic.MENU})

    def __init__(self, session: Session) -> None:
        self.session = session
        self._steps = [
            self._check_microphone,
            self._choose_pace,
            self._ask_about_reader,
            self._offer_download,
            self._offer_tutorial,
        ]
        self._current: Question | None = None

    @property
    def busy(self) -> bool:
        return self._current is None

    def advance(self) -> bool:
        if self.session.status is None or self.session.question:
            return False
        if self._current:
            self.session.ask(self._current)  # A side question took its place.
        else:
            self._next()
        return True

    def leave(self) -> None:
        if not self.session.closing:
            self.session.note_progress(introduced=True)

    def position(self) -> str:
        return "A few first questions."

    def help(self) -> str:
        return 'Say "skip" for the next question, or "menu" to skip them all.'

    def reminder(self) -> str:
        return 'Say "skip" to go on, or type it and press Enter.'

    def _next(self) -> None:
        while self._steps:
            if question := self._steps.pop(0)():
                question.on_skip = question.on_cancel = self._next
                self._current = question
                self.session.ask(question)
                return
        self.session.run(Command(Intent.MENU))

    def _check_microphone(self) -> Question | None:
        def greeted() -> None:
            self.session.say("I hear you." if self.session.spoken else "Hello.")
            self._next()

        options = (Option("Hello", greeted, ("hi", "hello there")), Option("Skip", self._next))
        text = 'Say "hello" to check the microphone. "Skip" passes any question.'
        return Question(text, options) if self.session.listening else None

    def _choose_pace(self) -> Question | None:
        def step(intent: Intent) -> None:
            preferences.handle(self.session, Command(intent, setting="rate"))
            if not self.session.question:
                question.text = "Is this pace right?"
                self.session.ask(question)

        status = self.session.status
        if not (status and status.speaking and self.session.settings.output == "speech"):
            return None
        options = (
            Option("Yes", self._next, ("okay", "that's fine")),
            Option("Faster", partial(step, Intent.RAISE), ("a bit faster", "too slow")),
            Option("Slower", partial(step, Intent.LOWER), ("a bit slower", "too fast")),
        )
        question = Question('Is this pace right? Say "yes", "faster" or "slower".', options)
        return question

    def _ask_about_reader(self) -> Question | None:
        def use_reader() -> None:
            self.session.change_settings(output="screen-reader")
            self._next()

        if self.session.settings.output != "speech":
            return None
        return yes_or_no("Is a screen reader running?", use_reader, self._next)

    def _offer_download(self) -> Question | None:
        wanted = not self.session.has_vosk and not self.session.downloading
        return download.offer(self.session, self._next) if wanted else None

    def _offer_tutorial(self) -> Question:
        start = partial(self.session.run, Command(Intent.TUTORIAL))
        return yes_or_no("Would you like the tutorial?", start, self._next)
