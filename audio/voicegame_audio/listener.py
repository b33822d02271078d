"""Turns the microphone's samples into utterances. No threads, no clock, no devices."""

from collections import deque

import numpy as np

from voicegame_audio.echo.blocks import BLOCK, RATE, Block, Samples, blocks_in
from voicegame_audio.echo.canceller import EchoCanceller, EchoState
from voicegame_audio.echo.correlation import LONGEST_DELAY, best_match
from voicegame_audio.endpointing import END, PAUSE, Edge, Endpointer
from voicegame_audio.recognizers import Recognizer
from voicegame_models.hearing import Grammar, VoiceEnded, VoiceStarted
from voicegame_models.sound import SoundNotice

Event = VoiceStarted | VoiceEnded | SoundNotice

_PRE_ROLL = blocks_in(0.35)
_LONGEST = blocks_in(5)


class Listener:
    def __init__(self, recognizer: Recognizer) -> None:
        self._recognizer = recognizer
        self._grammar = Grammar(sentences={})
        self._canceller = EchoCanceller()
        self._endpointer = Endpointer()
        self._pending = np.zeros((2, 0), dtype=np.float32)
        self._recent: deque[Block] = deque(maxlen=_LONGEST + _PRE_ROLL + LONGEST_DELAY // BLOCK)
        self._count = 0
        self._start: int | None = None

    @property
    def echo_state(self) -> EchoState:
        return self._canceller.state

    def expect(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._recognizer.expect(grammar)

    def use(self, recognizer: Recognizer) -> None:
        recognizer.expect(self._grammar)
        self._recognizer = recognizer

    def feed(self, microphone: Samples, output: Samples) -> list[Event]:
        pending = np.concatenate((self._pending, np.stack((microphone, output))), axis=1)
        whole = pending.shape[1] - pending.shape[1] % BLOCK
        self._pending = pending[:, whole:]
        events: list[Event] = []
        for start in range(0, whole, BLOCK):
            for block in self._canceller.process(*pending[:, start : start + BLOCK]):
                events += self._step(block)
        return events

    def _step(self, block: Block) -> list[Event]:
        self._count += 1
        self._recent.append(block)
        edge = self._endpointer.step(block)
        if edge is Edge.STARTED:
            self._start = self._count
            return [VoiceStarted()]
        if self._start is None:
            return []
        if self._count - self._start >= _LONGEST:
            self._start = None
            return [VoiceEnded(hearing=None)]
        if edge is not Edge.ENDED:
            return []
        start, self._start = self._start, None
        blocks = list(self._recent)[start - self._count - _PRE_ROLL : PAUSE - END]
        samples = np.concatenate([block.samples for block in blocks])
        played = np.concatenate([block.output for block in self._recent])[: (PAUSE - END) * BLOCK]
        played = np.pad(played, (LONGEST_DELAY, 0))[-len(samples) - LONGEST_DELAY :]
        if best_match(samples, played).strength > 7:
            self._canceller.leaked()
            return [VoiceEnded(hearing=None)]
        self._recognizer.start()
        self._recognizer.add(samples)
        times = {"start": start * BLOCK / RATE, "end": (self._count - END) * BLOCK / RATE}
        return [VoiceEnded(hearing=self._recognizer.finish().model_copy(update=times))]
