"""Mel cepstra, with the settings that the model was trained on (its feat.params)."""

import numpy as np

from voicegame_audio.listening.echo.blocks import RATE, Samples
from voicegame_audio.listening.recognizers.sphinx.model_files import CEPSTRA, Floats

_WINDOW = np.hamming(410)
_FFT = 512
_BANDS = 25
_ORDERS = np.arange(CEPSTRA)
# The model learnt from people in rooms. Noise gates and synthetic voices leave gaps more silent
# than any it knows, so these add a little hiss, and a floor under each band.
_DITHER = 2e-3
_FLOOR = 1e-3
_TELEPHONE_BANDS = 19
_FILL = 0.3
_STEP = 160
# A word on its own is said more slowly than the sentences that the model learnt from.
_SLOW_STEP = 210
_LONGEST_WORD = 1.1 * RATE  # With the quiet on either side.

COSINES = (
    np.cos(np.pi * _ORDERS * (np.arange(_BANDS)[:, None] + 0.5) / _BANDS)
    * np.sqrt(np.where(_ORDERS, 2, 1) / _BANDS)
    * (1 + 11 * np.sin(np.pi * _ORDERS / 22))
).astype(np.float32)


def _mel_filters() -> Floats:
    spacing = RATE / _FFT
    edges = np.geomspace(700 + 130, 700 + 6800, _BANDS + 2) - 700
    edges = np.round(edges / spacing) * spacing
    low, centre, high = edges[:-2], edges[1:-1], edges[2:]
    hertz = spacing * np.arange(_FFT // 2 + 1)[:, None]
    triangles = np.minimum((hertz - low) / (centre - low), (high - hertz) / (high - centre))
    return np.asarray(np.maximum(triangles, 0) * 2 / (high - low), dtype=np.float32)


_FILTERS = _mel_filters()


def cepstra(samples: Samples) -> Floats:
    # Zeros before the voice show a silent room. Others are a file's edge, and would hide its noise.
    sound = np.trim_zeros(samples) if samples[: RATE // 8].any() else samples
    sound = np.pad(sound, (0, max(0, 4 * len(_WINDOW) - len(sound))))
    dither = _DITHER * np.random.default_rng(0).standard_normal(len(sound))
    scaled = 16_384 * (sound / (np.abs(sound).max() + 1e-9) + dither)
    emphasized = scaled[1:] - 0.97 * scaled[:-1]
    step = int(np.interp(len(sound), (_LONGEST_WORD, 1.5 * _LONGEST_WORD), (_SLOW_STEP, _STEP)))
    frames = np.lib.stride_tricks.sliding_window_view(emphasized, len(_WINDOW))[::step]
    spectra = (np.abs(np.fft.rfft(frames * _WINDOW, _FFT)) ** 2).astype(np.float32)
    bands = product(spectra, _FILTERS)
    usual = bands.mean(axis=0)
    if _is_narrow_band(sound):
        # A Bluetooth headset gives nothing above 4 kHz. Passed off as noise, that gets filled in.
        bands[:, _TELEPHONE_BANDS:] += _FILL * usual[:_TELEPHONE_BANDS].mean()
    return product(np.log(bands + _FLOOR * usual + 1e-4), COSINES)


def _is_narrow_band(sound: Samples) -> bool:
    spectrum = np.abs(np.fft.rfft(sound * np.hanning(len(sound)))) ** 2
    hertz = np.fft.rfftfreq(len(sound), 1 / RATE)
    below, above = (spectrum[abs(hertz - centre) < 1000].sum() for centre in (2800, 5500))
    return bool(above < 3e-4 * below)


def with_movement(cepstrum: Floats) -> Floats:
    padded = np.pad(cepstrum, ((3, 3), (0, 0)), "edge")
    slope = padded[5:-1] - padded[1:-5]
    curvature = padded[6:] - padded[2:-4] - padded[4:-2] + padded[:-6]
    return np.stack((cepstrum, slope, curvature))


def powers(frames: Floats) -> Floats:
    return np.concatenate((frames**2, frames, np.ones_like(frames[..., :1])), axis=-1)


def gaussian_terms(means: Floats, variances: Floats) -> Floats:
    """Multiplying `powers` by this gives each Gaussian's log density, less a constant."""
    constants = -0.5 * (np.log(variances) + means**2 / variances).sum(axis=-1, keepdims=True)
    terms = np.concatenate((-0.5 / variances, means / variances, constants), axis=-1)
    return np.ascontiguousarray(terms.swapaxes(-1, -2), dtype=np.float32)


def product(rows: Floats, matrix: Floats) -> Floats:
    """`rows @ matrix`, in pieces too small for OpenBLAS to wake its threads, which then spin."""
    step = max(1, 250_000 // (matrix.shape[-2] * matrix.shape[-1]))
    pieces = [rows[..., at : at + step, :] @ matrix for at in range(0, rows.shape[-2], step)]
    return np.concatenate(pieces, axis=-2)
