"""The `resume` command: the latest unfinished game."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from voicegame.cli import options, playing

if TYPE_CHECKING:
    from voicegame.dialogue.session import Session


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_playing(parser)


def run(arguments: argparse.Namespace, home: Path) -> int:
    def opening(session: "Session") -> None:
        from voicegame.dialogue.scenes import openings

        openings.resume(session)

    return playing.start(arguments, home, opening)
