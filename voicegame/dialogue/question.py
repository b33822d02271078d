"""A question to the player. Menus are questions too."""

from collections.abc import Callable
from dataclasses import dataclass, field

from voicegame.dialogue.command import Command, Intent
from voicegame.dialogue.normalize import normalize

Action = Callable[[], None]

CONFIRM_SECONDS = 10.0


@dataclass(frozen=True)
class Option:
    label: str
    action: Action
    phrases: tuple[str, ...] = ()  # Other ways to choose it, listened for beside the label.

    def matches(self, command: Command, text: str) -> bool:
        if command.intent in (Intent.YES, Intent.NO):
            text = command.intent.value
        return normalize(text) in map(normalize, (self.label, *self.phrases))


@dataclass(eq=False)
class Question:
    text: str
    options: tuple[Option, ...] = ()
    # Sees each input first, and returns whether it was an answer.
    read: Callable[[Command, str], bool] | None = None
    phrases: tuple[str, ...] = ()
    repeatable: tuple[str, ...] = ()
    free_text: bool = False  # Any words may answer it, and they are read back.
    takes_card_keys: bool = False  # The keys of the first and second card pick an option.
    needs_wake_word: bool = False  # Otherwise an answer is taken without it.
    lapse_seconds: float | None = None
    on_lapse: Action | None = None
    on_cancel: Action | None = None
    on_back: Action | None = None
    on_skip: Action | None = None
    on_displaced: Action | None = None  # Something else took its place before it was answered.
    selected: int | None = field(default=None, init=False)

    def help(self) -> str:
        yes_no = [option.label for option in self.options] == ["Yes", "No"]
        ways = 'Say "yes" or "no", or "cancel".' if yes_no else '"Cancel" closes this question.'
        return f"{self.text} {ways}"

    @property
    def spoken_answers(self) -> tuple[str, ...]:
        labels = (option.label.lower() for option in self.options)
        plain = (label for label in labels if label.replace(" ", "").isalpha())
        return (*plain, *(p for option in self.options for p in option.phrases), *self.phrases)


def yes_or_no(text: str, yes: Action, no: Action) -> Question:
    options = (Option("Yes", yes, ("okay", "sure")), Option("No", no, ("i don't think so",)))
    return Question(text, options, on_cancel=no)


def confirmation(text: str, yes: Action, no: Action) -> Question:
    """Lapses, so that a television cannot answer it later."""
    question = Question(text, (Option("Yes", yes), Option("No", no)), on_cancel=no)
    question.lapse_seconds, question.on_lapse = CONFIRM_SECONDS, no
    return question
