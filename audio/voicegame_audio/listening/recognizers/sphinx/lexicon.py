"""How words are pronounced, and which are common."""

import heapq
import math

from pocketsphinx import LogMath, NGramModel, set_loglevel

from voicegame_audio.listening.recognizers.accents import without_accents
from voicegame_audio.listening.recognizers.sphinx.model_files import FOLDER

Pronunciation = tuple[int, ...]


class Lexicon:
    def __init__(self, phone_names: list[str]) -> None:
        self._phones = {name: phone for phone, name in enumerate(phone_names)}
        lines = (FOLDER / "cmudict-en-us.dict").read_text(encoding="utf-8").splitlines()
        self._entries = dict(line.split(" ", 1) for line in lines)

    def pronunciations(self, word: str) -> list[Pronunciation]:
        """The usual one first. An unknown word has none."""
        found: list[Pronunciation] = []
        while entry := self._entries.get(f"{word}({len(found) + 1})" if found else word):
            found.append(tuple(self._phones[name] for name in entry.split()))
        return found

    def commonest(self, count: int) -> dict[str, float]:
        """Words with their log probabilities in the bundled language model."""
        set_loglevel("FATAL")
        with without_accents(FOLDER) as folder:
            model = NGramModel.readfile(str(folder / "en-us.lm.bin"))
        unit = math.log(LogMath().exp(1))
        scored = ((model.prob([word]), word) for word in self._entries if "(" not in word)
        return {word: score * unit for score, word in heapq.nlargest(count, scored)}
