"""Fits a classifier to a language's examples: softmax regression, by seeded Adagrad.

Each pass draws new sentences from the templates, and roughens them as talk does. Sentences that
must mean nothing are made from the same stock.
"""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from random import Random

import numpy as np
from numpy.typing import NDArray

from voicegame.language.command import Command
from voicegame.language.intents import Intent, Trait
from voicegame.language.normalizer import Normalizer, fold
from voicegame.language.reading.classifier import WEIGHT_STEP, Classifier, Meaning
from voicegame.language.reading.features import A_NAME, A_NUMBER, A_RANK, STRANGE, Features
from voicegame.language.reading.vocabulary import Vocabulary
from voicegame.language.templates import SLOT_WORDS
from voicegame.language.words import Words

Example = tuple[Sequence[str], Command]

# Chosen with benchmarks/conversation.
_PASSES = 10
_RATE = 2.0
_MOST_OF_A_TEMPLATE = 6  # In a pass, since one template may stand for hundreds of sentences.
_LEARNT = 0.02  # A smaller error is not worth a step.
_LEAST_WEIGHT = 0.6  # Without the smaller ones, a language is a tenth of the size.
_NUMBERS = ("3", "6", "11", "12", "27", "45", "66", "80", "99", "150", "300")
_UNKNOWN = Command(Intent.UNKNOWN)


def train(
    words: Words, normalize: Normalizer, templates: Iterable[list[tuple[str, Command]]]
) -> Classifier:
    """`templates` has the sentences that each template stands for."""
    groups: list[list[Example]] = [
        [(said, meaning) for text, meaning in each if (said := normalize.template(text))]
        for each in templates
    ]
    features, meanings = Features(words, normalize), _meanings(words, normalize, chain(*groups))
    talk = _Talk(words, normalize, features, [group for group in groups if group])
    columns = {meaning.command: column for column, meaning in enumerate(meanings)}
    rows: dict[str, int] = {}
    cases = [
        ([rows.setdefault(feature, len(rows)) for feature in features(said)], columns[meaning])
        for turn in range(_PASSES)
        for said, meaning in talk.drawn(rough=0 < turn < _PASSES - 1)
    ]
    weights = _fitted(cases, len(rows), len(meanings))
    kept = abs(weights) >= _LEAST_WEIGHT
    used = np.flatnonzero(kept.any(axis=1))
    names, steps = list(rows), np.rint(weights[kept] / WEIGHT_STEP).clip(-127, 127)
    known = chain(features.related, features.elsewhere, features.names, features.cards, talk.stock)
    return Classifier(
        features,
        Vocabulary(chain(known, normalize.variants.listed), [*map(fold, words.suffixes)]),
        meanings,
        {names[row]: place for place, row in enumerate(used)},
        array("I", [0, *kept[used].sum(axis=1).cumsum().tolist()]),
        array("H", kept.nonzero()[1].tolist()),
        array("b", steps.astype(int).tolist()),
    )


def _meanings(
    words: Words, normalize: Normalizer, examples: Iterable[Example]
) -> tuple[Meaning, ...]:
    checks = {normalize(word)[0] for word in words.cues.checking}
    denials = {normalize(word)[0] for word in words.denials}
    sentences: dict[Command, list[Sequence[str]]] = {_UNKNOWN: [(STRANGE,)]}
    for said, command in examples:
        sentences.setdefault(command, []).append(said)
    return tuple(
        Meaning(
            command,
            frozenset(slot for slot in SLOT_WORDS.values() if any(slot in s for s in all_said)),
            frozenset(slot for slot in SLOT_WORDS.values() if all(slot in s for s in all_said)),
            any(said[0] in checks for said in all_said),
            not denials.isdisjoint(chain(*all_said)),
        )
        for command, all_said in sentences.items()
    )


