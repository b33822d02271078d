"""Fits the weights in voicegame/language/reading/likeness.py, and shows what each bar would do.

A fifth of the `like` templates is held out at a time. They and the labelled sentences are then
guessed from the rest.

python -m benchmarks.likeness en es
"""

import argparse
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tests.support.labelled import read_labelled
from voicegame.language.intents import Intent
from voicegame.language.language import Language, language_codes, load_language
from voicegame.language.reading.guesser import Guesser
from voicegame.language.reading.likeness import RIVALS, WEIGHTS, Evidence
from voicegame.language.templates import TEXT

FOLDS = 5
Array = NDArray[np.float64]


class Trial(NamedTuple):
    kind: str
    evidence: list[Evidence]
    right: list[bool]


def trials(language: Language) -> Iterator[Trial]:
    grammar, random = language.grammar, Random(0)
    exact = list(grammar.meanings())
    templates = [
        (random.randrange(FOLDS), list(grammar.meanings_of(entry, (template,))))
        for entry in grammar
        for template in entry.like
    ]
    labelled = [
        sentence
        for sentence in read_labelled(language.folder / "sentences.tsv")
        if (found := language.parse(sentence.text)).loose or found.intent is Intent.UNKNOWN
    ]
    king = next(reversed(language.words.ranks.values()))[0]
    for fold in range(FOLDS):
        kept = [example for held, examples in templates if held != fold for example in examples]
        guesser = Guesser(language.words, exact + kept, language.normalizer)
        asked: list[tuple[str, str, set[object]]] = [
            ("sentences", s.text, {meaning.split()[0] for meaning in s.meanings}) for s in labelled
        ]
        for held, examples in templates:
            for text, meaning in random.sample(examples, min(2, len(examples)) * (held == fold)):
                if TEXT not in text:
                    text = text.format(rank=king, number=77, name="Zed")
                    asked.append(("templates", text, {meaning}))
        for kind, text, wanted in asked:
            prepared = guesser.prepare(text)
            rivals = guesser.likeness.rivals(prepared.words, prepared.fills)
            right = [not wanted.isdisjoint((e.meaning, e.meaning.intent.key)) for e, _ in rivals]
            yield Trial(kind, [evidence for _, evidence in rivals], right)


def as_arrays(found: list[Trial]) -> tuple[Array, Array, Array]:
    """The evidence, which places hold a rival, and which are right. Place 0 is no answer."""
    evidence = np.zeros((len(found), RIVALS + 1, len(WEIGHTS)))
    present, right = np.zeros((2, len(found), RIVALS + 1))
    for row, trial in enumerate(found):
        end = len(trial.right) + 1
        evidence[row, 1:end] = np.reshape(trial.evidence, (-1, len(WEIGHTS)))
        present[row, :end] = 1
        right[row, :end] = [not any(trial.right), *trial.right]
    return evidence, present, right


def chances(evidence: Array, among: Array, weights: Array) -> Array:
    odds: Array = np.exp(evidence @ weights) * among
    shares: Array = odds / odds.sum(1, keepdims=True)
    return shares


def fit(evidence: Array, present: Array, right: Array) -> Array:
    """Newton's method, with a slight pull towards zero."""
    weights = np.zeros(evidence.shape[2])
    for _ in range(10):
        given, wanted = chances(evidence, present, weights), chances(evidence, right, weights)
        slope = np.einsum("tr,tre->e", wanted - given, evidence) - weights
        centred = evidence - np.einsum("tr,tre->te", given, evidence)[:, None]
        curve = np.einsum("tr,tre,trf->ef", given, centred, centred) + np.eye(len(weights))
        weights += np.linalg.solve(curve, slope)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="+", choices=language_codes())
    found = {code: list(trials(load_language(code))) for code in parser.parse_args().languages}
    fitted = fit(*as_arrays([trial for listed in found.values() for trial in listed]))
    print("Fitted:", Evidence(*fitted.round(1).tolist()), "\nIn use:", WEIGHTS)
    for code, listed in found.items():
        for kind in ("sentences", "templates"):
            evidence, present, right = as_arrays([t for t in listed if t.kind == kind])
            given = chances(evidence, present, np.array(WEIGHTS))[:, 1:]
            correct = right[np.arange(len(right)), given.argmax(1) + 1] == 1
            for bar in (0.3, 0.4, 0.5, 0.6, 0.7):
                taken = given.max(1) >= bar
                good, bad = (taken & correct).mean(), (taken & ~correct).mean()
                print(f"{code}, {len(right)} {kind}, bar {bar}: {good:.1%} right, {bad:.1%} wrong")


if __name__ == "__main__":
    main()
