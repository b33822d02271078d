"""How well each frame of an utterance fits each senone."""

from typing import NamedTuple

import numpy as np

from voicegame_audio.echo.blocks import Samples
from voicegame_audio.recognizers.sphinx import features, model_files
from voicegame_audio.recognizers.sphinx.features import product
from voicegame_audio.recognizers.sphinx.model_files import CEPSTRA, Floats, Phones

WARPS = (0.92, 1.0, 1.08, 1.16)
# The cepstral mean of an average microphone and voice. A single word is too short to give its own.
_USUAL_CHANNEL = np.array([0, -2, -3, 2, -5, -5, -4, -3, -1, -1, 0, -1, -1], dtype=np.float32)
TRUST = np.array([0.03] + [0.08] * (CEPSTRA - 1), dtype=np.float32)
SPEECH_RANGE = 25  # In units of the first cepstrum, each 0.87 dB.
_SAMPLED_FRAMES = 32


class Fit(NamedTuple):
    """Log likelihoods, less each frame's best."""

    senones: Floats  # By frame and senone.
    silence: Floats  # By frame.


class Acoustics:
    def __init__(self, phones: Phones) -> None:
        self.phones = phones
        means, variances = model_files.read_gaussians()
        precisions = 1 / np.maximum(variances, 0.05)
        constants = 0.5 * (np.log(precisions) - means**2 * precisions).sum(axis=3, keepdims=True)
        # A Gaussian's logarithm is linear in x squared, x and 1.
        terms = np.concatenate((-0.5 * precisions, means * precisions, constants), axis=3)
        self._terms = np.ascontiguousarray(terms.swapaxes(2, 3))
        pull = np.minimum(precisions[:, 0], 1)
        self._moments = np.concatenate((pull, pull * means[:, 0]), axis=2)

        mixtures = model_files.read_mixtures(len(phones.owners))
        self._senones = [np.flatnonzero(phones.owners == phone) for phone in range(len(means))]
        self._mixtures = [np.ascontiguousarray(mixtures[:, :, own]) for own in self._senones]
        self._usual_mixture = mixtures[0][:, phones.plain].mean(axis=2).T[:, None, :]
        self._count = len(phones.owners)
        self._silences = phones.plain[[phones.names.index("SIL"), phones.names.index("+NSN+")]]

    def fit(self, samples: Samples) -> Fit:
        power = features.spectra(samples)
        cepstrum = self._adapted_cepstra(power)
        streams = features.with_movement(cepstrum)
        senones = np.empty((len(power), self._count), dtype=np.float32)
        for at in range(0, len(power), 32):  # In pieces that stay in the processor's cache.
            densities, _ = _densities(streams[:, at : at + 32], self._terms)
            for own, density, mixture in zip(self._senones, densities, self._mixtures, strict=True):
                senones[at : at + 32, own] = product(density, mixture).prod(axis=0)
        np.log(senones + np.float32(1e-37), out=senones)
        senones -= senones.max(axis=1, keepdims=True)
        silence, noise = senones[:, self._silences].max(axis=2).T
        return Fit(senones, np.maximum(silence, noise - 2))

    def _adapted_cepstra(self, power: Floats) -> Floats:
        """Without the length of this vocal tract, and the colour of this microphone."""
        loudness = features.cepstra(power, 1.0)[:, 0]
        speech = power[loudness >= np.percentile(loudness, 90) - SPEECH_RANGE]
        sampled = speech[:: -(-len(speech) // _SAMPLED_FRAMES)]
        share = len(speech) / len(sampled)
        channels = {warp: self._channel(features.cepstra(sampled, warp), share) for warp in WARPS}
        warp = max(channels, key=lambda warp: channels[warp][0])
        return features.cepstra(power, warp) - channels[warp][1]

    def _channel(self, speech: Floats, share: float) -> tuple[float, Floats]:
        """The offset that makes these frames likeliest, by expectation maximization."""
        usual = _USUAL_CHANNEL.copy()
        usual[0] = speech[:, 0].mean() - 15
        channel = usual + 0.3 * (speech.mean(axis=0) - usual) * (usual != usual[0])
        for _ in range(2):
            densities, scale = _densities((speech - channel)[None], self._terms[:, :1])
            shares = densities[:, 0] * self._usual_mixture
            totals = shares.sum(axis=(0, 2))[:, None]
            moments = share * product(shares, self._moments).sum(axis=0) / totals
            pull, pulled_to = np.split(moments, 2, axis=1)
            evidence = (pull * speech - pulled_to).sum(axis=0) + TRUST * usual
            channel = evidence / (pull.sum(axis=0) + TRUST)
        oddness = 0.5 * (TRUST * (channel - usual) ** 2).sum()
        return float(share * (np.log(totals).sum() + scale) - oddness), channel


def _densities(streams: Floats, terms: Floats) -> tuple[Floats, float]:
    """By phone, stream, frame and Gaussian, scaled into float range; and the scale's logarithm."""
    powers = np.concatenate((streams**2, streams, np.ones_like(streams[..., :1])), axis=2)
    logs = powers @ terms
    best = logs.max(axis=0).max(axis=2, keepdims=True)
    logs -= best
    return np.exp(np.maximum(logs, -20, out=logs), out=logs), float(best.sum())
