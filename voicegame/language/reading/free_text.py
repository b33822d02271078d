"""Sentences that carry the player's own words, which are handed on exactly as they were typed."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from voicegame.language.command import Command
from voicegame.language.normalizer import fold
from voicegame.language.templates import NAME, TEXT
from voicegame.language.words import Words

_GAP = r"[\s:,]+"
_END = "[\\s.,!?\u0964]*"


class FreeText:
    def __init__(self, words: Words, sentences: Iterable[tuple[str, Command]]) -> None:
        self._start = (
            rf"[\s\u00bf\u00a1]*(?:(?:{_any(words.lead_ins + words.cues.requests)}){_GAP})*"
        )
        self._fillers = rf"(?:{_GAP}(?:{_any(words.fillers)})){{0,2}}"
        self._sentences = sorted(sentences, key=lambda sentence: -len(sentence[0]))
        self._needs = [fold(max(re.split("{.*}|[ ']", s), key=len)) for s, _ in self._sentences]

    def matches(self, text: str) -> Iterator[tuple[Command, bool]]:
        """Each reading, the most particular first, and whether its own words are a name."""
        letters = [fold(letter) for letter in text]
        folded = "".join(letters)
        places = [place for place, letter in enumerate(letters) for _ in letter] + [len(text)]
        for (sentence, command), needed in zip(self._sentences, self._needs, strict=True):
            if needed in folded and (match := re.fullmatch(self._pattern(sentence), folded, re.S)):
                own = text[places[match.start(1)] : places[match.end(1)]]
                yield replace(command, text=own.strip()), NAME in sentence

    def _pattern(self, sentence: str) -> str:
        before, _, after = sentence.replace(NAME, TEXT).partition(TEXT)
        if not after and TEXT in sentence:
            return rf"{self._start}{_literal(before.strip())}(?:[:,]\s*|\s+)(\S.*)"
        ending = f"{self._fillers}{_literal(after)}{self._fillers}{_END}"
        return rf"{self._start}{_literal(before)}(\S.*?){ending}"


def _literal(text: str) -> str:
    return _GAP.join(re.escape(word).replace("'", "'?") for word in fold(text).split(" "))


def _any(phrases: Iterable[str]) -> str:
    return "|".join(map(_literal, phrases)) or "(?!)"
