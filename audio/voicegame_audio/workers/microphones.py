"""The worker that listens to many microphones at once, with the models loaded once.

Each microphone has a thread, so that one decode holds up no other. No sound is kept.
"""

import queue
import threading
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from voicegame_audio.listening.listener import Listener, Report
from voicegame_audio.listening.recognizers import RecognizerError
from voicegame_audio.listening.recognizers.engines import Engines
from voicegame_audio.listening.silero import voice_detector
from voicegame_audio.supervision.microphone_messages import (
    FRAME_SAMPLES,
    FRAMES_PER_SECOND,
    Addressed,
    CloseMicrophone,
    MicrophoneLost,
    MicrophoneReady,
    OpenMicrophone,
)
from voicegame_audio.supervision.pipe import GamePipe
from voicegame_models.hearing import Grammar
from voicegame_models.phrase import Phrase

_LOAD_SECONDS = 90.0
_MOST_BEHIND = int(4 * FRAMES_PER_SECOND)
_CLOSING_FRAMES = int(0.8 * FRAMES_PER_SECOND)  # Enough silence to end an utterance.


def serve(pipe: GamePipe) -> None:
    inboxes: dict[int, queue.SimpleQueue[object]] = {}
    outbox: queue.SimpleQueue[Addressed] = queue.SimpleQueue()
    models = _LoadedModels()

    def report(message: Addressed) -> None:
        outbox.put(message)
        pipe.wake()

    while True:
        match pipe.receive():
            case Addressed(number, OpenMicrophone() as request):
                inboxes[number] = queue.SimpleQueue()
                listening = (number, request, models, inboxes[number], report)
                threading.Thread(target=_listen, args=listening, daemon=True).start()
            case Addressed(number, CloseMicrophone()) if number in inboxes:
                inboxes.pop(number).put(None)
            case Addressed(number, content) if number in inboxes:
                if not isinstance(content, bytes) or inboxes[number].qsize() < _MOST_BEHIND:
                    inboxes[number].put(content)
        if models.loading:
            pipe.ask_for_time(_LOAD_SECONDS)  # Native code may keep every thread waiting.
        while not outbox.empty():
            pipe.send(outbox.get())


class _LoadedModels:
    def __init__(self) -> None:
        self._engines: dict[str, Engines] = {}
        self._lock = threading.Lock()

    @property
    def loading(self) -> bool:
        return self._lock.locked()

    def engines_for(self, request: OpenMicrophone, tell: Callable[[Phrase], None]) -> Engines:
        language = request.language
        if language not in self._engines:
            with self._lock:
                if language not in self._engines:
                    self._engines[language] = Engines("auto", language, request.models, tell=tell)
        return self._engines[language]


def _listen(
    number: int,
    request: OpenMicrophone,
    models: _LoadedModels,
    inbox: "queue.SimpleQueue[object]",
    report: Callable[[Addressed], None],
) -> None:
    try:
        engines = models.engines_for(request, lambda fault: report(Addressed(number, fault)))
        stream = _Stream(Listener(engines.recognizer(), voice_detector()))
        report(Addressed(number, MicrophoneReady(engines.name, engines.transcribes)))
        while (content := inbox.get()) is not None:
            for event in stream.take(content):
                report(Addressed(number, event))
    except Exception as error:
        report(Addressed(number, MicrophoneLost(isinstance(error, RecognizerError), repr(error))))


@dataclass
class _Stream:
    listener: Listener
    expecting: bool = False
    withheld: int = 0

    def take(self, content: object) -> list[Report]:
        if isinstance(content, Grammar):
            self.listener.expect(content)
            self.expecting = True
        elif isinstance(content, bytes) and self.expecting:
            self.withheld = 0 if content else self.withheld + 1
            if self.withheld <= _CLOSING_FRAMES:
                samples = np.zeros(2 * FRAME_SAMPLES, np.float32)
                samples[: len(content) // 2] = np.frombuffer(content, "<i2") / 32768
                return self.listener.feed(samples[:FRAME_SAMPLES], samples[FRAME_SAMPLES:])
        return []
