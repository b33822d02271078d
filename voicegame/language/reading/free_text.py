"""Sentences that carry the player's own words, which are handed on exactly as they were typed."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from voicegame.language.command import Command
from voicegame.language.normalizer import Normalizer
from voicegame.language.reading.said import Said
from voicegame.language.templates import NAME, TEXT
from voicegame.language.words import Words

_Phrase = tuple[str, ...]
_MOST_AROUND = 3  # Phrases such as "please", at either end.
_BEFORE_TEXT = re.compile(r"\s*[:,]\s+|[:,'\u2019]|\s+")
_BEFORE_A_NAME = re.compile(r"[\s:,'\u2019-]+")
_OPENING, _END = " :,\u00bf\u00a1", " .,:!?\u0964'\u2019"


class Reading(NamedTuple):
    bare: Command
    own_words: str
    is_a_name: bool

    @property
    def command(self) -> Command:
        return self.bare.filled("name" if self.is_a_name else "text", self.own_words)


class _Frame(NamedTuple):
    """What follows the slot of a sentence."""

    after: _Phrase
    command: Command
    is_a_name: bool
    length: int  # Of the whole sentence: a longer one is more particular.


class FreeText:
    def __init__(
        self, words: Words, normalizer: Normalizer, sentences: Iterable[tuple[str, Command]]
    ) -> None:
        def spellings(*texts: str) -> set[_Phrase]:
            both = (each for text in texts for each in (text, text.replace("'", "")))
            return {tuple(word for word, *_ in Said(text, normalizer).placed) for text in both}

        self._openings = spellings(*words.lead_ins, *words.cues.requests)
        self._fillers = spellings(*words.fillers)
        self._frames: dict[_Phrase, list[_Frame]] = defaultdict(list)
        for sentence, command in sentences:
            before, _, after = sentence.replace(NAME, TEXT).partition(TEXT)
            for opening in spellings(before):
                self._frames[opening] += (
                    _Frame(ending, command, NAME in sentence, len(sentence))
                    for ending in sorted(spellings(after))
                )
        self._longest = max(map(len, (*self._openings, *self._fillers, *self._frames)))

    def matches(self, said: Said) -> list[Reading]:
        """Each reading, the most particular first."""
        words = tuple(word for word, *_ in said.placed)
        if not words or said.text[: said.placed[0].start].strip(_OPENING):
            return []
        ends = self._before_fillers(said, words, len(words))
        found = [
            (-frame.length, -start, Reading(frame.command, own, frame.is_a_name))
            for start in self._after_openings(words)
            for slot in range(start, min(start + self._longest, len(words)) + 1)
            for frame in self._frames.get(words[start:slot], ())
            if (own := self._own_words(said, words, slot, frame, ends))
        ]
        return [reading for *_, reading in sorted(found, key=lambda each: each[:2])]

    def _own_words(
        self, said: Said, words: _Phrase, slot: int, frame: _Frame, ends: set[int]
    ) -> str:
        text, placed, begins = said.text, said.placed, 0
        if slot:
            gap = _BEFORE_A_NAME if frame.is_a_name else _BEFORE_TEXT
            if not (found := gap.match(text, placed[slot - 1].end)):
                return ""
            begins = found.end()
        if not (frame.after or frame.is_a_name):
            return text[begins:].strip()
        stops = (end - len(frame.after) for end in ends)
        fitting = [s for s in stops if s > slot and words[s : s + len(frame.after)] == frame.after]
        if not fitting:
            return ""
        stop = min(s for s in self._before_fillers(said, words, min(fitting)) if s > slot)
        until = placed[stop].start if stop < len(placed) else len(text)
        return text[begins:until].rstrip(_END).lstrip(_OPENING).strip()

    def _after_openings(self, words: _Phrase) -> set[int]:
        places = {0}
        for _ in range(_MOST_AROUND):
            places |= {
                end
                for start in places
                for end in range(start + 1, min(start + self._longest + 1, len(words)))
                if words[start:end] in self._openings
            }
        return places

    def _before_fillers(self, said: Said, words: _Phrase, last: int) -> set[int]:
        places = {last}
        for _ in range(_MOST_AROUND - 1):
            places |= {
                start
                for end in places
                for start in range(max(1, end - self._longest), end)
                if words[start:end] in self._fillers
                and said.text[said.placed[start].start - 1] == " "
            }
        return places
