"""What the ears found in one utterance."""

import math
from typing import NamedTuple


class Reading(NamedTuple):
    """Whisper's log probabilities of a text."""

    prompted: float
    plain: float

    @property
    def best(self) -> float:
        return max(self)

    def plus(self, prompted: float, plain: float) -> "Reading":
        return Reading(self.prompted + prompted, self.plain + plain)

    def either(self, other: "Reading | None") -> "Reading":
        return Reading(*map(_log_sum, self, other)) if other else self


class Readings(NamedTuple):
    sentences: dict[str, Reading]  # Of the grammar.
    others: dict[str, Reading]  # Free transcripts that are not in the grammar, best first.
    transcript: str  # The best, of either kind.
    unspoken: float  # The chance that Whisper would have written no word.


class Evidence(NamedTuple):
    seconds: float  # Of voice.
    scores: dict[str, float] | None = None  # From PocketSphinx, best first.
    readings: Readings | None = None


def _log_sum(one: float, other: float) -> float:
    return max(one, other) + math.log1p(math.exp(-abs(one - other)))
