"""The `resume` command: the latest unfinished game."""

import argparse
from pathlib import Path

from voicegame.cli import options, playing
from voicegame.dialogue import openings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_playing(parser)


def run(arguments: argparse.Namespace, home: Path) -> int:
    return playing.start(arguments, home, openings.Resume())
