"""What the one sentence of an ear with no fit is worth.

These probabilities are assumed, not measured. Such an ear may give wrong words full confidence,
so being sure takes a second opinion.
"""

from collections.abc import Callable
from typing import NamedTuple

from voicegame_models.hearing import Candidate

# How many times likelier the ear is to name a sentence if it was said.
_RATIO, _RATIO_BESIDE_WHISPER = 30.0, 6.0
_OVERLOOKED = 0.01  # The chance that the other ears left the right sentence out.
_RATIO_FOR_NONE = 3.0


class Vote(NamedTuple):
    text: str  # Empty when it heard no sentence of the grammar.
    confidence: float  # In its weakest word.
    can_hear: Callable[[str], bool]  # Whether it knows all the words of a sentence.
    second_opinion: Callable[[], float]  # From 0 to 1, by other means. It may be slow.

    def alone(self) -> list[Candidate]:
        if not self.text:
            return []
        agreement = self.second_opinion()
        chance = 0.08 + 0.9 * agreement**3 * (2 + self.confidence) / 3
        return [Candidate(text=self.text, probability=chance, contested=agreement < 1)]

    def update(self, candidates: list[Candidate], beside_whisper: bool) -> list[Candidate]:
        """By Bayes's rule."""
        odds = {(each.text, each.free): each.probability for each in candidates}
        none = max(0.0, 1 - sum(odds.values()))
        if self.text:
            ratio = _RATIO_BESIDE_WHISPER if beside_whisper else _RATIO
            overlooked = _OVERLOOKED * sum(each.probability for each in candidates if not each.free)
            before = odds.get((self.text, False), 0) + overlooked
            odds[self.text, False] = before * ratio**self.confidence
        elif not beside_whisper:
            none *= _RATIO_FOR_NONE
        total = none + sum(odds.values())
        clear = {(each.text, each.free) for each in candidates if not each.contested}
        return [
            Candidate(
                text=text,
                probability=share / total,
                free=free,
                contested=(text, free) not in clear,
            )
            for (text, free), share in odds.items()
        ]
