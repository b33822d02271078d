"""Gives a meaning to a sentence that no template has, if it is clearly like one that they have."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from voicegame.language.command import Command
from voicegame.language.details import MoveRequest
from voicegame.language.intents import Intent, Trait
from voicegame.language.normalizer import Normalizer, fold
from voicegame.language.reading.likeness import Example, Likeness
from voicegame.language.reading.move_reader import MoveReader
from voicegame.language.reading.move_talk import MoveTalk
from voicegame.language.reading.setup_reader import SetupReader
from voicegame.language.reading.vocabulary import Vocabulary
from voicegame.language.templates import ABOUT_MOVES, NAME, NUMBER, RANK, SLOT_WORDS, TEXT
from voicegame.language.words import Words
from voicegame_models.codes import CODE_WORDS

# Chosen with benchmarks/likeness.py, on examples that were held out.
_LEAST_CHANCE = 0.5
_LEAST_TO_ACT = 0.6  # For a command that does more than answer.
_LEAST_TO_OFFER = 0.35  # For a move, which names a card and is only asked about.
_LEAST_WITH_A_STRANGE_WORD = 0.7  # It may be what the sentence is about.
_LEAST_FOR_ANY_NAME = 0.9
_LEAST_TO_SUGGEST = 0.35

_NAME, _NUMBER, _RANK = SLOT_WORDS[NAME], SLOT_WORDS[NUMBER], SLOT_WORDS[RANK]
_TAKE_A_RANK = (Intent.EXPLAIN, Intent.DISCARDS)
_CHANGED_BY_A_MOVE = (
    Intent.TOTAL,
    Intent.TURN,
    Intent.NEXT_PLAYER,
    Intent.DIRECTION,
    Intent.TOKENS,
)
_TAKE_A_NUMBER = (Intent.MILESTONE, Intent.DELETE_SAVE)


class Guess(NamedTuple):
    chance: float
    command: Command


class Prepared(NamedTuple):
    text: str  # With its slips mended.
    words: list[str]
    fills: dict[str, set[str]]
    name: str  # As it was written.
    strange: list[str]  # The words that no example has.


class Guesser:
    def __init__(
        self, words: Words, examples: Iterable[tuple[str, Command]], normalize: Normalizer
    ) -> None:
        self._normalize = normalize
        self._moves = MoveReader(words, normalize)
        self._talk = MoveTalk(words, normalize)
        self._setups = SetupReader(words, normalize)
        self._suits = {word for names in words.suits.values() for word in normalize(names[0])}
        self._denials = {word for denial in words.denials for word in normalize(denial)}
        self._wake_words = [normalize.plain(phrase) for phrase in words.wake_words]
        self._parts = self._moves.vocabulary | self._setups.vocabulary
        related = {
            " ".join(normalize.counted(word)): " ".join(normalize.counted(usual))
            for usual, others in (*words.related.items(), ("", words.slight))
            for word in others
        }
        known = [(normalize.template(t), meaning) for t, meaning in examples if TEXT not in t]
        self.likeness = Likeness(known, related)
        spellings = chain(related, normalize.variants.listed, *(example for example, _ in known))
        self._vocabulary = Vocabulary(filter(None, spellings), [*map(fold, words.suffixes)])
        decisive = {word for phrase in words.decisive for word in normalize.plain(phrase)}
        forms = {word + fold(suffix) for word in decisive for suffix in words.suffixes}
        self._decisive = decisive | {form for form in forms if not self._vocabulary.knows(form)}

    def is_a_name(self, text: str) -> bool:
        """Whether it is mostly made of words that the game has no use for."""
        words, said = self._normalize(text), self._normalize.plain(text)
        if len(words) == 2 and re.fullmatch("[2-9]", words[1]):  # Numbered, as "family 2" is.
            return True
        if len(said) == 1 and text.istitle() and not self._moves.cards_in(words):
            return True
        if said in self._wake_words or (len(said) > 1 and set(said) <= set(CODE_WORDS)):
            return True
        return 2 * sum(w.isdecimal() or not self._vocabulary.knows(w) for w in words) > len(words)

    def prepare(self, text: str) -> Prepared:
        as_written = {w: part for part in text.split() for w in self._normalize.plain(part)[:1]}
        proper = [word for word, part in list(as_written.items())[1:] if part[0].isupper()]
        text = self._respelled(text, proper)
        words = self._normalize(text)
        cards = {word for word in words if self._moves.cards_in([word])}
        numbers = {word for word in words if word.isdecimal()}
        strange = [w for w in words if not (self._vocabulary.knows(w) or w in cards | numbers)]
        names = [word for word in strange if as_written.get(word, word)[0].isupper()][-1:]
        names = names or strange[:1]
        fills = {_RANK: cards and cards | self._suits, _NUMBER: numbers, _NAME: set(names)}
        name = "".join(_bare(as_written.get(n, n)) for n in names)
        return Prepared(text, words, fills, name, [w for w in strange if w not in self._parts])

    def guess(self, text: str) -> Guess | None:
        sentence = self.prepare(text)
        text, words, _, name, _ = sentence
        chance, example = self._nearest(sentence)
        if self._is_about_something_else(sentence, example):
            return None
        if example is None or chance < _least_for(example, sentence):
            found = self._table(words, 1) or self._talk.among_other_words(text, None)
            return Guess(_LEAST_CHANCE, found) if found else None
        command = example.meaning
        if command.intent in ABOUT_MOVES:
            found = self._table(words, 1) or self._talk.among_other_words(text, command.intent)
            # The lower bar is for a card that is named, and not for any number.
            if found and found.move and not found.move.rank and chance < _LEAST_CHANCE:
                return None
            return Guess(chance, found) if found else None
        if command.intent in _CHANGED_BY_A_MOVE and (supposed := self._talk.supposed(text)):
            return Guess(chance, supposed)
        if self._does_not_ask_for(sentence, example):
            return None
        if command.intent in (Intent.NEW_GAME, Intent.PLAY_OFFLINE):
            return Guess(chance, self._table(words, len(words)) or command)
        cards, numbers = self._moves.cards_in(words), [w for w in words if w.isdecimal()]
        if cards and command.intent in _TAKE_A_RANK:
            # What is counted follows its count: "all four jacks".
            rank = cards[-1 if command.intent is Intent.DISCARDS else 0]
            command = command.filled("rank", rank)
        elif command.intent is Intent.HAND and not self._talk.has("past", text):
            command = replace(command, details=self._cards_asked_about(words, example))
        elif numbers and (_NUMBER in example.slots or command.intent in _TAKE_A_NUMBER):
            command = command.filled("number", int(numbers[-1]))
        return Guess(chance, command.filled("name", name) if _NAME in example.slots else command)

    def suggestion(self, text: str) -> Command | None:
        """What a sentence may mean, although not clearly enough to act on."""
        sentence = self.prepare(text)
        chance, example = self._nearest(sentence)
        if example is None or chance < _LEAST_TO_SUGGEST or example.slots:
            return None
        if self._is_about_something_else(sentence, example):
            return None
        return None if self._does_not_ask_for(sentence, example) else example.meaning

    def strays(self, text: str) -> bool:
        """Whether it speaks of something that no card has to do with."""
        return not self._decisive.isdisjoint(self._normalize(text))

    def _nearest(self, sentence: Prepared) -> tuple[float, Example | None]:
        _, words, fills, name, _ = sentence
        chance, example = self.likeness.nearest(words, fills)
        # Any strange word would do for a name, so it needs a capital or a very good match.
        if example and _NAME in example.slots and name.islower() and chance < _LEAST_FOR_ANY_NAME:
            return self.likeness.nearest(words, fills | {_NAME: set()})
        return chance, example

    def _is_about_something_else(self, sentence: Prepared, example: Example | None) -> bool:
        """As "who's winning the football" is, however well the rest of it fits."""
        decisive = self._decisive.intersection(sentence.words)
        if example is None:
            return bool(decisive)
        if _NAME in example.slots and _RANK not in example.slots and sentence.name.istitle():
            decisive -= sentence.fills[_NAME]
        return any(self.likeness.is_foreign(word, example.meaning) for word in decisive)

    def _does_not_ask_for(self, sentence: Prepared, example: Example) -> bool:
        """Neither "don't lock it" nor "is it locked" may lock the table."""
        if example.meaning.intent.has(Trait.HARMLESS):
            return False
        opening, meaning = sentence.words[0], example.meaning
        if self._talk.has("checking", opening) and not self.likeness.can_open(opening, meaning):
            return True
        denied, denies = self._denials.intersection(sentence.words), self._denials & example.words
        switches = any(isinstance(value, bool) for value in _details_of(meaning))
        # Without its example's "not", a sentence would set a switch the wrong way.
        return bool(denied - denies or (switches and denies and not denied))

    def _cards_asked_about(self, words: list[str], example: Example) -> MoveRequest | None:
        """The number in "my three cards" is no rank, and the example shows that."""
        said = self._moves.read(words, len(words)) or MoveRequest()
        rank = said.rank if _RANK in example.slots else None
        asked = MoveRequest(rank, said.suit, said.position, pick=said.pick)
        return asked if asked != MoveRequest() else None

    def _respelled(self, text: str, proper: list[str]) -> str:
        said = self._normalize.plain(text)
        # A filler is known too, although no example has one.
        doubtful = set(self._normalize(text)).difference(proper, self._parts, self._decisive)
        mended = [self._vocabulary.respelled(word) if word in doubtful else word for word in said]
        return text if mended == said else " ".join(mended) + "?" * ("?" in text)

    def _table(self, words: list[str], other_words: int) -> Command | None:
        setup = self._setups.read(words, other_words)
        return Command(Intent.NEW_GAME, setup) if setup and setup.explicit else None


def _least_for(example: Example, sentence: Prepared) -> float:
    intent = example.meaning.intent
    if intent is Intent.MOVE:
        return _LEAST_TO_OFFER
    name = sentence.fills[_NAME] if _NAME in example.slots or sentence.name.istitle() else set()
    if set(sentence.strange) - name and intent not in (*ABOUT_MOVES, Intent.UNKNOWN):
        return _LEAST_WITH_A_STRANGE_WORD
    harmless = intent.has(Trait.HARMLESS) or intent is Intent.UNKNOWN
    return _LEAST_CHANCE if harmless else _LEAST_TO_ACT


def _details_of(command: Command) -> list[object]:
    takes = command.intent.takes
    return [*vars(command.of(takes)).values()] if takes not in (None, MoveRequest) and takes else []


def _bare(name: str) -> str:
    """Without punctuation, or a short ending such as that of "Ben's"."""
    stem, apostrophe, ending = name.strip(".,!?:").replace("\u2019", "'").rpartition("'")
    return stem if apostrophe and len(ending) == 1 else stem + apostrophe + ending
