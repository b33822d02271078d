"""The natural voice: a Piper model, run by onnxruntime."""

import io
import json
import threading
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import soundfile
from numpy.typing import NDArray

from voicegame_audio.native_paths import native_path
from voicegame_audio.speaking.voices.driver import (
    SENTENCES_REMEMBERED,
    NothingRenderedError,
    VoiceEntry,
)
from voicegame_audio.speaking.voices.pace import paced
from voicegame_models.phrase import Phrase, PhrasedError

_OWN_RATE = 150  # Words a minute. Asked for more, the model slurs, so its speech is sped up after.
_NOISE = 0.3  # Half the usual: variety costs clarity.
_PEAK = 0.6  # As loud as espeak.
# The model learnt from long sentences, and garbles a word or two on their own ("Nine", "33!").
# So those are rendered after other words, which are then cut off.
_SHORT_PHONEMES = 18
_LEAD_IN = "He answered that,"
_DURATIONS = b"/Ceil_output_0"  # The value inside the network that holds each phoneme's length.


class PiperDriver:
    """Any thread may call it."""

    def __init__(self, folder: Path) -> None:
        try:
            from piper import PiperConfig, PiperVoice
            from piper.phonemize_espeak import ESPEAK_DATA_DIR

            (model,) = folder.glob("*.onnx")
            config = json.loads(Path(f"{model}.json").read_bytes())
            self._piper = PiperVoice(
                _session(model), PiperConfig.from_dict(config), native_path(ESPEAK_DATA_DIR)
            )
            self._lead_in = self._piper.phonemize(_LEAD_IN)[0]
            self.voices = [VoiceEntry(model.stem, "Piper", config["language"]["family"])]
        except Exception as error:  # onnxruntime's errors share no narrower base.
            raise PhrasedError(Phrase("sound-natural-voice-damaged")) from error
        self._lock = threading.Lock()
        self._remembered = lru_cache(SENTENCES_REMEMBERED)(self._render)

    def render(self, text: str, rate: int = 190, voice: VoiceEntry | None = None) -> bytes:
        """A WAV file."""
        with self._lock:
            return self._remembered(text, rate)

    def _render(self, text: str, rate: int) -> bytes:
        slowness = max(_OWN_RATE / rate, 1)
        pieces = [self._sentence(each, slowness) for each in self._piper.phonemize(text) if each]
        if not pieces:
            raise NothingRenderedError
        sample_rate, file = self._piper.config.sample_rate, io.BytesIO()
        samples = paced(np.concatenate(pieces), sample_rate, max(rate / _OWN_RATE, 1))
        soundfile.write(file, samples, sample_rate, format="WAV")
        return file.getvalue()

    def _sentence(self, phonemes: list[str], slowness: float) -> NDArray[np.float32]:
        from piper import SynthesisConfig

        piper, lead_in = self._piper, self._lead_in * (len(phonemes) < _SHORT_PHONEMES)
        manner = SynthesisConfig(length_scale=slowness, noise_scale=_NOISE, noise_w_scale=0.0)
        ids = piper.phonemes_to_ids(lead_in + phonemes)
        samples, lengths = piper.phoneme_ids_to_audio(ids, manner, include_alignments=True)
        assert lengths is not None
        samples = samples[lengths[: 2 * len(lead_in)].sum() :]  # A blank follows each phoneme.
        return np.asarray(samples * (_PEAK / max(np.abs(samples).max(), 0.01)), np.float32)


def _session(model: Path) -> Any:
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    # Left alone, it keeps the memory of its longest sentence, and spins between jobs.
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    options.intra_op_num_threads = 2
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # Protobuf merges what is appended: here the fields graph, output and name, one inside another.
    extra_output = _DURATIONS
    for field in (1, 12, 7):
        extra_output = bytes([field << 3 | 2, len(extra_output)]) + extra_output
    network = model.read_bytes() + extra_output
    session = onnxruntime.InferenceSession(network, options, ["CPUExecutionProvider"])
    session._model_bytes = None  # A second copy of the weights, kept only for changing provider.
    return session
