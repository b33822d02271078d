"""The `host` command: opens an online table."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from voicegame.cli import options, playing

if TYPE_CHECKING:
    from voicegame.dialogue.session import Session


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_playing(parser)
    options.add_online(parser)
    options.add_tokens(parser)
    options.add_rules(parser)


def run(arguments: argparse.Namespace, home: Path) -> int:
    rules = options.rules_source(arguments, home)

    def opening(session: "Session") -> None:
        from voicegame.dialogue.scenes import openings

        openings.host(session, arguments.server, arguments.name, arguments.tokens, rules)

    return playing.start(arguments, home, opening)
