"""The worker that listens to many microphones at once, with the models loaded once.

Each microphone has a thread, so that one decode holds up no other. No sound is kept.
"""

import queue
import threading
from collections.abc import Callable

from voicegame_audio.listening.frames import FrameListener
from voicegame_audio.listening.listener import Listener
from voicegame_audio.listening.recognizers import RecognizerError
from voicegame_audio.listening.recognizers.engines import Engines
from voicegame_audio.listening.silero import voice_detector
from voicegame_audio.listening.waiting import at_once
from voicegame_audio.supervision.microphone_messages import (
    FRAMES_PER_SECOND,
    Addressed,
    CloseMicrophone,
    MicrophoneLost,
    MicrophoneReady,
    OpenMicrophone,
)
from voicegame_audio.supervision.pipe import GamePipe
from voicegame_models.phrase import Phrase

_LOAD_SECONDS = 90.0
_MOST_BEHIND = int(4 * FRAMES_PER_SECOND)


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
        stream = FrameListener(Listener(engines.recognizer(), voice_detector()))
        report(Addressed(number, MicrophoneReady(engines.name, engines.transcribes)))
        while (content := inbox.get()) is not None:
            for event in at_once(stream.take(content)):
                report(Addressed(number, event))
    except Exception as error:
        report(Addressed(number, MicrophoneLost(isinstance(error, RecognizerError), repr(error))))
