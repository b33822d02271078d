"""What every command that plays has in common."""

import argparse
from pathlib import Path

from voicegame.cli.options import UsageError
from voicegame.dialogue.openings import Opening
from voicegame.terminal.loading import loading
from voicegame_models.phrase import Phrase


def start(arguments: argparse.Namespace, home: Path, opening: Opening) -> int:
    with loading():
        from voicegame.storage.record import open_record
        from voicegame.terminal.launch import Launch
        from voicegame.terminal.start import play
        from voicegame_audio.catalogue.installed import InstalledModels

    try:
        record = open_record(arguments.record) if arguments.record else None
    except OSError as error:
        fault = f"cannot write the record to {arguments.record}: {error.strerror}"
        raise UsageError(fault) from None
    chosen = {"output": arguments.output, "language": arguments.language}
    launch = Launch(
        home,
        opening,
        InstalledModels(home, arguments.model),
        _make_launcher,
        listen=not arguments.no_mic,
        recognizer=arguments.recognizer,
        record=record,
        settings={name: value for name, value in chosen.items() if value},
    )
    return play(launch)


def _make_launcher() -> Phrase:
    from voicegame.cli.launcher import create

    return create()
