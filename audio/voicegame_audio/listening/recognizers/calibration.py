"""From measures to probabilities, by the fit that `benchmarks.recognition.fit` makes.

A small network gives each candidate its log odds against "none of these". It is fitted on English,
and another language may add a linear correction of its own.
"""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from voicegame_audio.listening.recognizers.contest import is_contested
from voicegame_audio.listening.recognizers.findings import Findings
from voicegame_audio.listening.recognizers.measures import Row, rows
from voicegame_models.hearing import Candidate, Grammar

FITS = Path(__file__).with_name("calibration.json")

Numbers = NDArray[np.float64]


class Calibration(NamedTuple):
    inward: Numbers  # By hidden unit, for each measure and then a constant.
    outward: Numbers  # For each measure, a constant, and then each hidden unit.

    def log_odds(self, measures: Numbers) -> Numbers:
        given = np.column_stack((measures, np.ones(len(measures))))
        units = np.tanh(given @ self.inward.reshape(-1, given.shape[1]).T)
        return np.asarray(np.hstack((given, units)) @ self.outward)


def fit_name(findings: Findings) -> str:
    ears = {"whisper": findings.readings, "sphinx": findings.scores}
    return "+".join(name for name, found in ears.items() if found is not None)


def uncorrected(findings: Findings, found: list[Row]) -> Numbers:
    return _fits()[fit_name(findings)].log_odds(np.array([row.measures for row in found]))


def for_correction(found: list[Row]) -> Numbers:
    return np.array([row.measures + row.by_sound for row in found])


def candidates(findings: Findings, grammar: Grammar, language: str) -> list[Candidate]:
    if not (found := rows(findings, grammar.sentences, grammar.wake_word)):
        return []
    log_odds = uncorrected(findings, found)
    if findings.alike is not None and (correction := _fits().get(language)):
        log_odds += correction.log_odds(for_correction(found))
    chances = np.exp(log_odds - np.logaddexp.reduce(log_odds, initial=0))
    in_grammar = float(chances[[not row.free for row in found]].sum())
    return [
        Candidate(
            text=row.text,
            probability=min(chance, 1),
            free=row.free,
            contested=is_contested(row.text, row.free, findings, in_grammar),
        )
        for row, chance in zip(found, chances.tolist(), strict=True)
    ]


@cache
def _fits() -> dict[str, Calibration]:
    stored = json.loads(FITS.read_bytes())
    return {name: Calibration(*map(np.array, parts)) for name, parts in stored.items()}
