"""The `host` command: opens an online table."""

import argparse
from pathlib import Path

from voicegame.cli import options, playing
from voicegame.dialogue import openings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_playing(parser)
    options.add_online(parser)
    options.add_tokens(parser)
    options.add_rules(parser)


def run(arguments: argparse.Namespace, home: Path) -> int:
    rules = options.rules_source(arguments, home)

    opening = openings.Host(arguments.server, arguments.name, arguments.tokens, rules)
    return playing.start(arguments, home, opening)
