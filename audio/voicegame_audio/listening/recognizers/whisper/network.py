"""What Whisper needs of whatever runs its two graphs, and the inputs that they take."""

from collections.abc import Awaitable, Sequence
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from voicegame_audio.listening.echo.blocks import RATE, Samples
from voicegame_audio.listening.recognizers.whisper.spectrogram import spectrogram

Inputs = dict[str, NDArray[Any]]  # By their names in the graph.
LogProbabilities = NDArray[np.float32]  # Of every token, in a row for each node that was wanted.

ROOT = -1

# Whisper was trained on 30 seconds, but hears a command nearly as well in a fraction, at that cost.
_SHORTEST = 6 * RATE
_BEFORE, _AFTER = RATE // 4, 3 * RATE  # Without silence around it, words are lost.
_LOUDNESS = 0.05


class Decoder(Protocol):
    """The decoder's graph, for one utterance. The large values stay on the runtime's side.

    To each step's inputs it adds the encoder's outputs as `heard0` and up, and its own last
    outputs but the first as `past0` and up. At first those are shaped as the encoder's outputs
    are, with a middle size of 0.
    """

    def step(self, inputs: Inputs) -> Awaitable[LogProbabilities]:
        """Gives the graph's first output."""


class Network(Protocol):
    def encode(self, inputs: Inputs) -> Decoder:
        """May return before the encoder has finished. A decoder may be dropped with no step."""


def encoder_inputs(samples: Samples) -> Inputs:
    sound = np.pad(samples * (_LOUDNESS / max(float(samples.std()), 1e-5)), (_BEFORE, 0))
    bands = spectrogram(sound, max(_SHORTEST, len(sound) + _AFTER))
    return {"spectrogram": bands[None], "positions": np.arange(bands.shape[1] // 2, dtype=np.int64)}


class TokenTree:
    """The tokens that a decoder has been given. A node is known by its number."""

    def __init__(self) -> None:
        self._paths: dict[int, list[int]] = {ROOT: []}

    def add(self, parent: int) -> int:
        node = len(self._paths) - 1
        self._paths[node] = [*self._paths[parent], node]
        return node

    def step(self, tokens: Sequence[int], wanted: Sequence[int]) -> Inputs:
        """Takes a token for each new node, and asks what follows the wanted ones."""
        total = len(self._paths) - 1
        first = total - len(tokens)
        paths = [self._paths[node] for node in range(first, total)]
        mask = np.full((len(tokens), total), -np.inf, np.float32)
        for row, path in zip(mask, paths, strict=True):
            row[path] = 0
        return {
            "tokens": np.array(tokens, np.int64),
            "positions": np.array([len(path) - 1 for path in paths], np.int64),
            "wanted": np.array(wanted, np.int64) - first,
            "mask": mask,
        }
