"""The `doctor` command: the sound check, on its own."""

import argparse
import asyncio
from pathlib import Path

from voicegame.cli import options
from voicegame.storage import LOG_NAME
from voicegame.storage.settings_file import read_settings
from voicegame.terminal.checkup import check_sound
from voicegame.terminal.transcript import has_keyboard
from voicegame_audio.catalogue.installed import InstalledModels


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_playing(parser)


def run(arguments: argparse.Namespace, home: Path) -> int:
    stored = read_settings(home)[0]
    settings = stored.changed(
        output=arguments.output or stored.output, language=arguments.language or stored.language
    )
    checks = check_sound(
        settings,
        InstalledModels(home, arguments.model),
        arguments.recognizer,
        home / LOG_NAME,
        lambda line: print(line, flush=True),
        interactive=has_keyboard(),  # Without a terminal there is nobody to speak the commands.
        listen=not arguments.no_mic,
    )
    return 0 if asyncio.run(checks) else 1
