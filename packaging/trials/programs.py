"""How to start the program on trial."""

import sys
from pathlib import Path

from tests.support.program import Running
from windows.pythons import WORK
from windows.wine import Wine, windows_path


class Program:
    speaks = True

    def __init__(self, path):
        self.path = path

    def start(self, home, *arguments, **options):
        # With no PYTHONPATH, the checkout cannot stand in for the program.
        command = [self.path, *map(str, arguments)]
        utf8 = {"PYTHONIOENCODING": "utf-8"} if sys.platform == "win32" else {}
        return Running(home, start=command, PYTHONPATH="", **utf8, **options)


class UnderWine(Program):
    """In a prefix that has no Python and no Visual C++ runtime."""

    speaks = False  # Wine has no system voice.

    def __enter__(self):
        self.wine = Wine(WORK / "player-prefix")
        self.wine.prepare()
        self.wine.keep_running()
        return self

    def __exit__(self, *_):
        self.wine.shut_down()

    def start(self, home, *arguments, card=None, **extra):
        """With no home, the game uses its usual folder."""
        words = [windows_path(each) if isinstance(each, Path) else str(each) for each in arguments]
        env = self.wine.settings | {"NINETY_NINE_HOME": windows_path(home) if home else ""}
        # No trial may speak on a real sound card.
        env |= (
            {} if card else {"PULSE_SERVER": "unix:/nonexistent", "ALSA_CONFIG_PATH": "/dev/null"}
        )
        command = [self.wine.program, self.path, *words]
        return Running(home, start=command, card=card, **env | extra)
