"""Finds the sentences that sound like what Whisper wrote.

Outside English, it often writes the right sounds as the wrong words, or in another script.
"""

import re
import unicodedata
from difflib import SequenceMatcher, get_close_matches
from functools import cached_property, lru_cache
from statistics import fmean

from voicegame_audio.listening.recognizers.findings import Readings, SoundMatch
from voicegame_models.hearing import Grammar

_READ, _TRANSCRIPTS, _NEAREST = 8, 3, 2
_FARTHEST = 0.55
_ACCENTS = re.compile("[\u0300-\u036f]")

Rules = tuple[tuple[str, str], ...]


class SoundAlikes:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar

    def compare(self, readings: Readings) -> dict[str, SoundMatch]:
        """For the sentences that Whisper found likeliest, and for the nearest by sound."""
        written = [readings.transcript, *list(readings.others)[:_TRANSCRIPTS]]
        heard = [sound for sound in dict.fromkeys(map(self.sound_of, written)) if sound]
        nearest = [
            self._sentences[near]
            for sound in heard[:_NEAREST]
            for near in get_close_matches(sound, self._sentences, _NEAREST, _FARTHEST)
        ]
        return {text: self._match(text, heard) for text in (*readings.ranked[:_READ], *nearest)}

    def sound_of(self, text: str) -> str:
        spoken = re.sub(r"\d+", lambda found: f" {self._numbers.get(found[0], '')} ", text)
        sounds = "".join(_of_word(word, self._grammar.sounds) for word in spoken.split())
        return re.sub(r"(.)\1+", r"\1", sounds)

    def _match(self, text: str, heard: list[str]) -> SoundMatch:
        sound = self.sound_of(text)
        ratios = [SequenceMatcher(None, sound, each).ratio() for each in heard] or [0.0]
        return SoundMatch(max(ratios), fmean(ratios))

    @cached_property
    def _sentences(self) -> dict[str, str]:
        """By sound. Of two that sound the same, the likelier stays."""
        weights = self._grammar.sentences
        return {self.sound_of(text): text for text in sorted(weights, key=weights.__getitem__)}

    @cached_property
    def _numbers(self) -> dict[str, str]:
        spellings = self._grammar.spellings.items()
        return {way: said for said, ways in spellings for way in ways if way.isdecimal()}


@lru_cache(maxsize=4096)
def _of_word(word: str, rules: Rules) -> str:
    sound = _ACCENTS.sub("", unicodedata.normalize("NFD", word.lower()))
    for pattern, replacement in rules:
        sound = re.sub(pattern, replacement, sound)
    return re.sub(r"[\W_]", "", sound)
