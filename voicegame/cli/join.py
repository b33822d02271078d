"""The `join` command: takes a seat at an online table."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from voicegame.cli import options, playing

if TYPE_CHECKING:
    from voicegame.dialogue.session import Session


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_playing(parser)
    options.add_online(parser)
    parser.add_argument("code", nargs="+", metavar="CODE", help="the words of the table code")


def run(arguments: argparse.Namespace, home: Path) -> int:
    def opening(session: "Session") -> None:
        from voicegame.dialogue.scenes import openings

        openings.join(session, arguments.server, arguments.name, " ".join(arguments.code))

    return playing.start(arguments, home, opening)
