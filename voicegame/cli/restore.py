"""The `restore` command."""

import argparse
from pathlib import Path

from voicegame.cli import backup

add_arguments = backup.add_arguments


def run(arguments: argparse.Namespace, home: Path) -> int:
    return backup.report(arguments, home, lambda backups: backups.restore(arguments.file).report)
