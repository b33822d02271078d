"""Finds the example that a sentence resembles most, and how likely it is to mean the same.

A word weighs more the fewer meanings use it, and a word that none uses weighs most. The sentence
must account for the example, and the example for the sentence, so one shared word is not enough.
"""

import heapq
import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache
from itertools import chain, pairwise
from typing import NamedTuple

from voicegame.language.command import Command
from voicegame.language.templates import SLOT_WORDS

_SLOTS = frozenset(SLOT_WORDS.values())
RIVALS = 6
_STRANGENESS = 1.5  # The weight of an unknown word, beside the rarest known one.


class Evidence(NamedTuple):
    """What speaks for or against one meaning."""

    prior: float
    shared: float  # The weight of the words in both the sentence and the nearest example.
    of_sentence: float  # That weight, as a share of the sentence's.
    of_example: float
    same: float  # They have the same words.
    akin: float  # The share of the sentence that only other examples of the meaning have.
    typical: float  # How much its words belong to this meaning rather than to another.
    out_of_order: float  # How many of its pairs of neighbours the meaning never has.


# Fitted by benchmarks/likeness.py.
WEIGHTS = Evidence(-3.4, 8.8, -2.2, 3.6, 2.2, 2.4, 2.1, -0.7)


class Example(NamedTuple):
    meaning: Command
    words: frozenset[str]
    slots: frozenset[str]
    weight: float


class Likeness:
    def __init__(
        self, examples: Iterable[tuple[Sequence[str], Command]], related: Mapping[str, str]
    ) -> None:
        self._related = related
        grouped: dict[Command, list[list[str]]] = defaultdict(list)
        self._verbatim: dict[str, Command] = {}
        for words, meaning in examples:
            self._verbatim.setdefault(" ".join(words), meaning)
            grouped[meaning].append(self._plain(words))
        self._pairs = {m: set().union(*map(_pairs, listed)) for m, listed in grouped.items()}
        bags = {m: dict.fromkeys(map(frozenset, listed)) for m, listed in grouped.items()}
        self._usage = {meaning: _usage(listed) for meaning, listed in bags.items()}
        by_word: dict[str, list[float]] = defaultdict(list)
        for usage in self._usage.values():
            for word, share in usage.items():
                by_word[word].append(share)
        self._most_usage = {word: max(shares) for word, shares in by_word.items()}
        self._weights = {w: math.log(1 + len(bags) / len(shares)) for w, shares in by_word.items()}
        self._heaviest = _STRANGENESS * max(self._weights.values())
        self._examples = [
            Example(meaning, bag, bag & _SLOTS, self._weight(bag))
            for meaning, listed in bags.items()
            for bag in listed
        ]
        self._having: dict[str, list[int]] = defaultdict(list)
        for place, example in enumerate(self._examples):
            for word in example.words:
                self._having[word].append(place)

    def nearest(
        self, words: Sequence[str], fills: Mapping[str, set[str]]
    ) -> tuple[float, Example | None]:
        """With the chance that it means the same, rather than a rival's meaning or none."""
        if meaning := self._verbatim.get(" ".join(words)):
            return 1, Example(meaning, frozenset(self._plain(words)), frozenset(), 0)
        odds = [
            (math.exp(sum(w * e for w, e in zip(WEIGHTS, evidence, strict=True))), example)
            for example, evidence in self.rivals(words, fills)
        ]
        best, example = max(odds, key=lambda rival: rival[0], default=(0.0, None))
        return best / (1 + sum(each for each, _ in odds)), example

    def is_foreign(self, word: str, meaning: Command) -> bool:
        """Whether no example of the meaning has it."""
        return any(usual not in self._usage[meaning] for usual in self._plain([word]))

    def can_open(self, word: str, meaning: Command) -> bool:
        return all(("", usual) in self._pairs[meaning] for usual in self._plain([word]))

    def rivals(
        self, words: Sequence[str], fills: Mapping[str, set[str]]
    ) -> list[tuple[Example, Evidence]]:
        """The nearest example of each near meaning. `fills` has the words that fit each slot."""

        def with_slots(slots: frozenset[str]) -> list[str]:
            fitting = {word: slot for slot in sorted(slots) for word in fills[slot]}
            return [fitting.get(word, word) for word in words]

        @cache
        def seen_with(slots: frozenset[str]) -> tuple[frozenset[str], float]:
            bag = frozenset(self._plain(with_slots(slots))) | slots
            return bag, self._weight(bag)

        filled = {slot for slot in fills if fills[slot]}
        most: dict[int, float] = defaultdict(float)  # The most that each example could share.
        for word in {*self._plain(words), *filled}:
            for place in self._having.get(word, ()):
                most[place] += self._weights[word]
        best: dict[Command, tuple[float, int]] = {}
        for place, could_share in most.items():
            example = self._examples[place]
            if 3 * could_share > example.weight and example.slots <= filled:
                bag, weight = seen_with(example.slots)
                shared = self._weight(bag & example.words)
                found = round((shared / weight) ** 3 * (shared / example.weight) ** 2, 9), place
                best[example.meaning] = max(found, best.get(example.meaning, found))
        near = (self._examples[place] for _, place in heapq.nlargest(RIVALS, best.values()))
        return [(e, self._evidence(with_slots(e.slots), e)) for e in near]

    def _evidence(self, said: list[str], example: Example) -> Evidence:
        plain, usage, weigh = self._plain(said), self._usage[example.meaning], self._weight
        words = frozenset(plain) | example.slots
        weight, shared, used = weigh(words), weigh(words & example.words), words & usage.keys()
        return Evidence(
            prior=1,
            shared=min(shared / self._heaviest / 2, 1),
            of_sentence=shared / weight,
            of_example=shared / example.weight,
            same=words == example.words,
            akin=weigh(used - example.words) / weight,
            typical=sum(weigh([w]) * usage[w] / self._most_usage[w] for w in used) / weight,
            out_of_order=len(_pairs(plain) - self._pairs[example.meaning]),
        )

    def _plain(self, words: Iterable[str]) -> list[str]:
        return [usual for word in words if (usual := self._related.get(word, word))]

    def _weight(self, words: Iterable[str]) -> float:
        return sum(self._weights.get(word, self._heaviest) for word in words)


def _usage(bags: Collection[frozenset[str]]) -> dict[str, float]:
    """The root damps a template that stands for very many sentences."""
    counts = Counter(chain.from_iterable(bags))
    return {word: math.sqrt(count / len(bags)) for word, count in counts.items()}


def _pairs(words: Sequence[str]) -> set[tuple[str, str]]:
    return set(pairwise(("", *words, "")))
