"""A question to the player. Menus are questions too."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from voicegame.dialogue.timers import Action
from voicegame.language.command import Command
from voicegame.language.intents import Intent
from voicegame.language.language import Language
from voicegame_models.phrase import Argument, Phrase

CONFIRM_SECONDS = 10.0


@dataclass(frozen=True)
class Option:
    """Chosen by its label, by other words for it, by a command or by its number."""

    label: Phrase
    action: Action
    commands: tuple[Command, ...] = ()
    number: int | None = None
    also: Phrase | None = None  # Words between upright bars, listened for beside the label.

    def matches(self, command: Command, text: str, language: Language) -> bool:
        if command in self.commands:
            return True
        if self.number is not None and command.bare_number == self.number:
            return True
        said = language.normalize(text)
        return bool(said) and said in map(language.normalize, self._words(language))

    def spoken(self, language: Language) -> list[str]:
        sayable = [words for words in self._words(language) if not re.search(r"[\d,]", words)]
        return sayable + ([] if self.number is None else [language.in_words(self.number)])

    def _words(self, language: Language) -> list[str]:
        others = language.render(self.also).split("|") if self.also else []
        return [words.strip().lower() for words in (language.render(self.label), *others)]


@dataclass(eq=False)
class Question:
    text: Argument
    options: tuple[Option, ...] = ()
    # Sees each input first, and returns whether it was an answer.
    read: Callable[[Command, str], bool] | None = None
    phrases: tuple[str, ...] = ()  # Listened for beside the options.
    repeatable: tuple[str, ...] = ()
    free_text: bool = False  # Any words may answer it, and they are read back.
    takes_card_keys: bool = False  # The keys of the first and second card pick an option.
    needs_wake_word: bool = False  # Otherwise an answer is taken without it.
    lapse_seconds: float | None = None
    on_lapse: Action | None = None
    on_cancel: Action | None = None
    on_back: Action | None = None
    on_skip: Action | None = None
    on_unsure: Action | None = None  # For "I don't know".
    on_displaced: Action | None = None  # Something else took its place before it was answered.
    selected: int | None = field(default=None, init=False)

    def option_for(self, command: Command, text: str, language: Language) -> Option | None:
        return next((each for each in self.options if each.matches(command, text, language)), None)

    def spoken_answers(self, language: Language) -> tuple[str, ...]:
        return (*(words for each in self.options for words in each.spoken(language)), *self.phrases)

    def help(self) -> Phrase:
        yes_no = [option.commands for option in self.options] == [_YES, _NO]
        return Phrase("common-question-help", question=self.text, yes_no=yes_no)


_YES, _NO = (Command(Intent.YES),), (Command(Intent.NO),)


def yes_or_no(text: Argument, yes: Action, no: Action) -> Question:
    options = (
        Option(Phrase("common-yes"), yes, _YES, also=Phrase("common-yes.also")),
        Option(Phrase("common-no"), no, _NO, also=Phrase("common-no.also")),
    )
    return Question(text, options, on_cancel=no)


def confirmation(text: Argument, yes: Action, no: Action) -> Question:
    """Lapses, so that a television cannot answer it later."""
    options = (Option(Phrase("common-yes"), yes, _YES), Option(Phrase("common-no"), no, _NO))
    return Question(text, options, on_cancel=no, lapse_seconds=CONFIRM_SECONDS, on_lapse=no)


def numbered(choices: list[tuple[Argument, Action]]) -> tuple[Option, ...]:
    """For what a recognizer cannot be expected to know by name."""
    return tuple(
        Option(Phrase("common-numbered", number=number, label=label), action, number=number)
        for number, (label, action) in enumerate(choices, 1)
    )


def also_by_name(options: tuple[Option, ...], names: Sequence[Argument]) -> tuple[Option, ...]:
    return tuple(
        replace(option, also=Phrase("common-label", words=name))
        for option, name in zip(options, names, strict=True)
    )


def labels(options: tuple[Option, ...]) -> tuple[Phrase, ...]:
    """Each label as a sentence of its own."""
    return tuple(Phrase("common-sentence", words=option.label) for option in options)
