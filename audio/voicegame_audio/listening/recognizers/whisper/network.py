"""Runs the converted model. One `Network` serves any number of threads."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from voicegame_audio.listening.echo.blocks import RATE, Samples
from voicegame_audio.listening.recognizers.whisper.files import DECODER, ENCODER, current_graph
from voicegame_audio.listening.recognizers.whisper.spectrogram import spectrogram

ROOT = -1

# Whisper was trained on 30 seconds, but hears a command nearly as well in a fraction, at that cost.
_SHORTEST = 6 * RATE
_BEFORE, _AFTER = RATE // 4, 3 * RATE  # Without silence around it, words are lost.
_LOUDNESS = 0.05


class Network:
    def __init__(self, folder: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # The other core is the narrator's.
        options.log_severity_level = 4
        options.enable_cpu_mem_arena = False
        # Without this, 8-bit products overflow on processors that have AVX2 but no VNNI.
        options.add_session_config_entry("session.x64quantprecision", "1")
        onnxruntime.disable_telemetry_events()
        self.encoder, self.decoder = (
            onnxruntime.InferenceSession(current_graph(file), options, ["CPUExecutionProvider"])
            for file in (folder / ENCODER, folder / DECODER)
        )
        # Each graph may load well, and yet be the wrong one, or belong to another size of model.
        decoding = Decoding(self, np.zeros(RATE, np.float32))
        decoding.run([0], [decoding.add(ROOT)])


class Decoding:
    """A growing tree of tokens, all listening to one utterance. A node is known by its number."""

    def __init__(self, network: Network, samples: Samples) -> None:
        sound = np.pad(samples * (_LOUDNESS / max(float(samples.std()), 1e-5)), (_BEFORE, 0))
        bands = spectrogram(sound, max(_SHORTEST, len(sound) + _AFTER))
        inputs = {"spectrogram": bands[None], "positions": np.arange(bands.shape[1] // 2)}
        heard = network.encoder.run(None, inputs)
        self._decoder = network.decoder
        self._heard = {f"heard{number}": each for number, each in enumerate(heard)}
        self._past = [each[:, :0] for each in heard]
        self._paths: dict[int, list[int]] = {ROOT: []}

    def add(self, parent: int) -> int:
        node = len(self._paths) - 1
        self._paths[node] = [*self._paths[parent], node]
        return node

    def run(self, tokens: Sequence[int], wanted: Sequence[int]) -> NDArray[np.float32]:
        """Takes a token for each new node. Gives the log probabilities after the wanted ones."""
        total = len(self._paths) - 1
        first = total - len(tokens)
        paths = [self._paths[node] for node in range(first, total)]
        mask = np.full((len(tokens), total), -np.inf, np.float32)
        for row, path in zip(mask, paths, strict=True):
            row[path] = 0
        inputs = {
            "tokens": np.array(tokens, np.int64),
            "positions": np.array([len(path) - 1 for path in paths], np.int64),
            "wanted": np.array(wanted, np.int64) - first,
            "mask": mask,
        }
        past = {f"past{number}": each for number, each in enumerate(self._past)}
        following, *self._past = self._decoder.run(None, inputs | self._heard | past)
        return np.asarray(following)
