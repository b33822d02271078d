"""The main menu, and setting up a game by short questions."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from voicegame.dialogue.command import Command, Intent, Setup
from voicegame.dialogue.hearing.context import Topic
from voicegame.dialogue.numbers import in_words
from voicegame.dialogue.parser import parse
from voicegame.dialogue.play.wording import capital, listing
from voicegame.dialogue.question import Option, Question
from voicegame.dialogue.scene import Scene
from voicegame.dialogue.session import Session
from voicegame_models.game import MAX_SEATS, OPPONENT_LEVELS, TOKEN_COUNTS

_RARELY_WANTED = ("statistics", "rules", "sounds", "keys", "check microphone", "create a launcher")


class Menu(Scene):
    topics = frozenset({Topic.MENU})

    def __init__(self, session: Session) -> None:
        self.session = session
        self._so_far = Setup()
        self._refresh()

    def open(self) -> None:
        self._refresh()
        self.session.say(self.position())

    def handle(self, command: Command) -> bool:
        if command.intent is Intent.PLAY_OFFLINE:
            self._ask_opponents()
        elif command.intent in (Intent.BACK, Intent.PAUSE) and not self.session.question:
            self.open()
        else:
            return False
        return True

    def position(self) -> str:
        return self.menu.text if self.menu else ""

    def help(self) -> str:
        rest = listing([f'"{item}"' for item in _RARELY_WANTED], "or")
        return (
            f'{self.position()} For a game in one sentence, say "play two hard bots with six'
            f' tokens". Also {rest}.'
        )

    def reminder(self) -> str:
        return 'Still at the menu. Say "help" to hear it.'

    def _refresh(self) -> None:
        session = self.session
        items = ["continue"] * bool(session.saves) + ["older game"] * (len(session.saves) > 1)
        items += ["new game", "play offline", "play online", "tutorial", "settings"]
        items += ["improve recognition"] * (not session.has_vosk and not session.downloading)
        said = listing([f'"{item}"' for item in (*items, "quit")], "or")
        options = tuple(
            Option(capital(item), partial(session.run, parse(item)))
            for item in (*items, *_RARELY_WANTED, "quit")
        )
        self.menu = Question(f"Menu: {said}.", options)

    def _ask(self, text: str, choices: dict[str, Setup], back: Callable[[], None]) -> None:
        options = tuple(
            Option(capital(label), partial(self._go_on, setup)) for label, setup in choices.items()
        )

        def read(command: Command, _: str) -> bool:
            """Takes a fuller answer than was asked for, such as "two hard bots"."""
            if command.setup is None:
                return False
            given = {k: v for k, v in vars(command.setup).items() if v not in (None, ())}
            self.session.close_question()
            self._go_on(replace(self._so_far, **given))
            return True

        question = Question(text, options, read, on_cancel=self.open, on_back=back)
        question.on_skip = partial(self.session.run, Command(Intent.NEW_GAME, setup=self._so_far))
        self.session.ask(question)

    def _ask_opponents(self) -> None:
        self._so_far = Setup()
        choices = {in_words(count): Setup(count) for count in range(1, MAX_SEATS)}
        self._ask("How many opponents, from 1 to 5?", choices, self.open)

    def _go_on(self, setup: Setup) -> None:
        self._so_far = setup
        if not setup.levels:
            choices = {level.value: replace(setup, levels=(level,)) for level in OPPONENT_LEVELS}
            self._ask("Easy, medium or hard?", choices, self._ask_opponents)
        elif setup.tokens is None:
            choices = {in_words(count): replace(setup, tokens=count) for count in TOKEN_COUNTS}
            back = partial(self._go_on, replace(setup, levels=()))
            self._ask("3, 6, 9 or 12 tokens?", choices, back)
        else:
            self.session.run(Command(Intent.NEW_GAME, setup=setup))
