"""Sentences that carry the player's own words, which are handed on exactly as they were typed."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from voicegame.language.command import Command
from voicegame.language.normalizer import fold, in_a_word
from voicegame.language.templates import NAME, TEXT
from voicegame.language.variants import Variants
from voicegame.language.words import Words

_GAP = r"[\s:,]+"
_END = "[\\s.,!?\u0964]*"


class Reading(NamedTuple):
    bare: Command
    own_words: str
    is_a_name: bool

    @property
    def command(self) -> Command:
        return self.bare.filled("name" if self.is_a_name else "text", self.own_words)


class FreeText:
    def __init__(
        self, words: Words, variants: Variants, sentences: Iterable[tuple[str, Command]]
    ) -> None:
        self._variants = variants
        openings = self._any(words.lead_ins + words.cues.requests)
        self._start = rf"[\s\u00bf\u00a1]*(?:(?:{openings}){_GAP})*"
        self._fillers = rf"(?:{_GAP}(?:{self._any(words.fillers)})){{0,2}}"
        self._sentences = sorted(sentences, key=lambda s: (s[0].count("{"), -len(s[0])))
        self._needs = [
            self._usual(max(re.split("{.*}|[ '-]", sentence), key=len))[0]
            for sentence, _ in self._sentences
        ]

    def matches(self, text: str) -> Iterator[Reading]:
        """Each reading, the most particular first."""
        usual, places = self._usual(text)
        for (sentence, command), needed in zip(self._sentences, self._needs, strict=True):
            if needed in usual and (match := re.fullmatch(self._pattern(sentence), usual, re.S)):
                own = text[places[match.start(1)] : places[match.end(1)]]
                yield Reading(command, own.strip(), NAME in sentence)

    def _usual(self, text: str) -> tuple[str, list[int]]:
        """In its usual spelling, and where in the text each letter of that comes from."""
        letters = [(letter, place) for place, typed in enumerate(text) for letter in fold(typed)]
        spelled, places = "", list[int]()
        for _, run in groupby(letters, lambda letter: in_a_word(letter[0])):
            characters, sources = zip(*run, strict=True)
            usual = self._variants.usual(word := "".join(characters))
            spelled += usual
            places += sources if usual == word else sources[:1] * len(usual)
        return spelled, [*places, len(text)]

    def _pattern(self, sentence: str) -> str:
        before, _, after = sentence.replace(NAME, TEXT).partition(TEXT)
        if after.strip() == TEXT:  # Only the name is kept, as in "tell Sue I am back".
            return rf"{self._start}{self._literal(before)}(\w+){_GAP}\S.*"
        if not after and TEXT in sentence:
            gap = r"\s*" if before.endswith("'") else r"(?:\s*[:,]\s+|[:,]|\s+)"
            return rf"{self._start}{self._literal(before.strip())}{gap}(\S.*)"
        ending = f"{self._fillers}{self._literal(after)}{self._fillers}{_END}"
        return rf"{self._start}{self._literal(before)}(\S.*?){ending}"

    def _literal(self, text: str) -> str:
        words = re.split("[ -]", self._usual(text)[0])
        return r"[\s:,-]+".join(re.escape(word).replace("'", "[' ]?") for word in words)

    def _any(self, phrases: Iterable[str]) -> str:
        return "|".join(map(self._literal, phrases)) or "(?!)"
