"""Keeps the speech worker going, and sees that every sentence asked of it gets an answer."""

import os
import shutil
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from voicegame_audio.supervision.messages import NaturalVoiceLost, Render, Rendered, Trouble, Voices
from voicegame_audio.supervision.supervisor import Worker
from voicegame_models.phrase import Phrase
from voicegame_models.sound import SoundSettings

_FAILURES_BEFORE_DEFAULT_VOICE = 2
_MOST_FAILURES = 3
_SLOWEST, _FASTEST = 80, 600


class Renderer:
    def __init__(
        self,
        settings: SoundSettings,
        *,
        on_rendered: Callable[[Rendered], None],
        on_change: Callable[[], None],
        tell_once: Callable[[Phrase], None],
    ) -> None:
        self._settings = settings
        self._on_rendered = on_rendered
        self._on_change = on_change
        self._tell_once = tell_once
        # By language. None until known, and empty if the system has no voice.
        self._system_voices: dict[str, tuple[str, ...]] | None = {}
        self._natural: Path | None = None
        self._natural_failed = self._restarted = self._given_up = False
        self._sentence: tuple[int, str, float] | None = None
        self._fatal_voices: set[str] = set()
        self._folder: Path | None = None
        self._worker = Worker(
            "speech", on_message=self._receive, on_start=self._catch_up, on_loss=self._lose
        )

    @property
    def busy(self) -> bool:
        return self._sentence is not None

    @property
    def natural(self) -> bool:
        """Whether the natural voice is the one that speaks."""
        return bool(self._folder and self._natural and not self._natural_failed)

    @property
    def damaged(self) -> tuple[Path, ...]:
        return (self._natural,) if self._natural and self._natural_failed else ()

    @property
    def names(self) -> tuple[str, ...] | None:
        """The voices for the present language. None until known; empty if it cannot speak."""
        if self._system_voices is None:
            return None
        if self._given_up:
            return ()
        return self._system_voices.get(self._language) or (("Piper",) if self.natural else ())

    @property
    def languages(self) -> tuple[str, ...]:
        natural = [self._settings.language] if self.natural else []
        return tuple(dict.fromkeys([*(self._system_voices or ()), *natural]))

    def start(self) -> None:
        try:
            self._folder = Path(tempfile.gettempdir(), f"ninety-nine-{os.urandom(12).hex()}")
        except OSError:
            self._tell_once(Phrase("sound-no-scratch-folder"))
        else:
            self._system_voices = None
            self._worker.start()

    def configure(self, settings: SoundSettings, natural: Path | None, afresh: bool) -> None:
        """`natural` is the model to speak with. Choosing it anew gives it another chance."""
        if afresh or natural != self._natural:
            self._natural_failed = False
        self._settings, self._natural = settings, natural

    def render(self, item: int, text: str, speed: float) -> None:
        """One at a time, so that after a hush the reply waits for one stale sentence at most."""
        self._sentence = item, text, speed
        rate = min(max(round(self._settings.rate / speed), _SLOWEST), _FASTEST)
        natural = self._natural if self.natural else None
        self._worker.send(Render(item, text, rate, self._voice, self._language, natural))

    async def close(self) -> None:
        await self._worker.close()
        if self._folder:
            shutil.rmtree(self._folder, ignore_errors=True)

    @property
    def _voice(self) -> str:
        return "" if self._settings.voice in self._fatal_voices else self._settings.voice

    @property
    def _language(self) -> str:
        """A foreign accent is better than silence."""
        voices, wanted = self._system_voices, self._settings.language.partition("-")[0]
        return (
            next(code for code in (wanted, "en", *voices) if code in voices) if voices else wanted
        )

    def _catch_up(self) -> None:
        self._worker.send(self._folder)
        if self._sentence:
            self.render(*self._sentence)

    def _receive(self, message: object) -> None:
        match message:
            case Voices(names):
                self._system_voices, self._given_up = names, False
                self._check_that_one_is_left()
            case Rendered():
                self._sentence = None
                self._worker.failures = 0
                self._on_rendered(message)
                if self._restarted:
                    self._tell_once(Phrase("sound-voice-restarted"))
            case NaturalVoiceLost(phrase):
                self._drop_natural(phrase)
                if self._sentence:
                    self.render(*self._sentence)
            case Trouble(phrase):
                self._tell_once(phrase)

    def _check_that_one_is_left(self) -> None:
        if self.names == ():
            self._tell_once(Phrase("sound-no-voice", system=sys.platform))
        self._on_change()

    def _drop_natural(self, reason: Phrase) -> None:
        self._natural_failed, self._restarted = True, False
        self._tell_once(reason)
        self._check_that_one_is_left()

    def _lose(self) -> None:
        self._restarted = True
        again = self.busy and self._worker.failures >= _FAILURES_BEFORE_DEFAULT_VOICE
        if again and self.natural:
            self._worker.failures = 0
            self._drop_natural(Phrase("sound-natural-voice-fails"))
        elif again and (voice := self._voice):
            self._fatal_voices.add(voice)
            self._tell_once(Phrase("sound-voice-broken", voice=voice))
        elif self._worker.failures >= _MOST_FAILURES:
            self._system_voices, self._given_up, self._sentence = {}, True, None
            self._tell_once(Phrase("sound-voice-keeps-failing"))
            self._on_change()
