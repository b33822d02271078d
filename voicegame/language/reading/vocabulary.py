"""The words that the examples use, and the nearest of them to one that they do not."""

import difflib
from collections.abc import Iterable, Sequence

_SHORTEST_STEM = 3
_TYPO_LIKENESS = 0.87


class Vocabulary:
    def __init__(self, words: Iterable[str], suffixes: Sequence[str]) -> None:
        self._words = frozenset(words)
        self._suffixes = ("", *suffixes)

    def knows(self, word: str) -> bool:
        return word in self._words

    def respelled(self, word: str) -> str:
        """Another ending, or a slip of the keys, is taken for the nearest known word."""
        if self.knows(word) or not 4 <= len(word) <= 20:
            return word
        stems = (word.removesuffix(suffix) for suffix in self._suffixes if word.endswith(suffix))
        forms = [s + end for s in stems if len(s) >= _SHORTEST_STEM for end in self._suffixes]
        forms += (word[:i] + word[i + 1] + word[i] + word[i + 2 :] for i in range(len(word) - 1))
        if known := next(filter(self.knows, forms), None):
            return known
        alike = sorted(w for w in self._words if w[0] == word[0] and abs(len(w) - len(word)) < 2)
        return [*difflib.get_close_matches(word, alike, 1, _TYPO_LIKENESS), word][0]
