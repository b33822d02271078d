"""What every command that plays has in common."""

import argparse
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from voicegame.cli.options import UsageError

if TYPE_CHECKING:
    from voicegame.dialogue.session import Session


def start(
    arguments: argparse.Namespace, home: Path, opening: "Callable[[ModuleType, Session], None]"
) -> int:
    from voicegame.storage.record import open_record
    from voicegame.terminal.launch import Launch, play

    def begin(session: "Session") -> None:
        from voicegame.dialogue.scenes import openings

        opening(openings, session)

    try:
        record = open_record(arguments.record) if arguments.record else None
    except OSError as error:
        fault = f"cannot write the record to {arguments.record}: {error.strerror}"
        raise UsageError(fault) from None
    launch = Launch(
        home,
        begin,
        listen=not arguments.no_mic,
        recognizer=arguments.recognizer,
        model=arguments.model,
        record=record,
        output=arguments.output,
    )
    return play(launch)
