"""The `puzzle` command."""

import argparse
from pathlib import Path

from voicegame.cli import options, playing
from voicegame.dialogue import openings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_playing(parser)
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same puzzle")


def run(arguments: argparse.Namespace, home: Path) -> int:
    return playing.start(arguments, home, openings.Puzzle(arguments.seed))
