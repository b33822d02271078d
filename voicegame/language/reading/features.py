"""What the classifier is shown of a sentence: its words, their pieces, and pairs of them."""

from collections.abc import Sequence
from itertools import pairwise

from voicegame.language.normalizer import Normalizer
from voicegame.language.reading.move_reader import MoveReader
from voicegame.language.templates import NAME, NUMBER, RANK, SLOT_WORDS
from voicegame.language.words import Words
from voicegame_models.card_rules import LIMIT

A_NAME, A_NUMBER, A_RANK = SLOT_WORDS[NAME], SLOT_WORDS[NUMBER], SLOT_WORDS[RANK]
STRANGE = "0strange"  # A word that no example has.
_ELSEWHERE = "0elsewhere"
_TELLING_NUMBERS = ("0", "1", str(LIMIT))
_PIECE = 4
_REACH = 4  # Words further apart make no pair.


class Features:
    def __init__(self, words: Words, normalize: Normalizer) -> None:
        def usual(phrase: str) -> str:
            return " ".join(normalize.template(phrase))

        groups = (*words.related.items(), ("", words.slight))
        self.related = {usual(word): usual(head) for head, others in groups for word in others}
        self.elsewhere = frozenset(w for phrase in words.elsewhere for w in normalize(phrase))
        self.names = frozenset(w for name in words.bot_names for w in normalize(name))
        self.suits = frozenset(normalize(names[0])[-1] for names in words.suits.values())
        cards_in = MoveReader(words, normalize).cards_in
        every_name = (w for names in words.ranks.values() for w in normalize(names[0]))
        self.cards = frozenset(word for word in every_name if cards_in([word]))
        self.cards |= {str(number) for number in range(2, 11)}

    def __call__(self, words: Sequence[str]) -> list[str]:
        if not self.cards.isdisjoint(words):
            words = [word for word in words if word not in self.suits]
        words = [A_NAME if word in self.names else word for word in words]
        kinds = [kind for word in words if (kind := self._kind(word))]
        found = [*words, *(f"={kind}" for kind in kinds)]
        found += (f"{one} {next_one}" for one, next_one in pairwise(("", *kinds, "")))
        for place, kind in enumerate(kinds):
            near = kinds[place + 1 : place + 1 + _REACH]
            found += (f"{kind}+{other}" if kind < other else f"{other}+{kind}" for other in near)
        for word in words:
            if word.isdecimal():
                found.append(A_NUMBER)
            elif word in self.elsewhere:
                found.append(_ELSEWHERE)
            elif not (word[0].isdecimal() or word in self.cards):
                marked = f"<{word}>"
                found += (f"#{marked[at : at + _PIECE]}" for at in range(len(marked) - _PIECE + 1))
        return list(dict.fromkeys(found))

    def _kind(self, word: str) -> str:
        if word in self.cards:
            return A_RANK
        kind = self.related.get(word, word)
        return A_NUMBER if kind.isdecimal() and kind not in _TELLING_NUMBERS else kind
