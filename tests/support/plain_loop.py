"""The usual way to listen, as a yardstick: a bare grammar, no echo cancellation, a long wait."""

import json
from collections import deque
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import groupby
from pathlib import Path

import numpy as np
from pocketsphinx import Decoder, Vad

from voicegame_audio.listening.echo.blocks import RATE, Samples
from voicegame_audio.listening.listener import Report
from voicegame_audio.listening.recognizers.vosk.folder import find_model
from voicegame_models.hearing import Candidate, Grammar, Hearing, VoiceEnded, VoiceStarted

WAIT = 0.81  # Vosk's own end-of-speech wait.

_FRAME = 480  # 30 ms.
_MARGIN = 10  # Frames kept on either side of the voice.

Decode = Callable[[bytes], str]
Words = tuple[str, ...]


class PlainLoop:
    """Has the listener's `expect` and `feed`. Uses Vosk if given a model, else PocketSphinx."""

    def __init__(self, model: Path | None = None) -> None:
        self._model = model
        self._decode: Decode = lambda _: ""
        self._detector = Vad(Vad.STRICT)
        self._pending = np.zeros(0, dtype="<i2")
        self._before: deque[bytes] = deque(maxlen=_MARGIN)
        self._frames: list[bytes] = []
        self._quiet = 0
        self._now = 0.0

    def expect(self, grammar: Grammar) -> None:
        sentences = tuple(grammar.sentences)
        self._decode = _vosk(self._model, sentences) if self._model else _sphinx(sentences)

    def feed(self, microphone: Samples, output: Samples) -> list[Report]:
        self._pending = np.append(self._pending, (microphone.clip(-1, 1) * 32767).astype("<i2"))
        events: list[Report] = []
        while len(self._pending) >= _FRAME:
            frame, self._pending = self._pending[:_FRAME].tobytes(), self._pending[_FRAME:]
            events += self._step(frame)
        return events

    def _step(self, frame: bytes) -> list[Report]:
        self._now += _FRAME / RATE
        voiced = self._detector.is_speech(frame)
        if not voiced and not self._frames:
            self._before.append(frame)
            return []
        self._frames.append(frame)
        self._quiet = 0 if voiced else self._quiet + 1
        if self._quiet < round(WAIT * RATE / _FRAME):
            return []
        text = self._decode(b"".join((*self._before, *self._frames[: _MARGIN - self._quiet])))
        start = self._now - len(self._frames) * _FRAME / RATE
        self._before.clear()
        self._frames = []
        sure = (Candidate(text=text, probability=1),) if text else ()
        hearing = Hearing(candidates=sure, start=start, end=self._now - WAIT)
        return [VoiceStarted(), VoiceEnded(hearing=hearing)]


@lru_cache(maxsize=4)
def _sphinx(sentences: tuple[str, ...]) -> Decode:
    decoder = Decoder(lm=None, bestpath=False, loglevel="FATAL")
    known = (words for words in map(str.split, sentences) if all(map(decoder.lookup_word, words)))
    decoder.add_fsg("commands", decoder.create_fsg("commands", 1, 0, _arcs(map(tuple, known))))
    decoder.activate_search("commands")

    def decode(sound: bytes) -> str:
        decoder.start_utt()
        decoder.process_raw(sound, full_utt=True)
        decoder.end_utt()
        best = decoder.hyp()
        return str(best.hypstr) if best else ""

    return decode


def _arcs(sentences: Iterable[Words]) -> list[tuple[int, int, float, str]]:
    """The smallest automaton for the sentences, from state 1 to state 0."""
    states: dict[frozenset[Words], int] = {}
    arcs: list[tuple[int, int, float, str]] = []

    def state_before(endings: frozenset[Words]) -> int:
        if endings not in states:
            states[endings] = len(states) + 1
            for word, group in groupby(sorted(endings), key=lambda words: words[0]):
                rests = frozenset(words[1:] for words in group)
                if () in rests:
                    arcs.append((states[endings], 0, 1.0, word))
                if rests - {()}:
                    arcs.append((states[endings], state_before(rests - {()}), 1.0, word))
        return states[endings]

    state_before(frozenset(sentences))
    return arcs


@lru_cache(maxsize=4)
def _vosk(model: Path, sentences: tuple[str, ...]) -> Decode:
    import vosk

    vosk.SetLogLevel(-2)
    decoder = vosk.KaldiRecognizer(vosk.Model(str(find_model(model))), RATE, json.dumps(sentences))

    def decode(sound: bytes) -> str:
        decoder.AcceptWaveform(sound)
        return str(json.loads(decoder.FinalResult())["text"])

    return decode
