"""Mel cepstra, with the settings that the model was trained on (its feat.params)."""

from functools import cache

import numpy as np

from voicegame_audio.echo.blocks import RATE, Samples
from voicegame_audio.recognizers.sphinx.model_files import CEPSTRA, Floats

FRAMES_A_SECOND = 80

_WINDOW = np.hamming(410)
_FFT = 512
_FILTERS = 25
_ORDERS = np.arange(CEPSTRA)
_COSINES = (
    np.cos(np.pi * _ORDERS * (np.arange(_FILTERS)[:, None] + 0.5) / _FILTERS)
    * np.sqrt(np.where(_ORDERS, 2, 1) / _FILTERS)
    * (1 + 11 * np.sin(np.pi * _ORDERS / 22))
).astype(np.float32)
DITHER = 7e-4


def spectra(samples: Samples) -> Floats:
    """The power spectrum of each frame, with the loudest sample brought to a fixed level."""
    # The model has never heard digital silence, which noise gates and files are full of.
    sound = np.trim_zeros(samples)
    sound = np.pad(sound, (0, max(0, 4 * len(_WINDOW) - len(sound))))
    dither = DITHER * np.random.default_rng(0).standard_normal(len(sound))
    scaled = 16_384 * (sound / (np.abs(sound).max() + 1e-9) + dither)
    emphasized = scaled[1:] - 0.97 * scaled[:-1]
    frames = np.lib.stride_tricks.sliding_window_view(emphasized, len(_WINDOW))
    spectrum = np.fft.rfft(frames[:: RATE // FRAMES_A_SECOND] * _WINDOW, _FFT)
    return (np.abs(spectrum) ** 2).astype(np.float32)


def cepstra(power: Floats, warp: float) -> Floats:
    """A `warp` above 1 suits a shorter vocal tract, such as a child's."""
    bands = product(power, _filters(warp))
    return product(np.log(bands + 1e-4), _COSINES)


def with_movement(cepstrum: Floats) -> Floats:
    padded = np.pad(cepstrum, ((3, 3), (0, 0)), "edge")
    slope = padded[5:-1] - padded[1:-5]
    curvature = padded[6:] - padded[2:-4] - padded[4:-2] + padded[:-6]
    return np.stack((cepstrum, slope, curvature))


def product(rows: Floats, matrix: Floats) -> Floats:
    """`rows @ matrix`, in pieces too small for OpenBLAS to wake its threads, which then spin."""
    step = max(1, 250_000 // (matrix.shape[-2] * matrix.shape[-1]))
    pieces = [rows[..., at : at + step, :] @ matrix for at in range(0, rows.shape[-2], step)]
    return np.concatenate(pieces, axis=-2)


@cache
def _filters(warp: float) -> Floats:
    spacing = RATE / _FFT
    edges = np.geomspace(700 + 130, 700 + 6800, _FILTERS + 2) - 700
    edges = np.round(np.minimum(edges * warp, RATE / 2) / spacing) * spacing
    low, centre, high = edges[:-2], edges[1:-1], edges[2:]
    hertz = spacing * np.arange(_FFT // 2 + 1)[:, None]
    triangles = np.minimum((hertz - low) / (centre - low), (high - hertz) / (high - centre))
    filters: Floats = (np.maximum(triangles, 0) * 2 / (high - low)).astype(np.float32)
    return filters
