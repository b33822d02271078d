"""The `backup` command."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path

from voicegame.language.language import load_language
from voicegame.storage.backup.keeper import Backups
from voicegame.storage.settings_file import read_settings
from voicegame.storage.store import Store
from voicegame_models.phrase import Phrase, PhrasedError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")


def run(arguments: argparse.Namespace, home: Path) -> int:
    return report(arguments, home, lambda backups: backups.write(arguments.file))


def report(arguments: argparse.Namespace, home: Path, work: Callable[[Backups], Phrase]) -> int:
    store, failed = Store(home), False
    try:
        outcome = work(Backups(store))
    except PhrasedError as error:
        outcome, failed = error.phrase, True
    language = load_language(arguments.language or read_settings(home)[0].language)
    text = language.render((*store.take_faults(), outcome))
    print(text, file=sys.stderr if failed else sys.stdout)
    return int(failed)
