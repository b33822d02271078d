"""Which tokens can come next in a sentence of the grammar, however Whisper spells it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from voicegame_audio.listening.recognizers.whisper.tokens import Tokens, letters

Words = tuple[str, ...]


@dataclass(eq=False, slots=True)
class _Fork:
    """A place between words."""

    words: dict[str, "_Fork"] = field(default_factory=dict)
    complete: bool = False
    repeats: bool = False


class Prefix(NamedTuple):
    said: Words = ()
    begun: bytes = b""  # The letters of an unfinished word.

    def leads_to(self, sentence: Words) -> bool:
        said, begun = self
        if sentence[: len(said)] != said:
            return False
        return not begun or letters("".join(sentence[len(said) :])).startswith(begun)


class Steps(NamedTuple):
    """Each token leads to the place at the same index."""

    tokens: NDArray[np.intp]
    places: list[Prefix]
    complete: bool


class Paths:
    def __init__(
        self,
        tokens: Tokens,
        sentences: Iterable[str],
        repeatable: Iterable[str],
        wake_word: str,
        spellings: Iterable[tuple[str, tuple[str, ...]]],
    ) -> None:
        self._tokens = tokens
        self._spellings = {tuple(said.split()): ways for said, ways in spellings}
        self._openings = {said[:n] for said in self._spellings for n in range(1, len(said))}
        self._sentences = _tree(sentences)
        self._repeatable = _tree(repeatable, repeats=True)
        self._wake_word = tuple(wake_word.split())
        self.steps = lru_cache(maxsize=256)(self._steps)
        self.towards = lru_cache(maxsize=512)(self._towards)
        self._next_phrases = lru_cache(maxsize=256)(self._find_next_phrases)

    def spell(self, written: bytes, said: Words = ()) -> bool:
        """Whether these letters spell a sentence."""
        if not written:
            return any(fork.complete for fork in self._forks(said))
        return any(
            self.spell(written[len(spelt) :], said + phrase)
            for spelt, phrases in self._next_phrases(said).items()
            if spelt and written.startswith(spelt)
            for phrase in phrases
        )

    def _steps(self, place: Prefix) -> Steps:
        said, begun = place
        found: dict[tuple[int, Prefix], None] = {}
        for spelt, phrases in self._next_phrases(said).items():
            if spelt.startswith(begun):
                for end in range(len(begun) + 1, len(spelt) + 1):
                    onward = [Prefix(said, spelt[:end])]
                    if end == len(spelt):
                        onward = [Prefix(said + phrase) for phrase in phrases]
                    for token in self._tokens.by_letters.get(spelt[len(begun) : end], ()):
                        found.update(((token, each), None) for each in onward)
        complete = not begun and self.spell(b"", said)
        tokens = np.array([token for token, _ in found], np.intp)
        return Steps(tokens, [each for _, each in found], complete)

    def _towards(self, place: Prefix, sentence: Words) -> frozenset[int]:
        """The indices of the steps that keep to this sentence."""
        places = self.steps(place).places
        return frozenset(index for index, each in enumerate(places) if each.leads_to(sentence))

    def _find_next_phrases(self, said: Words) -> dict[bytes, list[Words]]:
        phrases = defaultdict(list)
        for phrase in self._phrases_after(said, ()):
            for spelling in (*self._spellings.get(phrase, ()), " ".join(phrase)):
                # Several words are one step only where they are written as one, such as "33".
                if len(phrase) == 1 or spelling != " ".join(phrase):
                    phrases[letters(spelling)].append(phrase)
        return phrases

    def _phrases_after(self, said: Words, opening: Words) -> Iterator[Words]:
        for word in sorted({word for fork in self._forks(said + opening) for word in fork.words}):
            yield (phrase := (*opening, word))
            if phrase in self._openings:
                yield from self._phrases_after(said, phrase)

    def _forks(self, said: Words) -> list[_Fork]:
        forks = [self._sentences, self._repeatable]
        if self._wake_word:
            if said[: len(self._wake_word)] == self._wake_word:
                said = said[len(self._wake_word) :]
                forks.append(_Fork(complete=True))
            else:
                forks.append(_tree((" ".join(self._wake_word),)))
        for word in said:
            forks = [fork.words[word] for fork in forks if word in fork.words]
            if any(fork.repeats for fork in forks):
                forks.append(self._repeatable)
        return forks


def _tree(sentences: Iterable[str], repeats: bool = False) -> _Fork:
    root = _Fork()
    for sentence in filter(str.split, sentences):
        fork = root
        for word in sentence.split():
            fork = fork.words.get(word) or fork.words.setdefault(word, _Fork())
        fork.complete, fork.repeats = True, repeats
    return root
