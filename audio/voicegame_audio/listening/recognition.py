"""Keeps the recognition worker going, on the best recognizer that loads."""

from collections.abc import Callable
from pathlib import Path

from voicegame_audio.workers.messages import Audio, Load, Loaded, Room, Trouble
from voicegame_audio.workers.supervisor import Worker
from voicegame_models.hearing import Grammar, VoiceEnded, VoiceStarted
from voicegame_models.sound import SoundNotice

_FAILURES_BEFORE_SPHINX = 3
_MOST_FAILURES = 4


class Recognition:
    def __init__(
        self,
        kind: str,
        model: Path | None,
        *,
        on_voice: Callable[[VoiceStarted | VoiceEnded], None],
        on_change: Callable[[], None],
        tell_once: Callable[[str], None],
    ) -> None:
        self.name: str | None = None  # None until known; empty with no recognizer.
        self.peak = 0.0
        self.echo = ""
        self._load = Load(kind, model)
        self._on_voice = on_voice
        self._on_change = on_change
        self._tell_once = tell_once
        self._grammar: Grammar | None = None
        self._started = self._in_voice = self._restarted = False
        self._worker = Worker(
            "recognition", on_message=self._receive, on_start=self._catch_up, on_loss=self._lose
        )

    def start(self) -> None:
        """Does nothing the second time."""
        if not self._started:
            self._started = True
            self._worker.start()

    def expect(self, grammar: Grammar) -> None:
        if grammar != self._grammar:
            self._grammar = grammar
            self._worker.send(grammar)

    def use_model(self, model: Path) -> None:
        self._load = Load("vosk", model)
        self._worker.send(self._load)

    def feed(self, audio: Audio) -> None:
        self._worker.send(audio)

    def end_voice(self) -> None:
        """Keeps the promise that every start has an end, when the audio or the worker has gone."""
        if self._in_voice:
            self._in_voice = False
            self._on_voice(VoiceEnded(hearing=None))

    async def close(self) -> None:
        await self._worker.close()

    def _catch_up(self) -> None:
        self._worker.send(self._load)
        if self._grammar:
            self._worker.send(self._grammar)

    def _receive(self, message: object) -> None:
        match message:
            case Loaded(name):
                self.name = name
                self._on_change()
                if name and self._restarted:
                    self._tell_once("I stopped hearing for a moment. I am listening again.")
            case VoiceStarted():
                self._in_voice = True
                self._on_voice(message)
            case VoiceEnded() if self._in_voice:
                self._in_voice = False
                self._on_voice(message)
            case Trouble(text) | SoundNotice(text=text):
                self._tell_once(text)
            case Room(peak, echo):
                self.peak, self.echo = max(self.peak, peak), echo

    def _lose(self) -> None:
        self.end_voice()
        on_vosk = self._load.model is not None and self._load.kind != "sphinx"
        if on_vosk and self._worker.failures >= _FAILURES_BEFORE_SPHINX:
            # Vosk aborts the whole process on some damaged models.
            self._load, self._restarted = Load("sphinx", None), False
            self._tell_once("Vosk keeps failing, so I am not using it. Install its model again.")
        elif self._worker.failures >= _MOST_FAILURES:
            self.name = ""
            self._on_change()
            self._tell_once("Listening keeps failing. Type your moves while I keep trying.")
        else:
            self._restarted = True
