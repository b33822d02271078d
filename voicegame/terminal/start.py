"""Starts the game in a terminal, getting the voice going before the dialogue is loaded."""

import asyncio

from voicegame.storage.settings_file import read_settings
from voicegame.terminal.launch import Launch
from voicegame.terminal.loading import loading
from voicegame.terminal.process import catching_stop_signals
from voicegame.terminal.sound import LocalSound


def play(launch: Launch) -> int:
    asyncio.run(_play(launch))
    return 0


async def _play(launch: Launch) -> None:
    settings, faults = read_settings(launch.home)
    settings = settings.changed(**launch.settings)
    # Signals and reports arrive only after the first await, and by then the app exists.
    with catching_stop_signals(lambda: app.interrupt()):
        sound = LocalSound(launch, settings, lambda report: app.runtime.deliver(report))
        try:
            with loading():
                from voicegame.terminal.app import TerminalApp

                app = TerminalApp(launch, settings, sound)
            await app.run(faults)
        finally:
            await sound.close()
