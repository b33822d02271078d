"""From measures to probabilities, by the fit that `benchmarks.recognition.fit` makes.

A small network gives each candidate its log odds against "none of these".
"""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from voicegame_audio.listening.recognizers.evidence import Evidence
from voicegame_audio.listening.recognizers.measures import rows
from voicegame_models.hearing import Candidate

FITS = Path(__file__).with_name("calibration.json")

Numbers = NDArray[np.float64]


class Calibration(NamedTuple):
    inward: Numbers  # By hidden unit, for each measure and then a constant.
    outward: Numbers  # For each measure, a constant, and then each hidden unit.

    def log_odds(self, measures: Numbers) -> Numbers:
        given = np.column_stack((measures, np.ones(len(measures))))
        return np.asarray(np.hstack((given, np.tanh(given @ self.inward.T))) @ self.outward)


def fit_name(evidence: Evidence) -> str:
    ears = {"whisper": evidence.readings, "sphinx": evidence.scores}
    return "+".join(name for name, found in ears.items() if found is not None)


def candidates(evidence: Evidence, weights: Mapping[str, float], wake_word: str) -> list[Candidate]:
    if not (found := rows(evidence, weights, wake_word)):
        return []
    log_odds = _fits()[fit_name(evidence)].log_odds(np.array([row.measures for row in found]))
    chances = np.exp(log_odds - np.logaddexp.reduce(log_odds, initial=0))
    return [
        Candidate(text=row.text, probability=min(chance, 1), free=row.free)
        for row, chance in zip(found, chances.tolist(), strict=True)
    ]


@cache
def _fits() -> dict[str, Calibration]:
    stored = json.loads(FITS.read_bytes())
    return {name: Calibration(*map(np.array, parts)) for name, parts in stored.items()}
