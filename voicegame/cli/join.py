"""The `join` command: takes a seat at an online table."""

import argparse
from pathlib import Path

from voicegame.cli import options, playing
from voicegame.dialogue import openings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_playing(parser)
    options.add_online(parser)
    parser.add_argument("code", nargs="+", metavar="CODE", help="the words of the table code")


def run(arguments: argparse.Namespace, home: Path) -> int:
    opening = openings.Join(" ".join(arguments.code), arguments.server, arguments.name)
    return playing.start(arguments, home, opening)
