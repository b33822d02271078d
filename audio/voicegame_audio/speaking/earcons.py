"""The game's short sounds. Each has its own rhythm and contour, so none relies on stereo."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from voicegame_audio.speaking import table_sounds

_PEAK = 0.5
_BACKGROUND_PEAK = 0.25
_LANDING_STRENGTH = 0.8
_ATTACK_SECONDS = 0.006
_TENSION_SEMITONES = 12
_WIDEST_PAN = 0.8  # Never wholly in one ear: a player may have only one earbud in.

# The strengths of a note's harmonics.
_PURE = (1.0,)
_BELL = (1.0, 0.35, 0.1)
_REED = (1.0, 0.15, 0.45, 0.05, 0.2)


class _Note(NamedTuple):
    start: float
    seconds: float
    pitch: float  # MIDI numbers: 69 is 440 Hz.
    glide: float = 0.0  # Semitones moved by the end.


def _run(step: float, last: float, *pitches: float) -> list[_Note]:
    """Evenly spaced notes, of which the last rings on."""
    notes = [_Note(index * step, step * 1.4, pitch) for index, pitch in enumerate(pitches)]
    return [*notes[:-1], notes[-1]._replace(seconds=last)]


# Keyed by the values of `Earcon`, which the sound card's process does not import.
_TUNES = {
    "your turn": (_BELL, _run(0.09, 0.2, 72, 79)),
    "heard you": (_PURE, [_Note(0, 0.05, 86)]),
    "did not catch that": (_PURE, _run(0.11, 0.12, 64, 61)),
    "card played": (_REED, [_Note(0, 0.08, 62)]),
    "reverse": (_PURE, [_Note(0, 0.16, 67, 12), _Note(0.14, 0.18, 79, -12)]),
    "skip": (_BELL, [_Note(0, 0.04, 76), _Note(0.06, 0.04, 76), _Note(0.18, 0.06, 83)]),
    "milestone hit": (_BELL, _run(0.06, 0.25, 76, 80, 83)),
    "bust": (_REED, [_Note(0, 0.38, 58, -9)]),
    "99": (_BELL, _run(0.055, 0.35, 84, 88, 84, 88, 91)),
    "out": (_REED, _run(0.17, 0.3, 67, 60, 53)),
    "win": (_BELL, [*_run(0.12, 0.55, 67, 72, 76, 79, 84), _Note(0.48, 0.55, 76)]),
    "loss": (_PURE, _run(0.22, 0.5, 69, 65, 62, 57)),
}


def synthesize(earcon: str, rate: int, pan: float = 0, tension: float = 0) -> NDArray[np.float32]:
    """Stereo samples, equally loud wherever they are placed."""
    shift = _TENSION_SEMITONES * min(max(tension, 0), 1)
    if make := table_sounds.MAKERS.get(earcon):
        mono, peak = make(round(rate / 2 ** (shift / 12))), _BACKGROUND_PEAK  # Quicker too.
    else:
        mono, peak = _tune(earcon, shift, rate), _PEAK
    mono *= peak / np.abs(mono).max()
    angle = (1 + _WIDEST_PAN * min(max(pan, -1), 1)) * np.pi / 4
    return np.outer(mono, [np.cos(angle), np.sin(angle)]).astype(np.float32)


def _tune(earcon: str, shift: float, rate: int) -> NDArray[np.float64]:
    harmonics, notes = _TUNES[earcon]
    mono = np.zeros(int(max(note.start + note.seconds for note in notes) * rate) + 2)
    for note in notes:
        tone = _tone(note._replace(pitch=note.pitch + shift), harmonics, rate)
        start = int(note.start * rate)
        mono[start : start + len(tone)] += tone
    if earcon == "card played":
        landing = table_sounds.card_landing(rate)
        mono[: len(landing)] += _LANDING_STRENGTH * landing
    return mono


def _tone(note: _Note, harmonics: tuple[float, ...], rate: int) -> NDArray[np.float64]:
    progress = np.linspace(0, 1, int(note.seconds * rate))
    hertz = 440 * 2 ** ((note.pitch + note.glide * progress - 69) / 12)
    phase = 2 * np.pi * np.cumsum(hertz) / rate
    wave = np.zeros(len(progress))
    for multiple, strength in enumerate(harmonics, start=1):
        if multiple * hertz.max() < rate / 2:
            wave += strength * np.sin(multiple * phase)
    # It starts and ends at nothing, so it never clicks.
    wave *= np.minimum(progress * note.seconds / _ATTACK_SECONDS, 1) * (1 - progress) ** 1.5
    return wave
