"""Estimates the cepstra that an utterance would have had with no noise and an average microphone.

This is the vector Taylor series method: the model's Gaussians are shifted to where this noise
and this microphone would put them, and each frame is shifted back by those that it resembles.
"""

import numpy as np

from voicegame_audio.listening.recognizers.sphinx.features import (
    COSINES,
    gaussian_terms,
    powers,
    product,
)
from voicegame_audio.listening.recognizers.sphinx.model_files import CEPSTRA, Floats

# An average voice and microphone. One word is too short to give its own cepstral mean.
_USUAL_CHANNEL = np.array([0, -2, -3, 2, -5, -5, -4, -3, -1, -1, 0, -1, -1], dtype=np.float32)
_TRUST_IN_USUAL = np.array([0.03] + [0.08] * (CEPSTRA - 1), dtype=np.float32)
_LEAST_NOISE_VARIANCE = np.array([1] + [12] * (CEPSTRA - 1), dtype=np.float32)
# In units of the first cepstrum, each 0.87 dB, below the loud frames.
_SPEECH_RANGE = 25
_USUAL_LEVEL = 22
_ROUNDS = 3
_KEPT = 1500

_TO_BANDS = np.linalg.pinv(COSINES).astype(np.float32)
_BAND_SHARES = COSINES**2 / (COSINES**2).sum(axis=0)


class Cleaner:
    def __init__(self, means: Floats, variances: Floats, weights: Floats) -> None:
        """Takes a mixture of Gaussians for clean speech, and keeps the heaviest."""
        kept = np.argsort(weights)[-_KEPT:]
        self._means, self._variances = means[kept], variances[kept]
        self._log_weights = np.log(weights[kept])
        self._bands = product(self._means, _TO_BANDS)

    def clean(self, cepstra: Floats) -> Floats:
        loudness = cepstra[:, 0]
        quietest, loud = np.percentile(loudness, (20, 90))
        noise, speech = cepstra[loudness <= quietest], cepstra[loudness >= loud - _SPEECH_RANGE]
        usual = _USUAL_CHANNEL.copy()
        usual[0] = loud - _USUAL_LEVEL
        channel = usual.copy()
        channel[1:] += 0.3 * (speech.mean(axis=0) - usual)[1:]
        for _ in range(_ROUNDS):
            shifts, variances, slopes = self._in_noise(noise, channel)
            pull = slopes * np.minimum(1 / variances, 1)
            moments = np.concatenate((pull, pull * (self._means + shifts), pull * slopes), axis=1)
            expected = product(self._resemblance(speech, shifts, variances), moments)
            pulls, targets, certainty = np.split(expected, 3, axis=1)
            error = (pulls * speech - targets).sum(axis=0) + _TRUST_IN_USUAL * (usual - channel)
            channel += error / (certainty.sum(axis=0) + _TRUST_IN_USUAL)
        shifts, variances, _ = self._in_noise(noise, channel)
        return cepstra - product(self._resemblance(cepstra, shifts, variances), shifts)

    def _in_noise(self, noise: Floats, channel: Floats) -> tuple[Floats, Floats, Floats]:
        """Each Gaussian's shift, its new variance, and how far it follows the channel."""
        noise_over_speech = np.exp((noise.mean(axis=0) - channel) @ _TO_BANDS - self._bands)
        speech_share = 1 / (1 + noise_over_speech)
        shifts = channel + product(np.log1p(noise_over_speech), COSINES)
        from_speech = product(speech_share**2, _BAND_SHARES) * self._variances
        noise_variance = noise.var(axis=0) + _LEAST_NOISE_VARIANCE
        from_noise = product((1 - speech_share) ** 2, _BAND_SHARES) * noise_variance
        return shifts, from_speech + from_noise, product(speech_share, _BAND_SHARES)

    def _resemblance(self, frames: Floats, shifts: Floats, variances: Floats) -> Floats:
        logs = product(powers(frames), gaussian_terms(self._means + shifts, variances))
        logs += self._log_weights
        shares = np.exp(np.maximum(logs - logs.max(axis=1, keepdims=True), -25))
        shares /= shares.sum(axis=1, keepdims=True)
        return np.asarray(shares)
