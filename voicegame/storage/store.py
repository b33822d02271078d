"""One player's folder. A fault is reported once, and never stops the game."""

import errno
import logging
from contextlib import suppress
from pathlib import Path
from typing import assert_never

from voicegame.dialogue import effects
from voicegame.dialogue.memory import Remembered
from voicegame.storage.documents import read_document
from voicegame.storage.files import exclusively, remove_abandoned, write_atomically
from voicegame.storage.saves import SaveFolder
from voicegame.storage.setting_dates import chosen_now, note_chosen
from voicegame.storage.settings_file import write_settings
from voicegame_engine.integrity import check_record
from voicegame_models.phrase import Phrase, PhrasedError
from voicegame_models.practice import Practice
from voicegame_models.settings import Settings
from voicegame_models.sound import MissingModel
from voicegame_models.stored import Progress, Result, Save, SavedGame, Statistics

_STATISTICS, _PROGRESS, _PRACTICE = "statistics.json", "progress.json", "practice.json"

_log = logging.getLogger(__name__)


class Store:
    """Makes its folder at the first write. It is `shared` if another copy may be using it."""

    def __init__(self, home: Path, shared: bool = True) -> None:
        self.home = home
        self._saves = SaveFolder(home, self._report, shared)
        self._faults: list[Phrase] = []
        self._faults_taken = 0

    def remembered(self, settings: Settings, missing: tuple[MissingModel, ...] = ()) -> Remembered:
        progress, saves, results = self.progress(), self.saves(), self.results()
        unreadable, practice = self._saves.unreadable, self.practice()
        return Remembered(settings, progress, saves, results, missing, unreadable, practice)

    def take_faults(self) -> list[Phrase]:
        """Those that the player has not yet been told of."""
        news, self._faults_taken = self._faults[self._faults_taken :], len(self._faults)
        return news

    def saves(self) -> list[Save]:
        """Newest first. A game with a result is over, even if a kill has left its save behind."""
        remove_abandoned(self.home)
        finished = {result.id for result in self.results()}
        saves = self._saves.newest()
        return [save for save in saves if save.kind == "online" or save.id not in finished]

    def results(self) -> list[Result]:
        with suppress(OSError):
            return self._results()
        return []

    def progress(self) -> Progress:
        with suppress(OSError):
            return self._progress()
        return Progress()

    def practice(self) -> Practice:
        with suppress(OSError):
            return self._practice()
        return Practice()

    def apply(self, effect: effects.Storing) -> bool:
        """Returns whether it reached the disk."""
        try:
            self._apply(effect)
            return True
        except PhrasedError as error:
            self._report(Phrase("storage-settings-unkept", cause=error.phrase))
        except OSError as error:
            _log.warning("Could not store %s: %s", type(effect).__name__, error)
            full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
            self._report(Phrase("storage-not-saving", full=full))
        return False

    def has_room_for(self, size: int) -> bool:
        return True

    def add_save(self, save: SavedGame) -> None:
        """From a backup, as `merge` is. Both raise `OSError`."""
        self._saves.add(save)

    def merge(self, statistics: Statistics, progress: Progress, practice: Practice) -> None:
        with exclusively(self.home):
            self._write(_STATISTICS, Statistics(results=tuple(self._results())).merged(statistics))
            self._write(_PROGRESS, self._progress().merged(progress))
            self._write(_PRACTICE, self._practice().merged(practice))

    def _apply(self, effect: effects.Storing) -> None:
        match effect:
            case effects.StoreSave(save):
                self._saves.store(save)
            case effects.DropSave(game_id):
                self._saves.drop(game_id)
            case effects.StoreSettings(changes):
                write_settings(self.home, changes)
                note_chosen(self.home, chosen_now(changes))
            case effects.StoreResult(game_id, result):
                game_id = self._saves.stored_id(game_id)
                with exclusively(self.home):
                    results = [other for other in self._results() if other.id != game_id]
                    results += [result.model_copy(update={"id": game_id})] if result else []
                    self._write(_STATISTICS, Statistics(results=tuple(results)))
            case effects.ClearStatistics():
                with exclusively(self.home):
                    self._write(
                        _STATISTICS, Statistics(results=tuple(self._results())).all_cleared()
                    )
            case effects.StoreProgress(changes):
                with exclusively(self.home):
                    self._write(_PROGRESS, self._progress().model_copy(update=changes))
            case effects.StorePractice(news):
                with exclusively(self.home):
                    self._write(_PRACTICE, self._practice().with_news(news))
            case _:
                assert_never(effect)

    def _results(self) -> list[Result]:
        parse = Statistics.model_validate_json
        stored = read_document(self.home / _STATISTICS, "statistics", parse, self._report)
        return list(stored.results) if stored else []

    def _progress(self) -> Progress:
        parse = Progress.model_validate_json
        return read_document(self.home / _PROGRESS, "progress", parse, self._report) or Progress()

    def _practice(self) -> Practice:
        return (
            read_document(self.home / _PRACTICE, "practice", _checked, self._report) or Practice()
        )

    def _write(self, name: str, stored: Statistics | Progress | Practice) -> None:
        write_atomically(self.home / name, stored.model_dump_json().encode())

    def _report(self, fault: Phrase) -> None:
        if fault not in self._faults:
            self._faults.append(fault)


def _checked(raw: bytes) -> Practice:
    practice = Practice.model_validate_json(raw)
    for game in practice.games:
        if game.record:
            check_record(game.record)
    return practice
