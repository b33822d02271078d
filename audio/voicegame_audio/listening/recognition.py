"""Keeps the recognition worker going, on the best recognizer that loads."""

from collections.abc import Callable
from pathlib import Path

from voicegame_audio.supervision.messages import (
    Audio,
    Load,
    Loaded,
    Loading,
    MicrophoneReport,
    Trouble,
)
from voicegame_audio.supervision.supervisor import Worker
from voicegame_models.hearing import Grammar, VoiceEnded, VoiceStarted
from voicegame_models.phrase import Phrase
from voicegame_models.sound import SoundNotice

# In a row, before a part is dropped: one that was loading, or one that was only in use.
_FAILURES_WHILE_LOADING = 2
_FAILURES_IN_USE = 3
_MOST_FAILURES = 4


class Recognition:
    def __init__(
        self,
        kind: str,
        *,
        on_voice: Callable[[VoiceStarted | VoiceEnded], None],
        on_change: Callable[[], None],
        tell_once: Callable[[Phrase], None],
    ) -> None:
        self.name: str | None = None  # None until known; empty with no recognizer.
        self.damaged: tuple[Path, ...] = ()
        self.transcribes = False
        self.peak = 0.0
        self.echo = ""
        self._load = Load(kind, "", {})
        self._loading = ""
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

    def use(self, language: str, models: dict[str, Path], afresh: bool = False) -> None:
        """`afresh` says that files have changed, so that a model which crashed may work now."""
        without = self._load.without.difference(models if afresh else ())
        load = Load(self._load.kind, language, models, without)
        if afresh or load != self._load:
            self._load, self.damaged = load, ()
            self._worker.send(load)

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
        self._loading = ""
        self._worker.send(self._load)
        if self._grammar:
            self._worker.send(self._grammar)

    def _receive(self, message: object) -> None:
        match message:
            case Loading(part):
                self._loading = part
            case Loaded(name, transcribes, damaged):
                self.name, self.damaged, self._loading = name, damaged, ""
                self.transcribes = transcribes
                if not name:
                    self.end_voice()
                self._on_change()
                if name and self._restarted:
                    self._tell_once(Phrase("sound-listening-again"))
            case VoiceStarted():
                self._in_voice = True
                self._on_voice(message)
            case VoiceEnded() if self._in_voice:
                self._in_voice = False
                self._on_voice(message)
            case Trouble(phrase):
                self._tell_once(phrase)
            case SoundNotice():
                self._tell_once(message.phrase)
            case MicrophoneReport(peak, echo):
                self.peak, self.echo = max(self.peak, peak), echo

    def _lose(self) -> None:
        self.end_voice()
        failures, illegal = self._worker.failures, self._worker.illegal_instruction
        suspect = self._loading or self._heaviest_model()
        allowed = _FAILURES_WHILE_LOADING if self._loading else _FAILURES_IN_USE
        if suspect and (illegal or failures >= allowed):
            self._load = self._load._replace(without=self._load.without | {suspect})
            self._worker.failures, self._restarted = 0, False
            if illegal:
                self._tell_once(Phrase("sound-part-needs-newer-processor", part=suspect))
            else:
                self._tell_once(Phrase("sound-part-keeps-failing", part=suspect))
        elif failures >= _MOST_FAILURES:
            self.name = ""
            self._on_change()
            self._tell_once(Phrase("sound-listening-keeps-failing"))
        else:
            self._restarted = True

    def _heaviest_model(self) -> str:
        """Some damaged models load, and abort the whole process later."""
        kind, _, models, without = self._load
        in_use = self.name.split("+") if self.name else models if kind == "auto" else [kind]
        return next((part for part in in_use if part in models and part not in without), "")
