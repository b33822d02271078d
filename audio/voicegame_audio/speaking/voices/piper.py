"""The natural voice: a Piper model, run by onnxruntime."""

import io
import json
import threading
from functools import lru_cache
from pathlib import Path

import numpy as np
import soundfile

from voicegame_audio.native_paths import native_path
from voicegame_audio.speaking.voices.driver import NothingRenderedError, VoiceEntry
from voicegame_models.phrase import Phrase, PhrasedError

_OWN_RATE = 170  # Words a minute.
_REMEMBERED = 64  # Sentences. A game says the same few again and again.


class PiperDriver:
    """Any thread may call it."""

    def __init__(self, folder: Path) -> None:
        try:
            import onnxruntime
            from piper import PiperConfig, PiperVoice
            from piper.phonemize_espeak import ESPEAK_DATA_DIR

            (model,) = folder.glob("*.onnx")
            config = json.loads(Path(f"{model}.json").read_bytes())
            options = onnxruntime.SessionOptions()
            # Left alone, it keeps the memory of its longest sentence, and spins between jobs.
            options.enable_cpu_mem_arena = False
            options.intra_op_num_threads = 2
            options.add_session_config_entry("session.intra_op.allow_spinning", "0")
            session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
            self._piper = PiperVoice(
                session, PiperConfig.from_dict(config), native_path(ESPEAK_DATA_DIR)
            )
            self.voices = [VoiceEntry(model.stem, "Piper", config["language"]["family"])]
        except Exception as error:  # onnxruntime's errors share no narrower base.
            raise PhrasedError(Phrase("sound-natural-voice-damaged")) from error
        self._lock = threading.Lock()
        self._remembered = lru_cache(_REMEMBERED)(self._render)

    def render(self, text: str, rate: int = 190, voice: VoiceEntry | None = None) -> bytes:
        """A WAV file."""
        with self._lock:
            return self._remembered(text, rate)

    def _render(self, text: str, rate: int) -> bytes:
        from piper import SynthesisConfig

        chunks = self._piper.synthesize(text, SynthesisConfig(length_scale=_OWN_RATE / rate))
        pieces = [chunk.audio_float_array for chunk in chunks]
        if not pieces:
            raise NothingRenderedError
        file = io.BytesIO()
        soundfile.write(file, np.concatenate(pieces), self._piper.config.sample_rate, format="WAV")
        return file.getvalue()
