"""Whether other words fit the sound about as well, by the ears' own scores.

The fitted probabilities lean towards commands, as they should for a question. To play a card
unasked, the sound alone must also rule out "sips" for "six", and "play a song" for "play ace one".
"""

import math

from voicegame_audio.listening.recognizers.findings import Findings, Reading, Readings

_MOST_SHORTFALL, _MOST_SHORTFALL_IF_LONG, _LEAST_LONE_LEAD = 15.0, 45.0, 5.0
# Whisper misspells many a command. The fit overrules it only when it is this sure of one.
_SURE, _SURE_IF_BACKED, _BACKING_SHORTFALL = 0.998, 0.99, 55.0
_PLAIN_WEIGHT = 0.25  # Without the prompt, Whisper is unsure of many a word that it gets right.
_MOST_DOUBT, _DOUBT_A_WORD, _DOUBT_IN_NOISE = 1.1, 0.5, 1.0
_FARTHEST_SHORTFALL, _SHORTFALL_DOUBT = 50.0, 0.01
_CLEAR, _NOISY = 25.0, 12.0  # Decibels of clarity.


def is_contested(text: str, free: bool, findings: Findings, in_grammar: float) -> bool:
    if findings.readings is None:
        return _by_quick_ear(text, findings)
    backed = (findings.shortfalls or {}).get(text, math.inf) <= _BACKING_SHORTFALL
    if not free and backed and in_grammar >= _SURE_IF_BACKED:
        return False
    if not free and findings.scores is None and " " in text and in_grammar >= _SURE:
        return False
    reading = (findings.readings.others if free else findings.readings.sentences).get(text)
    if reading is None or _is_outread(text, reading, findings.readings):
        return True
    return _doubt(text, free, reading, findings) > _allowed_doubt(text, findings.clarity)


def _by_quick_ear(text: str, findings: Findings) -> bool:
    if findings.lone_lead is not None and findings.lone_lead < _LEAST_LONE_LEAD:
        return True
    allowed = _MOST_SHORTFALL if text.count(" ") < 3 else _MOST_SHORTFALL_IF_LONG
    return (findings.shortfalls or {}).get(text, _FARTHEST_SHORTFALL) > allowed


def _is_outread(text: str, reading: Reading, readings: Readings) -> bool:
    others = (each for written, each in readings.others.items() if written != text)
    return any(sum(other) > sum(reading) for other in others)


def _doubt(text: str, free: bool, reading: Reading, findings: Findings) -> float:
    doubt = -reading.prompted - _PLAIN_WEIGHT * reading.plain
    if free or findings.shortfalls is None:
        return doubt
    shortfall = min(findings.shortfalls.get(text, _FARTHEST_SHORTFALL), _FARTHEST_SHORTFALL)
    return doubt + _SHORTFALL_DOUBT * max(shortfall, 0)


def _allowed_doubt(text: str, clarity: float) -> float:
    noise = min(max((_CLEAR - clarity) / (_CLEAR - _NOISY), 0), 1)
    return _MOST_DOUBT + _DOUBT_A_WORD * text.count(" ") + _DOUBT_IN_NOISE * noise
