"""Saves, statistics and progress. A fault is reported once, and never stops the game."""

import errno
import json
import logging
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar, assert_never

from pydantic import TypeAdapter

from voicegame.dialogue import effects
from voicegame.storage.files import exclusively, keep_aside, remove_abandoned, write_atomically
from voicegame.storage.settings_file import Unreadable, write_settings
from voicegame_engine.integrity import check_record
from voicegame_models.stored import Progress, Result, Save, SavedGame, Statistics

MAX_BYTES = 16 * 1024 * 1024
SAVES_LOADED = 20
_KNOWN_VERSION = 1

_log = logging.getLogger(__name__)
_Stored = TypeVar("_Stored")


class Store:
    def __init__(self, home: Path, report: Callable[[str], None]) -> None:
        self.home = home
        self._saves = home / "saves"
        self._report = report
        self._reported: set[str] = set()

    def saves(self) -> list[Save]:
        """Newest first."""
        remove_abandoned(self.home)
        remove_abandoned(self._saves)
        dated = []
        with suppress(OSError):
            for path in self._saves.glob("*.json"):
                with suppress(OSError):
                    dated.append((path.stat().st_mtime_ns, path))
        newest = [path for _, path in sorted(dated, reverse=True)[:SAVES_LOADED]]
        return [save for path in newest if (save := self._read(path, "A saved game", _parse_save))]

    def results(self, to_rewrite: bool = False) -> list[Result]:
        path = self.home / "statistics.json"
        stored = self._read(path, "The statistics file", Statistics.model_validate_json, to_rewrite)
        return list(stored.results) if stored else []

    def progress(self, to_rewrite: bool = False) -> Progress:
        path = self.home / "progress.json"
        stored = self._read(path, "The progress file", Progress.model_validate_json, to_rewrite)
        return stored or Progress()

    def apply(self, effect: effects.Storing) -> bool:
        """Returns whether it reached the disk."""
        try:
            self._apply(effect)
            return True
        except Unreadable as error:
            self._tell_once(f"The settings file {error}, so changes last only until you quit.")
        except OSError as error:
            _log.warning("Could not store %s: %s", type(effect).__name__, error)
            full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
            cause = "The disk is full" if full else "The game's folder cannot be written to"
            self._tell_once(f"{cause}, so nothing is being saved. You can play on.")
        return False

    def _apply(self, effect: effects.Storing) -> None:
        match effect:
            case effects.StoreSave(save):
                write_atomically(self._saves / f"{save.id}.json", save.model_dump_json().encode())
            case effects.DropSave(game_id):
                (self._saves / f"{game_id}.json").unlink(missing_ok=True)
            case effects.StoreSettings(changes):
                write_settings(self.home, changes)
            case effects.StoreResult(game_id, result):
                with exclusively(self.home):
                    results = [
                        other for other in self.results(to_rewrite=True) if other.id != game_id
                    ]
                    stored = Statistics(results=(*results, *([result] if result else [])))
                    self._write("statistics.json", stored)
            case effects.StoreProgress(changes):
                with exclusively(self.home):
                    progress = self.progress(to_rewrite=True)
                    self._write("progress.json", progress.model_copy(update=changes))
            case _:
                assert_never(effect)

    def _write(self, name: str, stored: Statistics | Progress) -> None:
        write_atomically(self.home / name, stored.model_dump_json().encode())

    def _read(
        self, path: Path, what: str, parse: Callable[[bytes], _Stored], to_rewrite: bool = False
    ) -> _Stored | None:
        try:
            with path.open("rb") as file:
                raw = file.read(MAX_BYTES)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError:
            if to_rewrite:
                raise  # What could not be read must not be replaced.
            self._tell_once(f"{what} cannot be opened. Check the permissions of the game's folder.")
            return None
        try:
            return parse(raw.removeprefix(b"\xef\xbb\xbf"))
        except ValueError as error:
            _log.warning("Could not read %s: %s", path, error)
        fault = "is from a newer version of the game" if _is_newer(raw) else "is damaged"
        try:
            keep_aside(path)
            self._tell_once(f"{what} {fault}. I have kept it aside, and will go on without it.")
        except OSError:
            if to_rewrite:
                raise
            self._tell_once(f"{what} {fault}. I will go on without it.")
        return None

    def _tell_once(self, text: str) -> None:
        if text not in self._reported:
            self._reported.add(text)
            self._report(text)


def _parse_save(raw: bytes) -> Save:
    save: Save = TypeAdapter(Save).validate_json(raw)
    if isinstance(save, SavedGame):
        check_record(save.record)
    return save


def _is_newer(raw: bytes) -> bool:
    try:
        return bool(json.loads(raw)["version"] > _KNOWN_VERSION)
    except (ValueError, TypeError, KeyError, RecursionError):
        return False
