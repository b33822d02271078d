"""Other ways to write a single word, such as in another script, and the usual way for each."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from voicegame.language.words import Patterns


class Variants:
    def __init__(self, variants: Mapping[str, Sequence[str]], patterns: Patterns) -> None:
        self._patterns = patterns
        self.listed = {other: usual for usual, others in variants.items() for other in others}
        self.listed |= {usual: usual for usual in variants}
        alike: dict[str, set[str]] = defaultdict(set)
        for word, usual in self.listed.items() if patterns else ():
            alike[self._roughly(word)].add(usual)
        # A spelling that could be either of two words is taken for neither.
        self._rough = {rough: min(usual) for rough, usual in alike.items() if len(usual) == 1}

    def usual(self, word: str) -> str:
        if word in self.listed or not self._rough or word[:1].isdecimal():
            return self.listed.get(word, word)
        return self._rough.get(self._roughly(word), word)

    def _roughly(self, word: str) -> str:
        for pattern, replacement in self._patterns.items():
            word = pattern.sub(replacement, word)
        return word
