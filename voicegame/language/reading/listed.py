"""The sentences that are understood exactly."""

from collections.abc import Mapping, Sequence
from itertools import islice

from voicegame.language.command import Command
from voicegame.language.intents import Intent
from voicegame.language.normalizer import Normalizer
from voicegame.language.reading.features import A_NUMBER, A_RANK
from voicegame.language.reading.free_text import FreeText
from voicegame.language.reading.move_reader import MoveReader
from voicegame.language.templates import NAME, TEXT, Templates
from voicegame.language.words import Words


class Listed:
    def __init__(
        self,
        words: Words,
        templates: Templates,
        normalize: Normalizer,
        others: Mapping[str, Command],
    ) -> None:
        self._moves = MoveReader(words, normalize)
        self._exact = {tuple(normalize(text)): command for text, command in others.items()}
        free = []
        for text, meaning in templates.meanings():
            if NAME in text or TEXT in text:
                free.append((text, meaning))
            else:
                self._exact.setdefault(normalize.template(text), meaning)
        self._longest = max(map(len, self._exact))
        self.free_text = FreeText(words, normalize, free)
        self.wordings: dict[Command, str] = {}  # The usual way to ask for each.
        for entry in templates:
            listened_for = (sentence.text for sentence in templates.sentences(entry.say[:1]))
            for text in filter(None, (entry.example, *islice(listened_for, 1))):
                if self.find(normalize(text)) == entry.command:
                    self.wordings.setdefault(entry.command, text)

    def find(self, words: Sequence[str]) -> Command | None:
        if found := self._exact.get(tuple(words)):
            return found
        for place, word in enumerate(words if len(words) <= self._longest else ()):
            before, after = words[:place], words[place + 1 :]
            if word.isdecimal() and (found := self._exact.get((*before, A_NUMBER, *after))):
                return found.filled("number", int(word))
            if found := self._exact.get((*before, A_RANK, *after)):
                for rank in self._moves.cards_in([word]):
                    return found.filled("rank", rank)
        return None

    def only_agrees(self, words: Sequence[str]) -> bool:
        """For several ways of agreeing in a row: "yes, definitely, that one"."""
        ends, yes = {0}, Command(Intent.YES)
        for end in range(1, len(words) + 1):
            starts = ends.intersection(range(end - self._longest, end))
            if any(self._exact.get(tuple(words[start:end])) == yes for start in starts):
                ends.add(end)
        return bool(words) and len(words) in ends
