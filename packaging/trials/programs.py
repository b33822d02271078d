"""How to start the program on trial."""

import os
from contextlib import suppress
from pathlib import Path

import psutil

from tests.support.program import InTerminal, Running
from windows.pythons import WORK
from windows.wine import Wine, windows_path


class Program:
    speaks = True

    def __init__(self, path):
        self.path = path

    @property
    def start_menu(self):
        return Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs")

    def name_of(self, path):
        return str(path)

    def processes(self):
        running = psutil.process_iter(["cmdline"])
        return [each for each in running if self.name_of(self.path) in (each.info["cmdline"] or ())]

    def start(self, home, *arguments, console=False, card=None, **extra):
        """With no home, the game uses its usual folder."""
        words = [self.name_of(each) if isinstance(each, Path) else str(each) for each in arguments]
        # With no PYTHONPATH, the checkout cannot stand in for the program.
        env = {"PYTHONPATH": "", "NINETY_NINE_HOME": self.name_of(home) if home else ""}
        if card is None:  # Then it must not speak on a real one.
            env |= {"PULSE_SERVER": "unix:/nonexistent", "ALSA_CONFIG_PATH": os.devnull}
        command, settings = self._launch()
        kind = InTerminal if console else Running
        return kind(home, start=[*command, *words], card=card, **env | settings | extra)

    def kill(self, game):
        game.process.kill()
        game.process.wait()

    def _launch(self):
        return [self.path], {}


class UnderWine(Program):
    """In a prefix that has no Python and no Visual C++ runtime."""

    speaks = False  # Wine has no system voice.

    def __enter__(self):
        self._wine = Wine(WORK / "player-prefix")
        self._wine.prepare()
        self._wine.keep_running()
        return self

    def __exit__(self, *_):
        self._wine.shut_down()

    @property
    def start_menu(self):
        (roaming,) = self._wine.prefix.glob("drive_c/users/*/AppData/Roaming")
        return roaming / "Microsoft/Windows/Start Menu/Programs"

    def name_of(self, path):
        return windows_path(path)

    def kill(self, game):
        """Under Wine, a child that was just being made never starts, and holds the pipes open."""
        super().kill(game)
        for process in self.processes():
            with suppress(psutil.Error):
                if not any("python3" in part.path for part in process.memory_maps()):
                    process.kill()

    def _launch(self):
        return [self._wine.program, self.path], self._wine.settings
