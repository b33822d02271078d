"""What is on offer, as values. Speech, keys, swipes and buttons are four views of them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from voicegame.dialogue.timers import Action
from voicegame.language.command import Command
from voicegame.language.details import LAST
from voicegame.language.language import Language
from voicegame_models.phrase import Argument, Phrase


@dataclass(frozen=True)
class Offer:
    """Taken by its label, by other words for it, by a command or by its number."""

    label: Phrase
    action: "Action | Further"
    commands: tuple[Command, ...] = ()
    number: int | None = None
    also: Phrase | None = None  # Words between upright bars, listened for beside the label.
    value: Argument = ""  # How the thing that it changes stands now.

    @property
    def description(self) -> Phrase:
        if self.value == "":
            return Phrase("common-sentence", words=self.label)
        return Phrase("menu-valued", label=self.label, value=self.value)

    def matches(self, command: Command, text: str, language: Language) -> bool:
        if command in self.commands:
            return True
        if self.number is not None and command.place_in_a_list == self.number:
            return True
        return self.is_named(text, language)

    def is_named(self, text: str, language: Language) -> bool:
        said = language.normalize(text)
        return bool(said) and said in map(language.normalize, self._words(language))

    def spoken(self, language: Language) -> list[str]:
        def in_words(digits: re.Match[str]) -> str:
            return language.in_words(int(digits[0]))

        names = self._words(language)
        if self.number is None:
            return [re.sub(r"\d+", in_words, name.replace(",", "")) for name in names]
        plain = [name for name in names if not re.search(r"[\d,]", name)]
        return [*plain, language.in_words(self.number)]

    def _words(self, language: Language) -> list[str]:
        others = language.render(self.also).split("|") if self.also else []
        return [words.strip().lower() for words in (language.render(self.label), *others)]


@dataclass(frozen=True)
class Menu:
    title: Argument
    offers: tuple[Offer, ...]
    stays_open: bool = False  # After an offer is taken, as a list of settings does.

    @property
    def numbered(self) -> list[Offer]:
        return [offer for offer in self.offers if offer.number is not None]

    @property
    def read_out(self) -> Argument:
        if any(offer.value != "" or offer.number is not None for offer in self.offers):
            title = Phrase("menu-heading", title=self.title)
            return title, *(offer.description for offer in self.offers)
        names = tuple(offer.label for offer in self.offers)
        return Phrase("menu-read", title=self.title, offers=names)

    def offer_for(self, command: Command, text: str, language: Language) -> Offer | None:
        if self.numbered and command.place_in_a_list == LAST:
            return self.numbered[-1]
        fitting = [each for each in self.offers if each.matches(command, text, language)]
        # An offer's own words outweigh a guess at what they mean.
        named = [each for each in fitting if command.loose and each.is_named(text, language)]
        return next(iter(named or fitting), None)

    def spoken_answers(self, language: Language) -> tuple[str, ...]:
        return tuple(words for each in self.offers for words in each.spoken(language))


MenuMaker = Callable[[], Menu]


@dataclass(frozen=True)
class Further:
    """An offer's own menu, from which the player comes back to the offer."""

    make: MenuMaker


def numbered(choices: Sequence[tuple[Argument, Action | Further]]) -> tuple[Offer, ...]:
    """For what a recognizer cannot be expected to know by name."""
    return tuple(
        Offer(Phrase("common-numbered", number=number, label=label), action, number=number)
        for number, (label, action) in enumerate(choices, 1)
    )


def also_by_name(offers: tuple[Offer, ...], names: Sequence[Argument]) -> tuple[Offer, ...]:
    return tuple(
        replace(offer, also=Phrase("common-label", words=name))
        for offer, name in zip(offers, names, strict=True)
    )
