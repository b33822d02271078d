"""Fits the recognizers' probabilities, on the speakers and voices that are not held out.

python -m benchmarks.recognition.fit MANIFEST --kokoro FOLDER --whisper FOLDER --cache FILE

With --language, it fits that language's correction, so fit English first.
"""

import argparse
import json
import pickle
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize

from benchmarks.recognition.corpus import Corpus
from benchmarks.recognition.examples import Example, collect
from benchmarks.recognition.setup import Contender, Hand, add_material, context_for, read_manifest
from voicegame.dialogue.hearing.decision import grammar_for, trust
from voicegame.dialogue.hearing.meaning import meaning_of
from voicegame.language.language import ENGLISH
from voicegame_audio.listening.recognizers.calibration import (
    FITS,
    Calibration,
    Numbers,
    fit_name,
    for_correction,
    uncorrected,
)
from voicegame_audio.listening.recognizers.findings import Findings
from voicegame_audio.listening.recognizers.measures import rows

_HIDDEN = 4
_NETWORKS = 4
_SHRINKAGE = {"whisper+sphinx": 3.0, "whisper": 3.0, "sphinx": 1.5}
_CORRECTION_SHRINKAGE = 2.0
_NOT_HELD = ("cards not held", "commands in a room, again")


class Case(NamedTuple):
    """One utterance: a row for each candidate, which of them are right, and whether none is."""

    measures: Numbers
    right: list[bool]
    none: bool
    trusted: list[float]  # What each candidate's odds are multiplied by, outside this fit.
    weight: float


def cases(examples: list[Example]) -> Iterator[tuple[str, Example, Case]]:
    """Each utterance is a case for both ears together, and for each alone."""
    for example in examples:
        context = context_for(example.hand, example.language)
        meant = meaning_of(example.text, context, free=True)
        weights = _weights(example.hand, example.language)
        for findings in (view for whole in example.found for view in _views(whole)):
            # As in the dialogue, a transcript that is no command drops out.
            found = [r for r in rows(findings, weights) if meaning_of(r.text, context, r.free)]
            meanings = [meaning_of(row.text, context, row.free) for row in found]
            none = meant is None or meant not in meanings
            if not found or (none and meant and len(example.found) > 1):
                continue  # A part of a command, or a noise beside it: there is no telling which.
            right = [meaning == meant for meaning in meanings]
            trusted = [trust(row.text, row.free, context) for row in found]
            name, measures = fit_name(findings), np.array([row.measures for row in found])
            if example.language != ENGLISH:
                name, measures = example.language, for_correction(found)
                trusted = (trusted * np.exp(uncorrected(findings, found))).tolist()
            weight = _weight(example.group, none, quick=findings.readings is None)
            yield name, example, Case(measures, right, none, trusted, weight)


def fit(data: list[Case], hidden: int, shrinkage: float, seed: int) -> Calibration:
    """By maximum likelihood of the right candidates taken together."""
    measures = np.vstack([case.measures for case in data])
    given = np.column_stack((measures, np.ones(len(measures))))
    owner = np.repeat(np.arange(len(data)), [len(case.right) for case in data])
    right = np.concatenate([case.right for case in data])
    none = np.array([case.none for case in data])
    trusted = np.concatenate([case.trusted for case in data])
    weights = np.array([case.weight for case in data])
    width = given.shape[1]

    def unpack(flat: Numbers) -> Calibration:
        return Calibration(flat[: hidden * width].reshape(hidden, width), flat[hidden * width :])

    def loss(flat: Numbers) -> tuple[float, Numbers]:
        inward, outward = unpack(flat)
        units = np.tanh(given @ inward.T)
        odds = np.exp((given @ outward[:width] + units @ outward[width:]).clip(-60, 60))
        odds *= trusted
        every, good = np.bincount(owner, odds) + 1, np.bincount(owner, odds * right) + none
        pull = weights[owner] * odds * (1 / every[owner] - right / good[owner])
        inner = (pull[:, None] * outward[width:] * (1 - units**2)).T @ given
        slope = np.concatenate((inner.ravel(), pull @ given, pull @ units)) + shrinkage * flat
        return weights @ np.log(every / good) + shrinkage * (flat @ flat) / 2, slope

    start = np.random.default_rng(seed).normal(0, 0.2, hidden * width + width + hidden)
    return unpack(minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 300}).x)


def averaged(fits: list[Calibration]) -> Calibration:
    """One wider network. Each alone has quirks where the data is thin."""
    width = fits[0].inward.shape[1]
    direct = sum(each.outward[:width] for each in fits)
    outward = np.concatenate((direct, *(each.outward[width:] for each in fits))) / len(fits)
    return Calibration(np.vstack([each.inward for each in fits]), outward)


def best_fit(name: str, data: list[Case]) -> Calibration:
    if name not in _SHRINKAGE:
        return fit(data, 0, _CORRECTION_SHRINKAGE, 0)
    return averaged([fit(data, _HIDDEN, _SHRINKAGE[name], seed) for seed in range(_NETWORKS)])


def _weight(group: str, none: bool, quick: bool) -> float:
    """How much commoner such a case is taken to be in a game than among the examples."""
    if not quick:
        return 0.5 if group in _NOT_HELD else {"near words": 0.3, "everyday": 2.0}.get(group, 1)
    # The quick ear is seldom sure, so it must lean to a command or it would ask about everything.
    return 0.7 if group == "near words" else 0.2 if none else 1.5 if group in _NOT_HELD else 1


def _views(findings: Findings) -> Iterator[Findings]:
    yield findings
    if findings.scores is not None:
        yield findings._replace(scores=None)
        yield findings._replace(readings=None)


@cache
def _weights(hand: Hand, language: str) -> dict[str, float]:
    return grammar_for(context_for(hand, language)).sentences


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_material(parser)
    parser.add_argument("--cache", type=Path, required=True, help="keeps what the ears found")
    arguments = parser.parse_args()
    language, clips = arguments.language, read_manifest(arguments.manifest)
    if not arguments.cache.exists():
        corpus = Corpus(clips, arguments.kokoro, language, held_out=False)
        contender = Contender("both", language, None, arguments.whisper)
        arguments.cache.write_bytes(pickle.dumps(list(collect(contender, corpus))))
    store_fits(pickle.loads(arguments.cache.read_bytes()))


def store_fits(examples: list[Example]) -> None:
    by_name: dict[str, list[Case]] = {}
    for name, _, case in cases(examples):
        by_name.setdefault(name, []).append(case)
    fits = json.loads(FITS.read_bytes())
    fits |= {n: [p.round(3).tolist() for p in best_fit(n, data)] for n, data in by_name.items()}
    lines = (f"{json.dumps(name)}: {json.dumps(parts)}" for name, parts in fits.items())
    FITS.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
    print({name: len(data) for name, data in by_name.items()})


if __name__ == "__main__":
    main()
