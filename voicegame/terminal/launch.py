"""Starts a session of play, getting the voice going before anything else is loaded."""

import asyncio
import signal
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

from voicegame.storage.settings_file import read_settings
from voicegame_audio.catalogue.install import installed_model
from voicegame_audio.system import RecognizerKind, Report, SoundSystem
from voicegame_models.settings import Output, Settings

if TYPE_CHECKING:
    from voicegame.dialogue.session import Session

STOP_SIGNALS = tuple(
    getattr(signal, name)
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
    if hasattr(signal, name)
)


@dataclass(frozen=True)
class Launch:
    home: Path
    opening: "Callable[[Session], None]"
    listen: bool = True
    recognizer: RecognizerKind = "auto"
    model: Path | None = None
    record: TextIO | None = None
    output: Output | None = None  # For this run only.

    def sound_system(self, settings: Settings, notify: Callable[[Report], None]) -> SoundSystem:
        sound = SoundSystem(
            settings.sound,
            notify,
            speak=settings.output != "text",  # A screen reader may be missing, or may quit.
            listen=self.listen,
            recognizer=self.recognizer,
            model=self.model or installed_model(self.home),
        )
        sound.start()
        return sound


def play(launch: Launch) -> int:
    return asyncio.run(_play(launch))


async def _play(launch: Launch) -> int:
    settings, faults = read_settings(launch.home)
    settings = settings.changed(output=launch.output or settings.output)
    # Nothing is reported before the first await, and by then the app exists.
    sound = launch.sound_system(settings, lambda report: app.deliver(report))
    try:
        from voicegame.terminal.app import App

        app = App(launch, settings, sound)
    except BaseException:
        await sound.close()
        raise
    return await app.run(faults)
