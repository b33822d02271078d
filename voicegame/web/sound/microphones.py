"""The visitors' open microphones. One worker process hears them all."""

import itertools
import logging
import time
from collections.abc import Callable
from dataclasses import dataclass

from voicegame.language.language import load_language
from voicegame.web.limits import VisitorLimits
from voicegame_audio.catalogue.installed import InstalledModels
from voicegame_audio.supervision.microphone_messages import (
    Addressed,
    CloseMicrophone,
    MicrophoneLost,
    MicrophoneReady,
    OpenMicrophone,
)
from voicegame_audio.supervision.supervisor import Worker
from voicegame_models.hearing import Grammar, VoiceEnded, VoiceStarted
from voicegame_models.phrase import Phrase, PhrasedError
from voicegame_models.sound import SoundNotice

log = logging.getLogger(__name__)

Heard = VoiceStarted | VoiceEnded | SoundNotice


@dataclass(frozen=True)
class MicrophoneOwner:
    """Each is called on the loop. Nothing follows `lost`."""

    ready: Callable[[MicrophoneReady], None]
    heard: Callable[[Heard], None]
    lost: Callable[[Phrase], None]


class Microphones:
    def __init__(self, models: InstalledModels, limits: VisitorLimits) -> None:
        self._models, self._limits = models, limits
        self._used_at: dict[int, float] = {}
        self._owners: dict[int, MicrophoneOwner] = {}
        self._numbers = itertools.count(1)
        self._worker = Worker("microphones", on_message=self._receive, on_loss=self._lose_all)

    def open(self, language: str, owner: MicrophoneOwner) -> int:
        """Returns the microphone's number, or raises `PhrasedError`."""
        if not self._limits.microphones:
            raise PhrasedError(Phrase("web-microphones-none"))
        if len(self._owners) >= self._limits.microphones:
            self._close_unused()
        if not self._worker.running:
            self._worker.start()
        number = next(self._numbers)
        self._owners[number] = owner
        self.note_use(number)
        request = OpenMicrophone(language, self._models.for_listening(language))
        self._worker.send(Addressed(number, request))
        return number

    def send(self, number: int, content: Grammar | bytes) -> None:
        self._worker.send(Addressed(number, content))

    def note_use(self, number: int) -> None:
        if number in self._owners:
            self._used_at[number] = time.monotonic()

    def release(self, number: int) -> None:
        self._used_at.pop(number, None)
        if self._owners.pop(number, None):
            self._worker.send(Addressed(number, CloseMicrophone()))

    async def close(self) -> None:
        await self._worker.close()

    def _close_unused(self) -> None:
        number = min(self._owners, key=self._used_at.__getitem__)
        if time.monotonic() - self._used_at[number] < self._limits.silent_seconds:
            raise PhrasedError(Phrase("web-microphones-full"))
        owner = self._owners[number]
        self.release(number)
        owner.lost(Phrase("visitor-microphone-unused"))

    def _receive(self, message: object) -> None:
        if not isinstance(message, Addressed) or message.microphone not in self._owners:
            return
        owner = self._owners[message.microphone]
        match message.content:
            case MicrophoneReady() as ready:
                owner.ready(ready)
            case Phrase() as fault:
                log.warning("%s", load_language().render(fault))
            case MicrophoneLost(no_recognizer=True):
                log.warning("A visitor's language cannot be heard. See: ninety-nine model list")
                self.release(message.microphone)
                owner.lost(Phrase("web-microphone-language"))
            case MicrophoneLost(cause=cause):
                log.error("A microphone failed: %s.", cause)
                self.release(message.microphone)
                owner.lost(Phrase("web-microphone-failed"))
            case VoiceStarted() | VoiceEnded() | SoundNotice() as event:
                owner.heard(event)

    def _lose_all(self) -> None:
        owners, self._owners = self._owners, {}
        for owner in owners.values():
            owner.lost(Phrase("web-microphone-failed"))
