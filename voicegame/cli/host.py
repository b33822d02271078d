"""The `host` command: opens an online table."""

import argparse
from pathlib import Path

from voicegame.cli import options, playing


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_playing(parser)
    options.add_online(parser)
    options.add_tokens(parser)


def run(arguments: argparse.Namespace, home: Path) -> int:
    return playing.start(
        arguments,
        home,
        lambda openings, session: openings.host(
            session, arguments.server, arguments.name, arguments.tokens
        ),
    )
