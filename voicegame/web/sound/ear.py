"""One visitor's microphone, and the runtime's port to it."""

import asyncio
from collections.abc import Callable

from voicegame.web.sound.microphones import Heard, MicrophoneOwner, Microphones
from voicegame_audio.supervision.microphone_messages import MicrophoneReady
from voicegame_models.hearing import Grammar, VoiceEnded, VoiceStarted
from voicegame_models.phrase import Phrase, PhrasedError


class VisitorEar:
    """The port's two methods may be called on any thread, and the rest on the loop.

    `changed` is told that the microphone is ready, or why it is not.
    """

    def __init__(
        self,
        microphones: Microphones,
        heard: Callable[[Heard], None],
        changed: Callable[[MicrophoneReady | Phrase], None],
    ) -> None:
        self.attentive = False
        self._microphones, self._heard, self._changed = microphones, heard, changed
        self._loop = asyncio.get_running_loop()
        self._number = 0
        self._language = ""
        self._grammar: Grammar | None = None
        self._in_voice = False

    def expect(self, grammar: Grammar) -> None:
        self._loop.call_soon_threadsafe(self._expect, grammar)

    def attend(self, attentive: bool) -> None:
        self.attentive = attentive

    def open(self, language: str) -> None:
        self.close()
        if language != self._language:
            self._language, self._grammar = language, None
        try:
            owner = MicrophoneOwner(self._changed, self._hear, self._lose)
            self._number = self._microphones.open(language, owner)
        except PhrasedError as error:
            self._changed(error.phrase)
        if self._grammar:
            self._expect(self._grammar)

    def follow_language(self, language: str) -> None:
        if self._number and language != self._language:
            self.open(language)

    def feed(self, frame: bytes) -> None:
        if self._number:
            self._microphones.send(self._number, frame)

    def note_use(self) -> None:
        self._microphones.note_use(self._number)

    def close(self) -> bool:
        """Returns whether it was open."""
        number, self._number = self._number, 0
        self._microphones.release(number)
        if self._in_voice:
            self._hear(VoiceEnded(hearing=None))  # Every start has an end.
        return bool(number)

    def _expect(self, grammar: Grammar) -> None:
        self._grammar = grammar
        if self._number:
            self._microphones.send(self._number, grammar)

    def _hear(self, event: Heard) -> None:
        if isinstance(event, VoiceStarted | VoiceEnded):
            self._in_voice = isinstance(event, VoiceStarted)
        self._heard(event)

    def _lose(self, reason: Phrase) -> None:
        self.close()
        self._changed(reason)