def _fitted(cases: list[tuple[list[int], int]], rows: int, columns: int) -> NDArray[np.float32]:
    weights, squares = np.zeros((rows, columns), np.float32), np.full(rows, 0.1, np.float32)
    lag = np.zeros_like(weights)  # The last steps are noisy, so the result is a mean over many.
    for step, (features, right) in enumerate(cases):
        at, scale = np.array(features), len(features) ** -0.5
        own = weights[at]
        scores = own.sum(axis=0) * scale
        error = np.exp(scores - scores.max())
        error /= error.sum()
        error[right] -= 1
        if error[right] < -_LEARNT:
            squares[at] += (error[right] * scale) ** 2
            change = np.outer(_RATE * scale / np.sqrt(squares[at]), error)
            weights[at] = own - change
            lag[at] += change * max(0, 2 * step / len(cases) - 1)
    return weights + lag


class _Talk:
    def __init__(
        self, words: Words, normalize: Normalizer, features: Features, groups: list[list[Example]]
    ) -> None:
        self._chance, self._groups = Random(0), groups
        self._cards, self._elsewhere = sorted(features.cards), sorted(features.elsewhere)
        self._frames = [normalize.template(frame) for frame in words.frames] or [()]
        self._denials = [normalize.template(word) for word in words.denials] or [()]
        examples = list(chain(*groups))
        self.stock = sorted({word for said, _ in examples for word in said})
        asides = [said for said, meaning in examples if meaning.intent.has(Trait.SMALL_TALK)]
        self._asides = [said for said in asides if len(said) < 5] or [()]

    def drawn(self, rough: bool) -> list[Example]:
        chance, found = self._chance, []
        for group in self._groups:
            count = min(_MOST_OF_A_TEMPLATE, round(len(group) ** 0.6))
            for words, meaning in chance.sample(group, count):
                said = self._roughened(list(words), meaning) if rough else list(words)
                found += [(said, meaning), *self._spoiled(list(words), meaning)]
        chance.shuffle(found)
        return [([*map(self._filled, said)], meaning) for said, meaning in found]

    def _roughened(self, words: list[str], meaning: Command) -> list[str]:
        """With the same meaning."""
        chance = self._chance
        place, luck = chance.randrange(len(words)), chance.random()
        plain = len(words) > 3 and not words[place][0].isdecimal()
        if (words[place],) in self._denials:
            return words
        if luck < 0.2 and plain:
            words[place : place + 1] = chance.choice(([], [STRANGE]))
        elif 0.2 < luck < 0.3 and len(words) > 1:
            words.insert(place + chance.randrange(2), STRANGE)
        elif 0.3 < luck < 0.42:
            frame = chance.choice(self._frames)
            return [*frame, *words] if chance.random() < 0.7 else [*words, *frame]
        elif 0.42 < luck < 0.52 and not meaning.intent.has(Trait.SMALL_TALK) and len(words) > 1:
            return [*chance.choice(self._asides), *words]
        return words

    def _spoiled(self, words: list[str], meaning: Command) -> Iterator[Example]:
        """Like it, but with no meaning: "who's winning the football", "don't lock it"."""
        chance = self._chance
        place, luck = chance.randrange(len(words) + 1), chance.random()
        acts = not meaning.intent.has(Trait.HARMLESS) and len(words) < 6
        acts &= not meaning.intent.has(Trait.ABOUT_A_MOVE) and not meaning.intent.has(Trait.ASIDE)
        if luck < 0.04 and self._elsewhere:
            words[place : place + chance.randrange(2)] = [chance.choice(self._elsewhere)]
            yield words, _UNKNOWN
        elif 0.04 < luck < 0.06:
            yield (
                [chance.choice((STRANGE, w)) for w in chance.sample(self.stock, place + 1)],
                _UNKNOWN,
            )
        elif 0.06 < luck < 0.07:
            yield [STRANGE, *words[place : place + 1], *[STRANGE] * chance.randrange(2)], _UNKNOWN
        elif acts and 0.1 < luck < 0.2 and not any((word,) in self._denials for word in words):
            words[place:place] = chance.choice(self._denials) or [STRANGE] * 3
            yield words, _UNKNOWN

    def _filled(self, word: str) -> str:
        if word == A_NAME:
            return self._chance.choice((A_NAME, A_NAME, A_NAME, STRANGE))
        if word in (A_RANK, A_NUMBER):
            return self._chance.choice(self._cards if word == A_RANK else _NUMBERS)
        return word
