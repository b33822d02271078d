"""How well each frame of an utterance fits each senone."""

from typing import NamedTuple

import numpy as np

from voicegame_audio.listening.echo.blocks import Samples
from voicegame_audio.listening.recognizers.sphinx import features, model_files
from voicegame_audio.listening.recognizers.sphinx.cleaning import Cleaner
from voicegame_audio.listening.recognizers.sphinx.model_files import CEPSTRA, Floats, Phones

_FRAMES_AT_ONCE = 64  # Few enough for OpenBLAS to use one thread.
_DEEPEST = -20  # A floor under each log density, which also keeps clear of slow denormal floats.
_NOISE_COST = 2


class Fit(NamedTuple):
    """Log likelihoods, less each frame's best."""

    senones: Floats  # By frame and senone.
    silence: Floats  # By frame.


class Acoustics:
    def __init__(self, phones: Phones) -> None:
        self.phones = phones
        means, variances = model_files.read_gaussians()
        variances = np.maximum(variances, 0.05)
        self._terms = features.gaussian_terms(means, variances)
        mixtures = model_files.read_mixtures(len(phones.owners))
        senones = [np.flatnonzero(phones.owners == phone) for phone in range(len(means))]
        self._mixtures = [np.ascontiguousarray(mixtures[:, :, own]) for own in senones]
        self._order = np.argsort(np.concatenate(senones))
        self._silences = phones.plain[[phones.names.index("SIL"), phones.names.index("+NSN+")]]
        self._cleaner = Cleaner(
            means[:, 0].reshape(-1, CEPSTRA),
            variances[:, 0].reshape(-1, CEPSTRA),
            mixtures[0][:, phones.plain].mean(axis=2).T.ravel(),
        )

    def fit(self, samples: Samples) -> Fit:
        cleaned = self._cleaner.clean(features.cepstra(samples))
        powers = features.powers(features.with_movement(cleaned))
        starts = range(0, len(cleaned), _FRAMES_AT_ONCE)
        senones = np.concatenate(
            [self._senones(powers[:, at:][:, :_FRAMES_AT_ONCE]) for at in starts]
        )
        silence, noise = senones[:, self._silences].max(axis=2).T
        return Fit(senones, np.maximum(silence, noise - _NOISE_COST))

    def _senones(self, powers: Floats) -> Floats:
        logs = powers @ self._terms  # By phone, stream, frame and Gaussian.
        logs -= logs.max(axis=0).max(axis=2, keepdims=True)
        densities = np.exp(np.maximum(logs, _DEEPEST, out=logs), out=logs)
        by_stream = np.concatenate(list(map(features.product, densities, self._mixtures)), axis=2)
        senones = np.log(by_stream.prod(axis=0) + 1e-37).take(self._order, axis=1)
        return np.asarray(senones - senones.max(axis=1, keepdims=True))
