"""The `tutorial` command."""

import argparse
from pathlib import Path

from voicegame.cli import options, playing
from voicegame.dialogue import openings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_playing(parser)
    parser.add_argument("lesson", nargs="?", default="", help="a lesson's number or name")


def run(arguments: argparse.Namespace, home: Path) -> int:
    return playing.start(arguments, home, openings.Tutorial(arguments.lesson))
