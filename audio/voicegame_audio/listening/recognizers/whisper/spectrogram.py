"""Sound as Whisper takes it: the logarithms of 80 mel bands, every 10 ms."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voicegame_audio.listening.echo.blocks import RATE, Samples

_WINDOW = 400
_HOP = 160
_BANDS = 80


def _mel_filters() -> Samples:
    """Slaney's scale: linear up to 15 mel, which is 1 kHz, and logarithmic above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2000) / step, _BANDS + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp((mels - 15) * step))
    hertz = np.fft.rfftfreq(_WINDOW, 1 / RATE)
    triangles = [np.interp(hertz, edges[band : band + 3], (0, 1, 0)) for band in range(_BANDS)]
    return np.asarray(triangles * (2 / (edges[2:] - edges[:-2]))[:, None], np.float32)


_FILTERS = _mel_filters()
_HANN = np.hanning(_WINDOW + 1)[:-1].astype(np.float32)


def spectrogram(samples: Samples, length: int) -> Samples:
    """By band and frame, filled up with silence to this many samples."""
    frames = sliding_window_view(np.pad(samples, _WINDOW // 2), _WINDOW)[::_HOP]
    power = np.abs(np.fft.rfft(frames * _HANN)) ** 2
    bands = np.zeros((_BANDS, length // (2 * _HOP) * 2), np.float32)
    # Not `@`, which would wake OpenBLAS's threads and leave them spinning.
    bands[:, : len(frames)] = np.einsum("bf,tf->bt", _FILTERS, power)
    logs = np.log10(np.maximum(bands, 1e-10))
    return np.asarray(np.maximum(logs, logs.max() - 8) / 4 + 1, np.float32)
