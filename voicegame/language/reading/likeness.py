"""Finds the example that a sentence clearly resembles most, or says that there is none.

A word weighs more the fewer meanings use it, and a word that none uses weighs most. The sentence
must account for the example, and the example for the sentence, so one shared word is not enough.
"""

import difflib
import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import cache
from typing import NamedTuple

from voicegame.language.command import Command
from voicegame.language.intents import Intent, Trait
from voicegame.language.templates import SLOT_WORDS

# Chosen with benchmarks/understanding.py.
_LEAST_SCORE = 0.62
_LEAST_TO_ACT = 0.68  # For a command that does more than answer.
_LEAST_LEAD = 0.02
_KIN_CREDIT = 0.6  # For a word that only other examples of the same meaning have.
_SENTENCE_SHARE = 0.6  # How much of a score is for the sentence's words, and not the example's.
_STRANGENESS = 1.5  # The weight of an unknown word, beside the rarest known one.
_TYPO_LIKENESS = 0.87
_ACTING = {intent for intent in Intent if not intent.has(Trait.HARMLESS)} - {Intent.UNKNOWN}


class Example(NamedTuple):
    meaning: Command
    words: frozenset[str]
    slots: frozenset[str]
    weight: float
    kin: Collection[str]  # The words of all the examples with this meaning.


class Likeness:
    def __init__(
        self,
        examples: Iterable[tuple[Collection[str], Command]],
        related: Mapping[str, str],
        spellings: Iterable[str],
    ) -> None:
        self._related = related
        self._spellings = {*related, *spellings}
        bags: dict[Command, dict[frozenset[str], None]] = defaultdict(dict)
        for words, meaning in examples:
            self._spellings.update(words)
            bags[meaning][self._bag(words)] = None
        kin = {meaning: frozenset[str]().union(*listed) for meaning, listed in bags.items()}
        uses = Counter(word for words in kin.values() for word in words)
        self._weights = {word: math.log(1 + len(kin) / count) for word, count in uses.items()}
        self._heaviest = _STRANGENESS * max(self._weights.values())
        slots = frozenset(SLOT_WORDS.values())
        self._examples = [
            Example(meaning, bag, bag & slots, self._weight(bag), kin[meaning])
            for meaning, listed in bags.items()
            for bag in listed
        ]
        self._having: dict[str, list[int]] = defaultdict(list)
        for place, example in enumerate(self._examples):
            for word in example.words:
                self._having[word].append(place)

    def knows(self, word: str) -> bool:
        return word in self._spellings

    def respelled(self, word: str) -> str:
        """A slip of the keys, or another ending, is taken for the nearest known word."""
        if self.knows(word) or not 4 <= len(word) <= 20:
            return word
        alike = sorted(known for known in self._spellings if known[0] == word[0])
        swaps = (word[:i] + word[i + 1] + word[i] + word[i + 2 :] for i in range(len(word) - 1))
        near = difflib.get_close_matches(word, alike, 1, _TYPO_LIKENESS)
        return [*filter(self.knows, swaps), *near, word][0]

    def nearest(
        self, words: Collection[str], fills: Mapping[str, set[str]], least: float = 0
    ) -> Example | None:
        """`fills` has, for each slot, those of the words that could stand in it."""

        @cache
        def seen_with(slots: frozenset[str]) -> tuple[frozenset[str], float]:
            bag = self._bag(set(words).difference(*(fills[slot] for slot in slots))) | slots
            return bag, self._weight(bag)

        filled = {slot for slot in fills if fills[slot]}
        most: dict[int, float] = defaultdict(float)  # The most that each example could share.
        for word in self._bag(words) | filled:
            for place in self._having.get(word, ()):
                most[place] += self._weights[word]
        best: dict[Command, tuple[float, Example]] = {}
        for place in sorted(most):
            example = self._examples[place]
            if 3 * most[place] > example.weight and example.slots <= filled:
                score = self._score(*seen_with(example.slots), example)
                if example.meaning not in best or score > best[example.meaning][0]:
                    best[example.meaning] = score, example
        nothing = (0.0, None)
        (score, found), (next_score, _), *_ = sorted(
            [*best.values(), nothing, nothing], key=lambda scored: -scored[0]
        )
        is_clear = score - next_score >= _LEAST_LEAD or score == 1
        acts = found is not None and found.meaning.intent in _ACTING
        least = max(least, _LEAST_TO_ACT if acts else _LEAST_SCORE)
        return found if score >= least and is_clear else None

    def _score(self, words: frozenset[str], weight: float, example: Example) -> float:
        shared = self._weight(words & example.words)
        akin = self._weight(word for word in words - example.words if word in example.kin)
        of_sentence, of_example = (shared + _KIN_CREDIT * akin) / weight, shared / example.weight
        score = math.pow(of_sentence, _SENTENCE_SHARE) * math.pow(of_example, 1 - _SENTENCE_SHARE)
        return round(score, 6)

    def _bag(self, words: Iterable[str]) -> frozenset[str]:
        return frozenset(self._related.get(word, word) for word in words) - {""}

    def _weight(self, words: Iterable[str]) -> float:
        return sum(self._weights.get(word, self._heaviest) for word in words)
