"""Scores every sentence of the grammar against ordinary English."""

import math
from collections.abc import Iterable
from functools import cached_property
from itertools import islice, product

import numpy as np

from voicegame_audio.listening.echo.blocks import Samples
from voicegame_audio.listening.recognizers.ear import Ear
from voicegame_audio.listening.recognizers.findings import Findings
from voicegame_audio.listening.recognizers.sphinx.acoustics import Acoustics, Fit
from voicegame_audio.listening.recognizers.sphinx.lexicon import Lexicon
from voicegame_audio.listening.recognizers.sphinx.model_files import Floats, read_phones
from voicegame_audio.listening.recognizers.sphinx.search import IMPOSSIBLE, Tree, after_silence
from voicegame_models.hearing import Grammar

# Costs and scores are natural logarithms of likelihood.
_COMMON_WORDS = 3000
_SHORT_WORDS = 15_000  # Among this many, those short enough to be mistaken for a card.
_LONE_WORDS, _LONGEST_LONE_WORD = 20_000, 6  # In phones.
_COMMON_WORD_COST = 15.0
_RARE_WORD_COST = 35.0
_RARITY_COST = 2.0
_COMMAND_WORD_COST = 8.0
_REPEATED_WORD_COST = 30.0
_WEIGHT_SCALE = 4.0
_HOPELESS = -80.0
# A longer command gives ordinary English more places to fit better, yet talk rarely resembles one.
_WORD_ALLOWANCE = 22.0
_RIVAL_RANGE = 70.0
_MOST_GUESSES = 40
_KEPT_TREES = 4


class _Sentences:
    """A tree of those sentences whose words are all in the dictionary."""

    def __init__(self, texts: list[str], lexicon: Lexicon, acoustics: Acoustics) -> None:
        words = {word for text in texts for word in text.split()}
        sounds = {word: lexicon.pronunciations(word) for word in words}
        phrases = [
            (text, phrase)
            for text in texts
            # In a longer sentence, one pronunciation more or less no longer decides anything.
            for phrase in islice(product(*map(sounds.__getitem__, text.split())), _variants(text))
        ]
        self.covered = frozenset(texts)
        self.texts = [text for text, _ in phrases]
        self.tree = Tree([phrase for _, phrase in phrases], acoustics.phones)


class Sphinx:
    """The loaded model, shared by every microphone."""

    def __init__(self) -> None:
        self.acoustics = Acoustics(read_phones())
        self._lexicon = Lexicon(self.acoustics.phones.names)
        common = self._common = self._lexicon.commonest(_LONE_WORDS)
        short = self._no_longer_than(3, islice(common, _SHORT_WORDS))
        self._english = self.compile(dict.fromkeys([*islice(common, _COMMON_WORDS), *short]))
        rarities = np.array([-common[word] for word in self._english.texts], dtype=np.float32)
        self._english_costs = _COMMON_WORD_COST + _RARITY_COST * rarities
        self._kept: list[_Sentences] = []

    def speaks(self, language: str) -> bool:
        return language == "en"

    def ear(self, language: str) -> "SphinxEar":
        return SphinxEar(self)

    def compile(self, texts: Iterable[str]) -> _Sentences:
        return _Sentences([text for text in texts if text.strip()], self._lexicon, self.acoustics)

    def trees_for(self, texts: list[str]) -> list[_Sentences]:
        """A new hand changes only weights, and a question adds few sentences: trees are reused."""
        for kept in self._kept:
            missing = [text for text in texts if text not in kept.covered]
            if len(missing) < 200 and len(kept.covered) < len(texts) + 200:
                return [kept, self.compile(missing)]
        fresh = self.compile(texts)
        self._kept = [fresh, *self._kept][:_KEPT_TREES]
        return [fresh]

    def as_english(self, fit: Fit, entries: Floats) -> Floats:
        return self._english.tree.runs(fit, entries, self._english_costs)

    def cost_as_english(self, text: str) -> float:
        """What `as_english` would charge for these words."""
        common = (self._common.get(word) for word in text.split())
        costs = (_COMMON_WORD_COST - _RARITY_COST * each if each else math.inf for each in common)
        return sum(min(cost, _RARE_WORD_COST) for cost in costs)

    def as_another_word(self, fit: Fit, entries: Floats, text: str) -> float:
        """The best score of any one word, however rare, that does not sound just like the text."""
        words, sounds = self._lone_words, self._lexicon.pronunciations
        scores, own = words.tree.each(fit, entries), set(sounds(text))
        others = (at for at in np.argsort(-scores) if own.isdisjoint(sounds(words.texts[at])))
        return float(scores[next(others)])

    @cached_property
    def _lone_words(self) -> _Sentences:
        return self.compile(self._no_longer_than(_LONGEST_LONE_WORD, self._common))

    def _no_longer_than(self, phones: int, words: Iterable[str]) -> list[str]:
        return [word for word in words if len(self._lexicon.pronunciations(word)[0]) <= phones]


