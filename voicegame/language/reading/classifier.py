"""A linear classifier of sentences. training.py makes one from a language's examples."""

import math
from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from voicegame.language.command import Command
from voicegame.language.reading.features import Features
from voicegame.language.reading.vocabulary import Vocabulary

WEIGHT_STEP = 0.25


class Meaning(NamedTuple):
    command: Command
    slots: frozenset[str]  # Those that any of its examples has.
    needed: frozenset[str]  # Those that all have.
    is_asked: bool  # Some example opens with a word such as "is".
    is_denied: bool  # Some example has a word such as "not".


@dataclass(frozen=True)
class Classifier:
    """Its weights are a sparse matrix, with a row for each feature."""

    features: Features
    vocabulary: Vocabulary
    meanings: tuple[Meaning, ...]
    rows: dict[str, int]
    row_starts: "array[int]"
    columns: "array[int]"
    weights: "array[int]"

    def chances(self, words: Sequence[str]) -> list[float]:
        """For each of the meanings. They add up to one."""
        features = self.features(words)
        scores = [0] * len(self.meanings)
        for feature in features:
            if (row := self.rows.get(feature)) is not None:
                span = slice(self.row_starts[row], self.row_starts[row + 1])
                for column, weight in zip(self.columns[span], self.weights[span], strict=True):
                    scores[column] += weight
        scale, best = WEIGHT_STEP / math.sqrt(len(features)), max(scores)
        odds = [math.exp((score - best) * scale) for score in scores]
        total = sum(odds)
        return [each / total for each in odds]
