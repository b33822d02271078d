"""What the ears found in one utterance."""

import math
from typing import NamedTuple

import numpy as np

from voicegame_audio.listening.echo.blocks import BLOCK, Samples
from voicegame_audio.listening.recognizers.vote import Vote

_CLEAREST = 35.0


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
    no_speech: float  # Whisper's own log probability that this is not speech.

    @property
    def ranked(self) -> list[str]:
        """The sentences, best first."""
        return sorted(self.sentences, key=lambda text: -self.sentences[text].best)


class SoundMatch(NamedTuple):
    """How like Whisper's transcripts a sentence sounds, from 0 to 1."""

    best: float
    mean: float


class Findings(NamedTuple):
    seconds: float  # Of voice.
    scores: dict[str, float] | None = None  # From PocketSphinx, best first.
    readings: Readings | None = None
    clarity: float = 0.0  # Decibels between its loud and its quiet moments.
    alike: dict[str, SoundMatch] | None = None  # In a language that says how its letters sound.
    votes: tuple[Vote, ...] = ()
    quick_only: bool = False  # No ear will transcribe it.
    # From PocketSphinx: by how much ordinary English fits better than each sentence,
    shortfalls: dict[str, float] | None = None
    lone_lead: float | None = None  # and by how much a short best sentence beats every other word.


def clarity(samples: Samples) -> float:
    powers = np.square(samples[: len(samples) // BLOCK * BLOCK]).reshape(-1, BLOCK).mean(axis=1)
    if not len(powers := powers[powers > 0]):
        return 0.0
    quiet, loud = np.percentile(powers, (15, 90))
    return min(10 * math.log10(loud / quiet), _CLEAREST)


def _log_sum(one: float, other: float) -> float:
    return max(one, other) + math.log1p(math.exp(-abs(one - other)))
