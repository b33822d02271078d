"""The worker that listens. A decode would hold up the event loop, hence a process."""

import numpy as np

from voicegame_audio.devices.capture import RATE
from voicegame_audio.listening.listener import Listener
from voicegame_audio.listening.recognizers import Recognizer, RecognizerError, open_recognizer
from voicegame_audio.workers.link import Link
from voicegame_audio.workers.messages import Audio, Load, Loaded, Room, Trouble
from voicegame_models.hearing import Grammar

_LOAD_SECONDS = 90.0
_GRAMMAR_SECONDS = 20.0
_REPORT_SAMPLES = RATE // 4


def serve(link: Link) -> None:
    listener: Listener | None = None
    grammar: Grammar | None = None
    name = ""
    peak, samples = 0.0, 0
    while True:
        match link.receive():
            case Load() as request:
                link.ask_for_time(_LOAD_SECONDS)
                if recognizer := _load(link, request, fall_back=listener is None):
                    name = recognizer.name
                    if listener:
                        listener.use(recognizer)
                    else:
                        listener = Listener(recognizer)
                        if grammar:
                            listener.expect(grammar)
                link.send(Loaded(name))
            case Grammar() as grammar if listener:
                link.ask_for_time(_GRAMMAR_SECONDS)
                listener.expect(grammar)
            case Grammar() as grammar:
                pass  # Kept for the recognizer that a download may bring.
            case Audio(microphone, output):
                heard = np.frombuffer(microphone, np.float32)
                if listener and grammar:
                    for event in listener.feed(heard, np.frombuffer(output, np.float32)):
                        link.send(event)
                peak = max(peak, float(np.abs(heard).max()))
                samples += len(heard)
                if samples >= _REPORT_SAMPLES:
                    link.send(Room(peak, str(listener.echo_state) if listener else ""))
                    peak, samples = 0.0, 0


def _load(link: Link, request: Load, fall_back: bool) -> Recognizer | None:
    if request.kind == "vosk" or (request.kind == "auto" and request.model):
        try:
            return open_recognizer("vosk", request.model)
        except RecognizerError as error:
            link.send(Trouble(str(error)))
        if not fall_back:
            return None
    try:
        return open_recognizer("sphinx", None)
    except RecognizerError as error:
        link.send(Trouble(str(error)))
        return None
