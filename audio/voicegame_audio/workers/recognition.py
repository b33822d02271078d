"""The worker that listens. A decode would hold up the event loop, hence a process."""

import sys
from pathlib import Path

import numpy as np

from voicegame_audio.devices.capture import RATE
from voicegame_audio.listening.endpointing import VoiceDetector
from voicegame_audio.listening.listener import Listener
from voicegame_audio.listening.recognizers import RecognizerError
from voicegame_audio.listening.recognizers.engines import Engines
from voicegame_audio.listening.silero import DetectorError, load_silero
from voicegame_audio.supervision.messages import (
    Audio,
    Load,
    Loaded,
    Loading,
    MicrophoneReport,
    Trouble,
)
from voicegame_audio.supervision.pipe import GamePipe
from voicegame_models.hearing import Grammar
from voicegame_models.phrase import Phrase

_LOAD_SECONDS = 90.0
_GRAMMAR_SECONDS = 20.0
_REPORT_SAMPLES = RATE // 4
_DETECTOR = "detector"


def serve(pipe: GamePipe) -> None:
    listener: Listener | None = None
    grammar: Grammar | None = None  # Kept for the recognizer that a download may bring.
    peak, samples = 0.0, 0
    while True:
        match pipe.receive():
            case Load() as request:
                pipe.ask_for_time(_LOAD_SECONDS)
                engines = _load(pipe, request)
                if not engines:
                    listener = None
                elif listener:
                    listener.use(engines.recognizer())
                else:
                    listener = Listener(engines.recognizer(), _detector(pipe, request))
                    if grammar:
                        listener.expect(grammar)
                name = engines.name if engines else ""
                transcribes = bool(engines and engines.transcribes)
                pipe.send(Loaded(name, transcribes, _damaged(request, name)))
            case Grammar() as grammar:
                if listener:
                    pipe.ask_for_time(_GRAMMAR_SECONDS)
                    listener.expect(grammar)
            case Audio(microphone, output):
                heard = np.frombuffer(microphone, np.float32)
                if listener and grammar:
                    for event in listener.feed(heard, np.frombuffer(output, np.float32)):
                        pipe.send(event)
                peak = max(peak, float(np.abs(heard).max()))
                samples += len(heard)
                if samples >= _REPORT_SAMPLES:
                    pipe.send(MicrophoneReport(peak, str(listener.echo_state) if listener else ""))
                    peak, samples = 0.0, 0


def _load(pipe: GamePipe, request: Load) -> Engines | None:
    try:
        return Engines(
            request.kind,
            request.language,
            request.models,
            without=request.without,
            tell=lambda phrase: pipe.send(Trouble(phrase)),
            loading=lambda part: pipe.send(Loading(part)),
        )
    except RecognizerError as error:
        pipe.send(Trouble(error.phrase))
        return None


def _damaged(request: Load, name: str) -> tuple[Path, ...]:
    settled = {*name.split("+"), *request.without}
    tried = (part for part in request.models if request.kind in ("auto", part))
    return tuple(request.models[part] for part in tried if part not in settled)


def _detector(pipe: GamePipe, request: Load) -> VoiceDetector | None:
    if _DETECTOR in request.without:
        return None
    pipe.send(Loading(_DETECTOR))
    try:
        return load_silero()
    except DetectorError:
        pipe.send(Trouble(Phrase("sound-detector-will-not-load", system=sys.platform)))
        return None
    finally:
        pipe.send(Loading(""))
