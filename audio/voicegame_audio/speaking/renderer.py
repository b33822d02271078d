"""Keeps the speech worker going, and sees that every sentence asked of it gets an answer."""

import os
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

from voicegame_audio import remedies
from voicegame_audio.workers.messages import Render, Rendered, Trouble, Voices
from voicegame_audio.workers.supervisor import Worker

_FAILURES_BEFORE_DEFAULT_VOICE = 2
_MOST_FAILURES = 3


class Voice:
    def __init__(
        self,
        *,
        on_rendered: Callable[[Rendered], None],
        on_change: Callable[[], None],
        tell_once: Callable[[str], None],
    ) -> None:
        self.names: tuple[str, ...] | None = None  # None until known; empty if it cannot speak.
        self._on_rendered = on_rendered
        self._on_change = on_change
        self._tell_once = tell_once
        self._request: Render | None = None
        self._fatal_voices: set[str] = set()
        self._restarted = False
        self._folder: Path | None = None
        self._worker = Worker(
            "speech", on_message=self._receive, on_start=self._catch_up, on_loss=self._lose
        )

    @property
    def busy(self) -> bool:
        return self._request is not None

    def start(self) -> None:
        try:
            self._folder = Path(tempfile.gettempdir(), f"ninety-nine-{os.urandom(12).hex()}")
        except OSError:
            self.names = ()
            self._tell_once("I cannot speak without a temporary folder. Free some disk space.")
        else:
            self._worker.start()

    def render(self, request: Render) -> None:
        """One at a time, so that after a hush the reply waits for one stale sentence at most."""
        if request.voice in self._fatal_voices:
            request = request._replace(voice="")
        self._request = request
        self._worker.send(request)

    async def close(self) -> None:
        await self._worker.close()
        if self._folder:
            shutil.rmtree(self._folder, ignore_errors=True)

    def _catch_up(self) -> None:
        self._worker.send(self._folder)
        if self._request:
            self.render(self._request)

    def _receive(self, message: object) -> None:
        match message:
            case Voices(names):
                self.names = names
                if not names:
                    self._worker.stop()
                    self._tell_once(remedies.no_voice())
                self._on_change()
            case Rendered():
                self._request = None
                self._worker.failures = 0
                self._on_rendered(message)
                if self._restarted:
                    self._tell_once("My voice stopped for a moment, and I restarted it.")
            case Trouble(text):
                self._tell_once(text)

    def _lose(self) -> None:
        self._restarted = True
        voice = self._request.voice if self._request else ""
        if voice and self._worker.failures >= _FAILURES_BEFORE_DEFAULT_VOICE:
            self._fatal_voices.add(voice)
            self._tell_once(f"The voice {voice} does not work, so I am using another.")
        elif self._worker.failures >= _MOST_FAILURES:
            self.names, self._request = (), None
            self._tell_once("My voice keeps failing. Check the disk space. I will keep trying.")
            self._on_change()
