"""Reduces the many ways of writing or saying a thing to one list of words."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Generic, TypeVar

from voicegame.language.details import Way
from voicegame.language.templates import SLOT_WORDS
from voicegame.language.variants import Variants
from voicegame.language.words import Words
from voicegame_models.cards import DECK, Rank, Suit

Meaning = TypeVar("Meaning")

# Latin accents, and the marks that Hindi is written with or without: the nukta and the joiners.
_OPTIONAL_MARKS = re.compile("[\u0300-\u036f\u093c\u200c\u200d\ufe0f]")
_SAME = str.maketrans("\u2019\u02bc`\u2212\u2013\u00d7\u00f7\u0901", "'''--*/\u0902")
_SIGNS = {
    Way.DOUBLE: re.compile(r"(\*|\bx) ?2\b"),
    Way.HALVE: re.compile(r"/ ?2\b"),
    Way.PLUS: re.compile(r"\+"),
    Way.MINUS: re.compile(r"(?<![^\W\d])-(?=\d)|(?<!\S)-(?=\w)|-(?= ?10\b)|(?<!-)-\s*$"),
}
_ASCII_WORD = re.compile("[a-zA-Z0-9]+")
_SUIT_SIGNS = dict(zip("\u2663\u2666\u2665\u2660", Suit, strict=True))


def fold(text: str) -> str:
    """Without case or accents, and with ASCII digits."""
    if text.isascii():
        return text.lower()
    text = _OPTIONAL_MARKS.sub("", unicodedata.normalize("NFKD", text).casefold())
    return re.sub(
        r"\d", lambda digit: str(int(digit[0])), text.translate(_SAME).replace("\u0153", "oe")
    )


def split_words(text: str) -> list[str]:
    """Vowel signs belong to their word, which a pattern's idea of a letter would break."""
    if text.isascii():
        return _ASCII_WORD.findall(text)
    return "".join(c if in_a_word(c) else " " for c in text).split()


def in_a_word(character: str) -> bool:
    return unicodedata.category(character)[0] in "LMN"


class PhraseTable(Generic[Meaning]):
    """Finds phrases in a list of words, the longest first."""

    def __init__(self, phrases: Iterable[tuple[Sequence[str], Meaning]]) -> None:
        self._meanings = {tuple(words): meaning for words, meaning in phrases if words}
        self._longest = {words[0]: len(words) for words in sorted(self._meanings, key=len)}

    @property
    def vocabulary(self) -> set[str]:
        return {word for phrase in self._meanings for word in phrase}

    def scan(self, words: Sequence[str]) -> Iterator[tuple[str, Meaning | None]]:
        """Each phrase with its meaning, and each other word with None."""
        place = 0
        while place < len(words):
            length = min(self._longest.get(words[place], 0), len(words) - place)
            if not length:
                yield words[place], None
                place += 1
                continue
            while length > 1 and tuple(words[place : place + length]) not in self._meanings:
                length -= 1
            phrase = tuple(words[place : place + length])
            yield " ".join(phrase), self._meanings.get(phrase)
            place += length


class Normalizer:
    def __init__(self, words: Words, numbers: Mapping[str, int]) -> None:
        self._words = words
        variants = {fold(usual): [*map(fold, others)] for usual, others in words.variants.items()}
        self.variants = Variants(variants, words.variant_patterns)
        elided = "|".join(map(fold, words.elisions))
        self._elision = re.compile(rf"\b({elided})'" if elided else "(?!)()")
        self._numbers = PhraseTable((self.plain(name), str(n)) for name, n in numbers.items())
        same = [(names[0], names) for names in (*words.ranks.values(), *words.suits.values())]
        # An ace's codes are words in most languages, so they are left to its own patterns.
        same += [
            (f"{words.ranks[card.rank][0]} {words.suits[card.suit][0]}", (card,))
            for card in DECK
            if card.rank is not Rank.ACE
        ]
        same += [*words.synonyms.items(), ("", words.fillers)]
        self._synonyms = PhraseTable(
            (self.counted(phrase), self.counted(usual))
            for usual, phrases in same
            for phrase in phrases
        )

    def __call__(self, text: str) -> list[str]:
        """Words with numbers as digits. A sentence of only fillers keeps them."""
        return self._usual(self._without_signs(fold(text)))

    def _usual(self, text: str) -> list[str]:
        words = self.counted(text)
        found = self._synonyms.scan(words)
        return [w for said, usual in found for w in ([said] if usual is None else usual)] or words

    def template(self, sentence: str) -> tuple[str, ...]:
        for slot, word in SLOT_WORDS.items():
            sentence = sentence.replace(slot, word)
        return tuple(self._usual(sentence))

    def plain(self, text: str) -> list[str]:
        """The words as they were said, each in its usual spelling."""
        text = fold(text)
        if "'" in text:
            text = self._elision.sub(r"\1 ", text).replace("'", "")
        words = split_words(text)
        return [*map(self.variants.usual, words)] if self.variants.listed else words

    def table(self, phrases: Mapping[Meaning, Sequence[str]]) -> PhraseTable[Meaning]:
        named = ((name, key) for key, names in phrases.items() for name in names)
        return PhraseTable((self._usual(name), key) for name, key in named)

    def counted(self, text: str) -> list[str]:
        return [number or said for said, number in self._numbers.scan(self.plain(text))]

    def inside_numbers(self, words: Sequence[str]) -> set[int]:
        """The places of words that belong to a number, as the "y" of "treinta y tres" does."""
        places, start = set[int](), 0
        for said, number in self._numbers.scan(words):
            end = start + len(said.split())
            places.update(range(start, end) if number else ())
            start = end
        return places

    def _without_signs(self, text: str) -> str:
        for way, sign in _SIGNS.items():
            text = sign.sub(f" {self._words.move.ways[way][0]} ", text)
        for symbol, suit in _SUIT_SIGNS.items():
            text = text.replace(symbol, f" {self._words.suits[suit][0]} ")
        for pattern, replacement in self._words.patterns.items():
            text = pattern.sub(replacement, text)
        return text
