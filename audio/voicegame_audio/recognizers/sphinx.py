"""PocketSphinx with its bundled English model."""

import numpy as np
from pocketsphinx import Decoder

from voicegame_audio.echo.blocks import Samples
from voicegame_audio.recognizers.pcm import pcm
from voicegame_models.hearing import Grammar, Hearing


class SphinxRecognizer:
    name = "sphinx"

    def __init__(self) -> None:
        self._decoder = Decoder(lm=None, bestpath=False, loglevel="FATAL")
        self._parts: list[Samples] = []
        self._ready = False

    def expect(self, grammar: Grammar) -> None:
        states: dict[tuple[str, ...], int] = {(): 0}
        arcs: list[tuple[int, int, float, str]] = []
        for sentence, weight in grammar.sentences.items():
            words = tuple(sentence.split())
            if not all(map(self._decoder.lookup_word, words)):
                continue
            for length in range(1, len(words)):
                if words[:length] not in states:
                    states[words[:length]] = state = len(states) + 1
                    arcs.append((states[words[: length - 1]], state, 1.0, words[length - 1]))
            arcs.append((states[words[:-1]], 1, min(weight, 1.0), words[-1]))
        self._ready = bool(arcs)
        if arcs:
            self._decoder.add_fsg("game", self._decoder.create_fsg("game", 0, 1, arcs))
            self._decoder.activate_search("game")

    def start(self) -> None:
        self._parts = []

    def add(self, samples: Samples) -> None:
        self._parts.append(samples)

    def work_ahead(self) -> None:
        pass

    def finish(self) -> Hearing:
        if not self._ready:
            return Hearing(text="")
        self._decoder.start_utt()
        self._decoder.process_raw(pcm(np.concatenate(self._parts)), full_utt=True)
        self._decoder.end_utt()
        best = self._decoder.hyp()
        return Hearing(text=best.hypstr if best else "")
