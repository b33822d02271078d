"""One language, as a value. All that it knows comes from its folder of data, on first use."""

from collections.abc import Callable, Iterable
from functools import cache, cached_property, lru_cache, partial
from pathlib import Path

from pydantic import TypeAdapter

from voicegame.language.catalogue import Catalogue
from voicegame.language.command import Command
from voicegame.language.compiled import Compiled
from voicegame.language.details import LanguageCode
from voicegame.language.files import LanguageFileError, read_text, read_yaml
from voicegame.language.intents import Intent, Topic, Trait
from voicegame.language.normalizer import Normalizer, PhraseTable
from voicegame.language.numbers import Numbers
from voicegame.language.parser import Parser
from voicegame.language.reading.classifier import Classifier
from voicegame.language.reading.listed import Listed
from voicegame.language.reading.rule_reader import RuleReader
from voicegame.language.spelling import Spelling
from voicegame.language.templates import Entry, Templates, read_entries
from voicegame.language.words import Words
from voicegame_models.phrase import Argument

LOCALES = Path(__file__).parents[1] / "locales"
ENGLISH = "en"

_TOPIC_TRAITS = {Topic.SPELLING: Trait.ESCAPES, Topic.ASLEEP: Trait.WAKES}


class Language:
    def __init__(self, code: str, folder: Path, fallback: "Language | None" = None) -> None:
        self.code = code
        self.folder = folder
        self.catalogue: Catalogue = Catalogue(
            code, folder / "messages", fallback.catalogue if fallback else None
        )
        # A translation that has only messages so far takes its commands in the other language.
        borrows = fallback and not (folder / "words.yaml").exists()
        self._source: Language = fallback if fallback and borrows else self
        self._compiled = Compiled(folder, self._source.folder)
        self._sayable: dict[Topic, dict[str, Command]] = {}

    def render(self, phrase: Argument) -> str:
        return self.catalogue.render(phrase)

    def parse(self, text: str) -> Command:
        return self._parse(text)

    def is_a_question(self, text: str) -> bool:
        return self._parser.is_a_question(text)

    def strange_words(self, text: str) -> int:
        """How many of its words no example has."""
        return self._parser.strange_words(text)

    def prepare(self) -> None:
        """Loads, or else compiles, all that a first sentence needs. Any thread may call it."""
        _ = self.templates
        self._parser.prepare()

    def normalize(self, text: str) -> list[str]:
        return self.normalizer(text)

    def in_words(self, number: int) -> str:
        return self._numbers.in_words(number)

    def digits_in(self, text: str) -> str:
        """The digits of a code, however they were said or grouped. Other words are ignored."""
        words = self.normalizer.counted(text)
        return "".join(filter(str.isdecimal, ("0" if w in self.words.zero else w for w in words)))

    def spelled(self, text: str) -> str:
        """Letter by letter, for the narrator."""
        marks = {mark: name for name, mark in self.words.marks.items()}
        return ", ".join(marks.get(character, character.upper()) for character in text)

    def spelling_words(self, text: str) -> list[str]:
        """The words for spelling aloud that a text holds, as words.yaml writes them."""
        return self._spelling.words_in(text)

    def could_continue(self, text: str) -> bool:
        """Whether it ends in a number that could still grow, as "thirty" can."""
        in_digits = any(map(str.isdecimal, self.normalizer.plain(text)[-1:]))
        last = self.normalizer.counted(text)[-1:]
        return not (in_digits or self._numbers.openings.isdisjoint(last))

    def listed(self, topic: Topic) -> list[Entry]:
        """What the help and the manual show."""
        return [entry for entry in self.templates.entries.get(topic, ()) if entry.example]

    def sayable(self, topics: Iterable[Topic]) -> dict[str, Command]:
        """Every sentence worth listening for."""
        found: dict[str, Command] = {}
        for topic in sorted(topics):
            if topic not in self._sayable:
                self._sayable[topic] = self._sentences_of(topic)
            found |= self._sayable[topic]
        return found

    def cards_named(self, text: str) -> list[str]:
        """The names in a text that holds nothing but names of cards."""
        found = [name for _, name in self._cards.scan(text.split())]
        return list(filter(None, found)) if all(found) else []

    @cached_property
    def rule_reader(self) -> RuleReader:
        return RuleReader(self.words, self.normalizer)

    @cached_property
    def rule_sentences(self) -> tuple[str, ...]:
        """The house rules that are listened for."""
        return tuple(text for text, _ in self.templates.sentences(self.words.rule_making.say))

    @cached_property
    def card_names(self) -> tuple[str, ...]:
        words = self.words
        suits = [names[0] for names in words.suits.values()]
        return tuple(
            name
            for rank, *_ in words.ranks.values()
            for name in (*(words.card_name.format(rank=rank, suit=suit) for suit in suits), rank)
        )

    @cached_property
    def words(self) -> Words:
        def read() -> Words:
            words = read_yaml(self._source.folder / "words.yaml", TypeAdapter(Words))
            return words.model_copy(update={"name": next(iter(_names(self.folder)), self.code)})

        return self._compiled.part("words", read)

    @cached_property
    def templates(self) -> Templates:
        folder = self._source.folder / "commands"
        entries = self._compiled.part("entries", lambda: read_entries(folder, self._source.render))
        return Templates(folder, self.words, self.in_words, entries)

    @cached_property
    def switches(self) -> dict[str, Command]:
        """Each language's own names for itself, which are understood in all of them."""
        folders = {code: LOCALES / code for code in language_codes()} | {self.code: self.folder}
        return {
            name: Command(Intent.LANGUAGE, LanguageCode(code))
            for code, folder in folders.items()
            for name in _names(folder)
        }

    @cached_property
    def _parse(self) -> Callable[[str], Command]:
        return lru_cache(maxsize=8192)(self._parser.parse)

    @cached_property
    def _parser(self) -> Parser:
        listed = self._compiled.part(
            "listed", lambda: Listed(self.words, self.templates, self.normalizer, self.switches)
        )
        classifier = partial(self._compiled.part, "classifier", self._train)
        return Parser(self.words, self.normalizer, listed, classifier)

    def _train(self) -> Classifier:
        from voicegame.language.reading.training import train  # Late, since it needs numpy.

        return train(self.words, self.normalizer, self.templates.examples())

    @cached_property
    def _numbers(self) -> Numbers:
        try:
            return Numbers(self.words.numbers)
        except ValueError as error:
            raise LanguageFileError(self.folder / "words.yaml", f"numbers: {error}") from None

    @cached_property
    def normalizer(self) -> Normalizer:
        return self._compiled.part(
            "normalizer", lambda: Normalizer(self.words, self._numbers.by_name)
        )

    @cached_property
    def _cards(self) -> PhraseTable[str]:
        return PhraseTable((name.split(), name) for name in self.card_names)

    @cached_property
    def _spelling(self) -> Spelling:
        return Spelling(self.words)

    def _sentences_of(self, topic: Topic) -> dict[str, Command]:
        if trait := _TOPIC_TRAITS.get(topic):
            # Only the plainest sentence of each, since any other word may be a letter or talk.
            entries = [entry for entry in self.templates if entry.intent.has(trait) and entry.say]
            texts = [e.example or next(self.templates.sentences(e.say)).text for e in entries]
        else:
            entries = self.templates.entries[topic]
            texts = [text for entry in entries for text, _ in self.templates.sentences(entry.say)]
        found = {text: self.parse(text) for text in texts}
        # For held cards and others alike, or "please play the queen" would be heard as a held card.
        words = self.words
        for text, command in list(found.items()):
            if command.intent is Intent.MOVE and command.move and command.move.rank:
                found |= {f"{text} {ending}": command for ending in words.endings}
                if command.move.explicit and text.startswith(words.after_lead_in):
                    found |= {f"{lead_in} {text}": command for lead_in in words.lead_ins}
        return found


def _names(folder: Path) -> list[str]:
    path = folder / "names.txt"
    lines = map(str.strip, read_text(path).splitlines() if path.exists() else ())
    return [line for line in lines if line and not line.startswith("#")]


def language_codes() -> list[str]:
    return sorted(path.parent.name for path in LOCALES.glob("*/messages"))


@cache
def load_language(code: str = ENGLISH) -> Language:
    """A language never changes, so every dialogue in a process can share one."""
    return Language(code, LOCALES / code, None if code == ENGLISH else load_language(ENGLISH))
