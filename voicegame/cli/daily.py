"""The `daily` command: the deal of the day."""

import argparse
from datetime import date
from pathlib import Path

from voicegame.cli import options, playing
from voicegame.dialogue import openings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_playing(parser)
    parser.add_argument("--date", type=_day, metavar="YYYY-MM-DD", help="the deal of another day")


def run(arguments: argparse.Namespace, home: Path) -> int:
    return playing.start(arguments, home, openings.Daily(arguments.date))


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a date such as 2027-03-01") from None
