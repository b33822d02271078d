"""A grammar as Vosk's list of phrases, and back again."""

from collections.abc import Callable
from functools import cache

from voicegame_models.hearing import Grammar

_UNKNOWN = "[unk]"


class WordList:
    """Vosk splits its confidence between homophones, so each group is listed as one word."""

    def __init__(self, grammar: Grammar, knows: Callable[[str], bool]) -> None:
        knows = cache(knows)
        self._usual: dict[str, str] = {}
        for word, others in grammar.spellings.items():
            group = [each for each in (word, *others) if " " not in each]
            group = [each for each in group if any(map(str.isalpha, each))]  # Not "2" or "+".
            if " " not in word and (usual := next(filter(knows, group), None)):
                self._usual = dict.fromkeys(group, usual) | self._usual
        by_weight = sorted(grammar.sentences, key=grammar.sentences.__getitem__)
        self._sentences = {self.as_listed(text): text for text in by_weight}
        self._repeatable = {
            self.as_listed(word): word for phrase in grammar.repeatable for word in phrase.split()
        }
        self._wake_word = grammar.wake_word
        extra = map(self.as_listed, (*grammar.repeatable, *grammar.decoys))
        phrases = sorted({*self._sentences, *extra, _UNKNOWN})
        if wake_word := self.as_listed(grammar.wake_word):
            openers = sorted({phrase.partition(" ")[0] for phrase in phrases})
            phrases += [wake_word, *(f"{wake_word} {word}" for word in openers)]
        # Vosk would drop an unknown word and keep the rest of its phrase, with another meaning.
        self.phrases = [phrase for phrase in phrases if all(map(knows, phrase.split()))]
        self.phrases = self.phrases or [_UNKNOWN]

    def as_listed(self, text: str) -> str:
        return " ".join([self._usual.get(word, word) for word in text.split()])

    def sentence(self, decoded: str) -> str:
        """Empty if it is none. Vosk learns only pairs of words, so any order can come back."""
        rest = f"{decoded} ".removeprefix(f"{self.as_listed(self._wake_word)} ").strip()
        opening = self._wake_word if rest != decoded else ""
        if rest in self._sentences:
            return f"{opening} {self._sentences[rest]}".strip()
        if all(word in self._repeatable for word in rest.split()):
            return " ".join([opening, *map(self._repeatable.__getitem__, rest.split())]).strip()
        return ""
