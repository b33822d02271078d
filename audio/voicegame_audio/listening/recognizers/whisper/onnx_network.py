"""Runs the converted model on the native ONNX Runtime, for any number of threads."""

from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from weakref import WeakValueDictionary

import numpy as np
import onnxruntime

from voicegame_audio.listening.echo.blocks import RATE, Samples
from voicegame_audio.listening.recognizers.ear import RecognizerError
from voicegame_audio.listening.recognizers.whisper.ear import Whisper
from voicegame_audio.listening.recognizers.whisper.files import DECODER, ENCODER, TOKENIZER
from voicegame_audio.listening.recognizers.whisper.network import (
    ROOT,
    Inputs,
    LogProbabilities,
    TokenTree,
    encoder_inputs,
)
from voicegame_audio.listening.recognizers.whisper.upgrade import current_graph
from voicegame_audio.listening.waiting import at_once
from voicegame_models.phrase import Phrase

_loaded: WeakValueDictionary[Path, Whisper] = WeakValueDictionary()


def load_whisper(folder: Path) -> Whisper:
    """Languages that share a folder share its model."""
    if model := _loaded.get(folder):
        return model
    try:
        model = _loaded[folder] = Whisper((folder / TOKENIZER).read_bytes(), OnnxNetwork(folder))
    except Exception as error:  # ONNX Runtime's errors share no other base.
        raise RecognizerError(Phrase("recognizer-damaged", name="Whisper")) from error
    return model


class OnnxNetwork:
    def __init__(self, folder: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # The other core is the narrator's.
        options.log_severity_level = 4
        options.enable_cpu_mem_arena = False
        # Without this, 8-bit products overflow on processors that have AVX2 but no VNNI.
        options.add_session_config_entry("session.x64quantprecision", "1")
        onnxruntime.disable_telemetry_events()
        self._encoder, self._decoder = (
            onnxruntime.InferenceSession(current_graph(file), options, ["CPUExecutionProvider"])
            for file in (folder / ENCODER, folder / DECODER)
        )
        self._threads = ThreadPoolExecutor(thread_name_prefix="whisper")
        # Each graph may load well, and yet be the wrong one, or belong to another size of model.
        tree, decoder = TokenTree(), self.encode(encoder_inputs(np.zeros(RATE, np.float32)))
        at_once(decoder.step(tree.step([0], [tree.add(ROOT)])))

    def encode(self, inputs: Inputs) -> "_Decoder":
        """On another thread, so that the quick ears can work meanwhile."""
        return _Decoder(self._decoder, self._threads.submit(self._encoder.run, None, inputs))


class _Decoder:
    def __init__(self, graph: onnxruntime.InferenceSession, heard: Future[list[Samples]]) -> None:
        self._graph = graph
        self._heard = heard
        self._past: list[Samples] = []

    async def step(self, inputs: Inputs) -> LogProbabilities:
        heard = self._heard.result()
        past = self._past or [each[:, :0] for each in heard]
        kept = {f"heard{number}": each for number, each in enumerate(heard)}
        kept |= {f"past{number}": each for number, each in enumerate(past)}
        following, *self._past = self._graph.run(None, inputs | kept)
        return np.asarray(following)
