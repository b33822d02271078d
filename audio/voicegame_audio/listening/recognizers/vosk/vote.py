"""What Vosk's one sentence is worth.

Unlike the other ears' probabilities, these are assumed: no Vosk model of the game's languages has
been measured. Vosk gives wrong words full confidence, so being sure takes a second opinion.
"""

from typing import NamedTuple

from voicegame_models.hearing import Candidate

# How many times likelier Vosk is to name a sentence if it was said.
_RATIO, _RATIO_BESIDE_WHISPER = 30.0, 6.0
_OVERLOOKED = 0.01  # The chance that the other ears left the right sentence out.
_RATIO_FOR_NONE = 3.0


class Vote(NamedTuple):
    text: str  # Empty when it heard no sentence of the grammar.
    confidence: float  # In its weakest word.

    def alone(self, likeness: float) -> list[Candidate]:
        """The likeness is that of a second pass, with no grammar."""
        chance = 0.08 + 0.9 * likeness**3 * (2 + self.confidence) / 3
        return [Candidate(text=self.text, probability=chance)]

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
        return [
            Candidate(text=text, probability=share / total, free=free)
            for (text, free), share in odds.items()
        ]
