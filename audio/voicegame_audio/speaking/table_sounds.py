"""Cards, tokens and a heartbeat, made of shaped noise and ringing tones.

They lie under the narrator, so they keep above or below the pitches that carry words.
"""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]

_ATTACK_SECONDS = 0.001
_PAPER_HERTZ = (4_000, 9_000)
_TOKEN_HERTZ = (4_300, 5_900, 7_400)  # Unrelated, as a struck disc's are.
_HEART_HERTZ = (62, 124, 186)  # A small speaker plays only the last, and the ear supplies the rest.


def card_landing(rate: int) -> Wave:
    """A slap on the table, and the slide after it."""
    slap = _noise(0.03, (300, 2_500), rate)
    return _laid_out(rate, [(0, slap), (0.005, 0.4 * _noise(0.07, _PAPER_HERTZ, rate))])


def shuffle(rate: int) -> Wave:
    """A riffle that quickens, and the pack pushed together."""
    progress = np.linspace(0, 1, 26)
    flicks = [
        (0.5 * at**0.75, (0.5 + 0.5 * np.sin(np.pi * at)) * _noise(0.014, _PAPER_HERTZ, rate, seed))
        for seed, at in enumerate(progress)
    ]
    return _laid_out(rate, [*flicks, (0.6, 0.6 * _noise(0.14, _PAPER_HERTZ, rate))])


def deal(rate: int) -> Wave:
    flicks = [(0.14 * card, _noise(0.07, _PAPER_HERTZ, rate, card)) for card in range(1, 6)]
    return _laid_out(rate, flicks)


def token(rate: int) -> Wave:
    """It drops, and bounces twice."""
    bounces = ((0, 1), (0.13, 0.6), (0.21, 0.35))
    return _laid_out(rate, [(at, loud * _ring(0.12, _TOKEN_HERTZ, rate)) for at, loud in bounces])


def heartbeat(rate: int) -> Wave:
    beats = ((0, 1), (0.17, 0.7), (0.55, 1), (0.72, 0.7))
    thump = _ring(0.14, _HEART_HERTZ, rate, attack=0.012)
    return _laid_out(rate, [(at, loud * thump) for at, loud in beats])


# Keyed by the values of `Earcon`.
MAKERS: dict[str, Callable[[int], Wave]] = {
    "shuffle": shuffle,
    "deal": deal,
    "token lost": token,
    "close to 99": heartbeat,
}


def _noise(seconds: float, band: tuple[int, int], rate: int, seed: int = 0) -> Wave:
    length = int(seconds * rate)
    spectrum = np.fft.rfft(np.random.default_rng(seed).normal(size=length))
    hertz = np.fft.rfftfreq(length, 1 / rate)
    spectrum[(hertz < _playable(band[0], rate)) | (hertz > band[1])] = 0
    return _struck(np.fft.irfft(spectrum, length), rate, _ATTACK_SECONDS)


def _ring(seconds: float, partials: Iterable[int], rate: int, attack: float = 0.002) -> Wave:
    times = np.arange(int(seconds * rate)) / rate
    waves = [np.sin(2 * np.pi * _playable(hertz, rate) * times) for hertz in partials]
    return _struck(np.sum(waves, axis=0), rate, attack)


def _playable(hertz: int, rate: int) -> float:
    return min(hertz, 0.42 * rate)


def _struck(wave: Wave, rate: int, attack: float) -> Wave:
    """It starts and ends at nothing, and its peak is 1."""
    rise = np.minimum(np.arange(len(wave)) / (attack * rate), 1)
    wave = wave * rise * np.linspace(1, 0, len(wave)) ** 2
    return np.asarray(wave / np.abs(wave).max())


def _laid_out(rate: int, parts: list[tuple[float, Wave]]) -> Wave:
    """Each part comes with its start, in seconds."""
    whole = np.zeros(max(int(at * rate) + len(part) for at, part in parts))
    for at, part in parts:
        whole[int(at * rate) :][: len(part)] += part
    return whole
