"""Lifelike synthetic players. Each sentence is rendered once, and kept beside the model."""

import hashlib
from functools import cache, cached_property
from pathlib import Path

import numpy as np
import onnxruntime
import soundfile
import soxr
from kokoro_onnx.tokenizer import Tokenizer

from voicegame_audio.listening.echo.blocks import RATE, Samples

_KOKORO_RATE = 24_000
# A voice's name begins with a letter for its accent. Hindi voices also give Indian English.
_LETTERS = {"en": "abh", "es": "e", "fr": "f", "hi": "h"}
_PHONEMES = {"en": "en-us", "fr": "fr-fr"}


class Kokoro:
    """The folder holds `onnx/model.onnx` and `voices/*.bin`."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def voices(self, language: str, held_out: bool) -> list[str]:
        """Every second voice is held out. Only English is fitted on, so elsewhere all are."""
        files = self._folder.glob(f"voices/[{_LETTERS[language]}]*.bin")
        names = sorted(file.stem for file in files)
        return names[held_out::2] if language == "en" else names

    def say(self, text: str, voice: str, language: str) -> Samples:
        name = hashlib.sha256(f"{language} {voice} {text}".encode()).hexdigest()[:20]
        file = self._folder / "said" / f"{name}.flac"
        if not file.exists():
            file.parent.mkdir(exist_ok=True)
            soundfile.write(file, self._render(text, voice, language), RATE)
        return soundfile.read(file, dtype="float32")[0]

    def _render(self, text: str, voice: str, language: str) -> Samples:
        accent = "en-gb" if voice[0] == "b" else _PHONEMES.get(language, language)
        sentence = text if text[-1] in ".?!" else f"{text}."
        tokens = _tokenizer().tokenize(_tokenizer().phonemize(sentence, accent))
        styles = np.fromfile(self._folder / "voices" / f"{voice}.bin", np.float32).reshape(-1, 256)
        inputs = {
            "input_ids": np.array([[0, *tokens, 0]]),
            "style": styles[len(tokens)][None],
            "speed": np.ones(1, np.float32),
        }
        samples = soxr.resample(self._model.run(None, inputs)[0].ravel(), _KOKORO_RATE, RATE)
        peak = np.abs(samples).max()
        first, last = np.flatnonzero(np.abs(samples) > 0.01 * peak)[[0, -1]]
        return samples[max(first - RATE // 20, 0) : last + RATE // 20] * (0.5 / peak)

    @cached_property
    def _model(self) -> onnxruntime.InferenceSession:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        return onnxruntime.InferenceSession(self._folder / "onnx" / "model.onnx", options)


_tokenizer = cache(Tokenizer)
