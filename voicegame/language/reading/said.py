"""A line or a part of one, in each form that its readers need. Each form is worked out once."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from voicegame.language.normalizer import Normalizer, fold, in_a_word


class Placed(NamedTuple):
    """A word in its usual spelling, and where it stands in the text."""

    word: str
    start: int
    end: int


@dataclass(frozen=True)
class Said:
    text: str
    normalizer: Normalizer

    @cached_property
    def plain(self) -> list[str]:
        return self.normalizer.plain(self.text)

    @cached_property
    def words(self) -> list[str]:
        return self.normalizer(self.text)

    @cached_property
    def placed(self) -> list[Placed]:
        """Unlike `plain`, it breaks at every apostrophe."""
        found, start = [], 0
        for is_a_word, run in groupby(self.text, in_a_word):
            end = start + len(list(run))
            if is_a_word and (word := fold(self.text[start:end])):
                found.append(Placed(self.normalizer.variants.usual(word), start, end))
            start = end
        return found

    def other(self, text: str) -> "Said":
        return self if text == self.text else Said(text, self.normalizer)