class SphinxEar(Ear):
    def __init__(self, model: Sphinx) -> None:
        self._model = model

    def expect(self, grammar: Grammar) -> None:
        model, self._grammar = self._model, grammar
        self._wake_word = model.compile([grammar.wake_word])
        self._repeatable = model.compile(grammar.repeatable)
        self._sentences = [
            (sentences, _bonuses(sentences.texts, grammar.sentences))
            for sentences in model.trees_for(list(grammar.sentences))
        ]

    async def examine(self, samples: Samples, so_far: Findings) -> Findings:
        """A score above 0 says that a sentence fits better than other English."""
        fit = self._model.acoustics.fit(samples)
        entries = after_silence(fit)
        english = self._model.as_english(fit, entries)
        scores = self._scores(fit, entries)
        if self._wake_word.texts:
            scores |= self._scores_after_wake_word(fit, entries, english)
        ranked = sorted(scores.items(), key=lambda item: -item[1])[:_MOST_GUESSES]
        best_text, best_score = ranked[0] if ranked else ("", 0.0)
        par = float(english[-1]) - _WORD_ALLOWANCE * min(best_text.count(" "), 4)
        floor = max(best_score - _RIVAL_RANGE, par + _HOPELESS)
        kept = {text: score - par for text, score in ranked if score > floor}
        by_sound = {text: scores[text] - self._bonus(text) for text in kept}
        shortfalls = {
            text: float(english[-1]) + self._model.cost_as_english(text) - score
            for text, score in by_sound.items()
        }
        lone_lead = None
        if kept and self._needs_closer_look(best_text, so_far):
            lone_lead = by_sound[best_text] - self._model.as_another_word(fit, entries, best_text)
        return so_far._replace(scores=kept, shortfalls=shortfalls, lone_lead=lone_lead)

    def _needs_closer_look(self, text: str, so_far: Findings) -> bool:
        """It doubles the work, so it is left to a transcribing ear if one is to follow."""
        return text.count(" ") < 2 and so_far.quick_only and text not in self._grammar.reflexes

    def _bonus(self, text: str) -> float:
        command = text.removeprefix(f"{self._grammar.wake_word} ")
        return _bonus(text, self._grammar.sentences.get(command) or 1)

    def _scores(self, fit: Fit, entries: Floats) -> dict[str, float]:
        found: list[tuple[float, str]] = []
        for sentences, bonuses in self._sentences:
            if sentences.texts:
                scores = sentences.tree.each(fit, entries) + bonuses
                best = np.argsort(scores)[-2 * _MOST_GUESSES :]
                found += [(float(scores[index]), sentences.texts[index]) for index in best]
        if self._repeatable.texts:
            run, score = self._repeatable.tree.best_run(fit, entries, _REPEATED_WORD_COST)
            text = " ".join(self._repeatable.texts[index] for index in run)
            if len(run) > 1:
                found.append((score + _REPEATED_WORD_COST, text))
        return {text: score for score, text in sorted(found)}

    def _scores_after_wake_word(
        self, fit: Fit, entries: Floats, english: Floats
    ) -> dict[str, float]:
        woken = np.full_like(entries, IMPOSSIBLE)
        for frame, exits in enumerate(self._wake_word.tree.exits(fit, entries)):
            woken[frame + 1] = max(woken[frame] + fit.silence[frame], exits.max())
        if (woken - english).max() < _HOPELESS / 2:
            return {}
        wake_word = self._wake_word.texts[0]
        rest = self._scores(fit, woken - _COMMAND_WORD_COST)
        return {wake_word: float(woken[-1])} | {f"{wake_word} {t}": s for t, s in rest.items()}


def _variants(text: str) -> int:
    return 4 if text.count(" ") < 2 else 1


def _bonus(text: str, weight: float) -> float:
    return _WEIGHT_SCALE * math.log(weight) - _COMMAND_WORD_COST * text.count(" ")


def _bonuses(texts: list[str], weights: dict[str, float]) -> Floats:
    each = (_bonus(text, weights[text]) if weights.get(text) else IMPOSSIBLE for text in texts)
    return np.fromiter(each, np.float32)
