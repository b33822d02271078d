"""The commands. Each has a module of its name, which is loaded only when it is chosen."""

import argparse
from importlib import import_module
from pathlib import Path
from typing import Any, Protocol, cast

from voicegame.cli.options import SHARED_DEFAULTS, UsageError, add_playing

TOOLS = {
    "play": "start a game against bots at once",
    "resume": "go on with the latest unfinished game",
    "daily": "play the deal of the day",
    "puzzle": "solve a position with one best move",
    "tutorial": "learn by playing",
    "host": "open an online table",
    "join": "take a seat at an online table",
    "backup": "put your settings, games, statistics and rules files in one file",
    "restore": "add what a backup holds to what is here",
    "doctor": "check the voice, speakers, microphone, echo and model",
    "model": "list and install speech models",
    "launcher": "put the game in the system's menu and on the desktop",
    "serve": "run a server for online tables",
    "web": "play in a browser or on a phone: the server, with a page",
    "arena": "play bots against each other",
    "hear": "show what the game makes of recordings",
}


class Tool(Protocol):
    def add_arguments(self, parser: argparse.ArgumentParser) -> None: ...

    def run(self, arguments: argparse.Namespace, home: Path) -> int:
        """Returns the exit status, or raises `UsageError`."""


def load_tool(name: str) -> Tool:
    return cast(Tool, import_module(f"voicegame.cli.{name}"))


def run_tool(parser: argparse.ArgumentParser, arguments: argparse.Namespace, home: Path) -> int:
    arguments = argparse.Namespace(**SHARED_DEFAULTS | vars(arguments))
    try:
        return load_tool(arguments.command or "menu").run(arguments, home)
    except UsageError as error:
        parser.error(str(error))


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="ninety-nine",
        description="Ninety-Nine, played by voice. With no command, the spoken menu opens.",
    )
    add_playing(parser)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", parser_class=_ToolParser)
    for name, purpose in TOOLS.items():
        commands.add_parser(name, help=purpose, description=purpose).tool = name
    return parser


class _ToolParser(argparse.ArgumentParser):
    """Asks its tool for the arguments only when it has been chosen."""

    tool = ""

    def parse_known_args(self, *args: Any, **kwargs: Any) -> Any:
        if name := self.tool:
            self.tool = ""
            load_tool(name).add_arguments(self)
        return super().parse_known_args(*args, **kwargs)
