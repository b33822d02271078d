"""The `tutorial` command."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from voicegame.cli import options, playing

if TYPE_CHECKING:
    from voicegame.dialogue.session import Session


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_playing(parser)
    parser.add_argument("lesson", nargs="?", default="", help="a lesson's number or name")


def run(arguments: argparse.Namespace, home: Path) -> int:
    def opening(session: "Session") -> None:
        from voicegame.dialogue.scenes import openings

        openings.tutorial(session, arguments.lesson)

    return playing.start(arguments, home, opening)
