"""Finds the words for spelling aloud in a text, however a recognizer wrote them."""

import unicodedata

from voicegame.language.normalizer import PhraseTable, fold, split_words
from voicegame.language.words import Words


class Spelling:
    def __init__(self, words: Words) -> None:
        known = (*words.letters, words.delete, words.done, words.list_alphabet)
        self._digits = words.digits
        self._phrases = PhraseTable((_split(phrase), phrase) for phrase in known)
        # An accent can tell two letters apart, so a word is first looked for as it stands.
        self._exact = self._phrases.vocabulary
        self._folded = {fold(word): word for word in sorted(self._exact)}

    def words_in(self, text: str) -> list[str]:
        words = [w if w in self._exact else self._folded.get(fold(w), w) for w in _split(text)]
        found = []
        for said, known in self._phrases.scan(words):
            if known:
                found.append(known)
            elif said.isdecimal():
                found += [self._digits[int(digit)] for digit in said]
        return found


def _split(text: str) -> list[str]:
    return split_words(unicodedata.normalize("NFC", text).casefold())
