"""Turns findings into a row of numbers for each candidate sentence, each about 1 in size."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from voicegame_audio.listening.recognizers.findings import Findings, Reading, Readings

_SENTENCES, _TRANSCRIPTS, _SCORED_BESIDE_WHISPER = 8, 3, 6
_UNREAD = Reading(-40.0, -40.0)
_FARTHEST_READING = 16.0
_FARTHEST_SCORE, _BEST_SCORE = 70.0, 120.0
_OTHER_WEIGHT = 0.1  # Of a text that the grammar does not weigh, such as a run of words.


class Row(NamedTuple):
    text: str
    free: bool
    measures: list[float]
    by_sound: list[float]  # Only a language's own correction has weights for these.


def rows(findings: Findings, weights: Mapping[str, float], wake_word: str = "") -> list[Row]:
    """Sentences and free transcripts have columns of their own, since little carries over."""
    found = []
    for text, free in _candidates(findings):
        command = text.removeprefix(f"{wake_word} ")
        is_run = not (free or command in weights or text == wake_word)
        weight = _OTHER_WEIGHT if free else _weight(command, weights)
        measures = [float(is_run), *_of_text(text, findings.seconds, weight)]
        measures.append(findings.clarity / 10 - 2)
        if (scores := findings.scores) is not None:
            measures += _of_score(scores, None if free else scores.get(text), findings.clarity)
        if (readings := findings.readings) is not None:
            reading = readings.others[text] if free else readings.sentences.get(text, _UNREAD)
            measures += _of_reading(readings, reading)
            blank = [0.0] * len(measures)
            measures = [1.0, *blank, *measures] if free else [0.0, *measures, *blank]
        found.append(Row(text, free, measures, _of_sound_match(findings, None if free else text)))
    return found


def _candidates(findings: Findings) -> list[tuple[str, bool]]:
    scores, readings = findings.scores, findings.readings
    if readings is None:
        return [(text, False) for text in scores or ()]
    scored = list(scores or ())[:_SCORED_BESIDE_WHISPER]
    texts = dict.fromkeys([*readings.ranked[:_SENTENCES], *scored, *(findings.alike or ())])
    others = list(readings.others)[:_TRANSCRIPTS]
    return [(text, False) for text in texts] + [(text, True) for text in others]


def _weight(text: str, weights: Mapping[str, float]) -> float:
    """A run of words is no likelier than any one of them."""
    each = (weights.get(word) or 1 for word in text.split())
    return weights.get(text) or min([_OTHER_WEIGHT, *each])


def _of_text(text: str, seconds: float, weight: float) -> list[float]:
    words = text.split()
    letters = len(text) + 3 * sum(map(str.isdecimal, text))
    slowness = math.log(seconds / (0.2 + 0.055 * letters))
    return [
        math.log(weight) / 2 + 1,
        float(len(words) == 1),
        math.log(len(words) or 1) - 0.5,
        float(len(set(words)) < len(words)),
        math.log(seconds) + 0.5,
        2 * max(slowness, 0),
        2 * min(slowness, 0),
    ]


def _of_score(scores: Mapping[str, float], score: float | None, clarity: float) -> list[float]:
    """A lead counts for more in a quiet room, and when the best sentence fits well."""
    best = max(scores.values(), default=-_FARTHEST_SCORE)
    behind = _FARTHEST_SCORE if score is None else best - score
    best = min(best, _BEST_SCORE)
    fit, own, lag = math.asinh(best / 25), math.asinh((best - behind) / 25), behind / 12
    quiet = (clarity / 30) ** 2
    return [fit, own, lag, _near(behind / 10), lag * max(fit, 0), lag * quiet, own * quiet]


def _of_reading(readings: Readings, reading: Reading) -> list[float]:
    """Each score against the best of all, and against the best in the grammar."""
    measures = [math.log(readings.unspoken + 1e-3) / 2 + 1, readings.no_speech / 2 + 1]
    for side, score in enumerate(reading):
        in_grammar = max(each[side] for each in (reading, *readings.sentences.values()))
        best = max([in_grammar, *(each[side] for each in readings.others.values())])
        behind = min(best - score, _FARTHEST_READING)
        rivals = min(in_grammar - score, _FARTHEST_READING)
        measures += [math.log(0.2 - min(best, 0)), behind / 4, _near(behind), rivals / 4]
        measures.append(max(score, -_FARTHEST_READING) / 4 + 1)
    return measures


def _of_sound_match(findings: Findings, text: str | None) -> list[float]:
    if not (findings.alike and findings.readings and text in findings.alike):
        return [0.0] * 3
    unread = text not in findings.readings.sentences
    return [*(6 * (ratio - 0.6) for ratio in findings.alike[text]), 2.0 * unread]


def _near(distance: float) -> float:
    return math.exp(-distance)
