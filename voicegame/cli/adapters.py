"""The arguments of tools whose modules do not declare their own."""

import argparse
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace

from voicegame.cli import options


def adapted(name: str) -> object:
    module = f"voicegame.cli.{name}"
    if find_spec(module) and hasattr(import_module(module), "add_arguments"):
        return None
    return SimpleNamespace(add_arguments=lambda parser: _add(name, parser), run=_run)


def _add(name: str, parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    if name == "hear":
        options.add_hearing(parser)
        options.add_position(parser, hand_required=True)
        add("files", nargs="+", type=Path, metavar="FILE", help="WAV or FLAC")


def _run(arguments: argparse.Namespace, home: Path) -> int:
    tool = import_module(f"voicegame.cli.{arguments.command}")
    if arguments.command == "hear":
        from voicegame_audio.catalogue.install import installed_model

        model = arguments.model or installed_model(home)
        hand, total = arguments.hand, arguments.total
        return int(tool.run(arguments.files, hand, total, arguments.recognizer, model))
    print(tool.create())
    return 0
