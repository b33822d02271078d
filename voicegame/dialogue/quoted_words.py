"""Finds the player's own words inside a stock sentence, such as the name in "it's Dave"."""

from typing import NamedTuple

from voicegame.language.normalizer import fold

_SLOT = "…"
_MOST_WORDS_BEFORE = 4  # As in "hello there, could you".
_PUNCTUATION = ',.:;!?¿¡।"«»'


class Quoted(NamedTuple):
    words: str  # Exactly as they were given. Empty for a sentence with no slot.
    words_before: int


def quoted_in(text: str, sentences: str) -> Quoted | None:
    """By the first of the sentences, which are between upright bars, that fits."""
    words = text.split()
    said = _bare(text)
    for sentence in sentences.split("|"):
        opening, slot, ending = sentence.partition(_SLOT)
        before, after = _bare(opening), _bare(ending)
        for start in range(_MOST_WORDS_BEFORE + 1):
            begin, end = start + len(before), len(said) - len(after)
            if said[start:begin] == before and said[end:] == after and (begin < end or not slot):
                return Quoted(" ".join(words[begin:end]) if slot else "", start)
    return None


def _bare(text: str) -> list[str]:
    return [
        fold(word).replace("\u2019", "").replace("'", "").strip(_PUNCTUATION)
        for word in text.split()
    ]
