"""Slow work on this computer, which runs beside the game."""

import asyncio
import importlib
from collections.abc import Callable, Coroutine
from typing import Any

from voicegame.dialogue.effects import BackgroundJob, Download, Run
from voicegame.dialogue.inputs import DownloadEnded, DownloadProgressed, LauncherTried, Tell
from voicegame.language.language import Language
from voicegame.runtime.runtime import Runtime
from voicegame.storage import LOG_NAME
from voicegame.terminal.launch import Launch
from voicegame.terminal.sound import LocalSound
from voicegame_models.phrase import Phrase

_WARM_UP_DELAY = 1.5  # Seconds. The first sound comes first.


class BackgroundJobs:
    def __init__(
        self, launch: Launch, runtime: Runtime, sound: LocalSound, show: Callable[[str], None]
    ) -> None:
        self._launch = launch
        self._runtime = runtime
        self._sound = sound
        self._show = show
        self._tasks: set[asyncio.Task[None]] = set()
        self._sound_check: asyncio.Task[None] | None = None
        self._language: Language | None = None
        self._closed = False

    def start(self, job: BackgroundJob) -> None:
        match job:
            case Download():
                self._spawn(self._download(job))
            case Run.DOCTOR if not self._launch.listen:
                self._runtime.deliver(Tell(Phrase("terminal-microphone-off")))
            case Run.DOCTOR:
                self._runtime.pause()
                self._sound_check = self._spawn(self._check_sound())
                # Not in the task itself, which a key may cancel before it has begun.
                self._sound_check.add_done_callback(self._after_sound_check)
            case Run.LAUNCHER:
                self._spawn(self._make_launcher())

    def warm_up(self, language: Language) -> None:
        """Does nothing for the language that it was last given."""
        if language is not self._language:
            self._spawn(_warm_up(language, 0 if self._language else _WARM_UP_DELAY))
            self._language = language

    def end_sound_check(self) -> bool:
        """Returns whether one was under way."""
        if self._sound_check:
            self._sound_check.cancel()
        return self._sound_check is not None

    async def close(self) -> None:
        self._closed = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _download(self, download: Download) -> None:
        from voicegame.terminal.downloads import fetch_model

        def progress(percent: int) -> None:
            self._runtime.deliver(DownloadProgressed(percent))

        failure = await fetch_model(self._launch.models, download.name, progress)
        self._sound.system.models_changed()
        self._runtime.deliver(DownloadEnded(failure))

    async def _check_sound(self) -> None:
        """The check opens the devices itself, so the game lets go of them first."""
        from voicegame.terminal.checkup import check_sound

        await self._sound.close()
        launch, situation = self._launch, self._runtime.situation
        assert situation
        log = launch.home / LOG_NAME
        await check_sound(situation.settings, launch.models, launch.recognizer, log, self._show)

    def _after_sound_check(self, _: object) -> None:
        if not self._closed:
            self._spawn(self._reopen_sound())

    async def _reopen_sound(self) -> None:
        await self._sound.close()
        self._sound.open()
        self._sound_check = None
        self._runtime.resume()

    async def _make_launcher(self) -> None:
        self._runtime.deliver(LauncherTried(await asyncio.to_thread(self._launch.make_launcher)))

    def _spawn(self, job: Coroutine[Any, Any, None]) -> "asyncio.Task[None]":
        task = asyncio.create_task(job)
        self._tasks.add(task)
        task.add_done_callback(self._ended)
        return task

    def _ended(self, task: "asyncio.Task[None]") -> None:
        self._tasks.discard(task)
        if not task.cancelled():
            task.result()  # A failure goes on to the loop's handler.


async def _warm_up(language: Language, delay: float) -> None:
    """Loads what the first command, save and hint would otherwise have to wait for."""
    await asyncio.sleep(delay)
    for module in ("voicegame.dialogue.handlers", "hassil", "filelock", "numpy"):
        await asyncio.to_thread(importlib.import_module, module)
    await asyncio.to_thread(language.prepare)
