"""The folder of saves. A second copy of the game may be playing the same one."""

import os
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter

from voicegame.storage.documents import read_bytes, read_document
from voicegame.storage.files import exclusively, remove_abandoned, write_atomically
from voicegame_engine.integrity import check_record
from voicegame_models.game import GameRecord
from voicegame_models.phrase import Phrase
from voicegame_models.stored import Save, SavedGame


class SaveFolder:
    def __init__(self, home: Path, report: Callable[[Phrase], None], shared: bool) -> None:
        self.unreadable = False  # A save may be there that could not be opened.
        self._home = home
        self._folder = home / "saves"
        self._report = report
        self._shared = shared
        self._seen: dict[str, GameRecord] = {}  # Each game as this copy last read or wrote it.
        self._branches: dict[str, str] = {}  # The new id of a game that two copies both played.

    def stored_id(self, game_id: str) -> str:
        return self._branches.get(game_id, game_id)

    def newest(self) -> list[Save]:
        remove_abandoned(self._folder)
        saves: list[Save] = []
        for path in self._newest_paths():
            try:
                save = read_document(path, "save", _checked, self._report)
            except OSError:
                self.unreadable |= not os.access(path, os.R_OK)
                continue
            saves += [_dated(save, path)] if save else []
        self._seen |= {save.id: save.record for save in saves if isinstance(save, SavedGame)}
        return saves

    def store(self, save: Save) -> None:
        """Never writes over plays that another copy has made."""
        game_id = self.stored_id(save.id)
        if not (self._shared and isinstance(save, SavedGame) and game_id in self._seen):
            self._write(save, game_id)
        elif not self._path(game_id).exists():
            # Another copy has finished it, and under its old id it would count as over.
            self._branches[save.id] = os.urandom(8).hex()
            self._write(save, self._branches[save.id])
        elif save.record == self._seen[game_id]:
            self._renew(save, game_id)
        else:
            with exclusively(self._home):
                if self._played_elsewhere(game_id, save.record):
                    game_id = self._branches[save.id] = os.urandom(8).hex()
                    self._report(Phrase("storage-two-copies"))
                self._write(save, game_id)

    def add(self, save: SavedGame) -> None:
        """It takes its place among the others by when it was played."""
        self._branches.pop(save.id, None)
        self._write(save, save.id)
        if save.played:
            os.utime(self._path(save.id), (min(save.played, datetime.now(UTC)).timestamp(),) * 2)

    def drop(self, game_id: str) -> None:
        game_id = self.stored_id(game_id)
        seen = self._seen.get(game_id)
        if seen is None or not self._played_elsewhere(game_id, seen):
            self._path(game_id).unlink(missing_ok=True)
            self._seen.pop(game_id, None)

    def _renew(self, save: SavedGame, game_id: str) -> None:
        """With no new play to keep, a game that another copy has moved on stays as it is."""
        found = self._on_disk(game_id)
        if found is None:
            self._write(save, game_id)
        elif found.record != save.record:
            self._report(Phrase("storage-overtaken"))
        elif found.assisted == save.assisted:
            self._path(game_id).touch()  # It is now the latest.
        else:
            with exclusively(self._home):
                if self._on_disk(game_id) == found:
                    self._write(save, game_id)

    def _played_elsewhere(self, game_id: str, ours: GameRecord) -> bool:
        found = self._on_disk(game_id)
        if found is None or found.record == self._seen[game_id]:
            return False
        theirs = found.record
        return theirs.start != ours.start or theirs.moves != ours.moves[: len(theirs.moves)]

    def _on_disk(self, game_id: str) -> SavedGame | None:
        with suppress(FileNotFoundError, ValueError):
            return SavedGame.model_validate_json(read_bytes(self._path(game_id)))
        return None

    def _write(self, save: Save, game_id: str) -> None:
        content = save.model_copy(update={"id": game_id}).model_dump_json()
        write_atomically(self._path(game_id), content.encode())
        if isinstance(save, SavedGame):
            self._seen[game_id] = save.record

    def _path(self, game_id: str) -> Path:
        return self._folder / f"{game_id}.json"

    def _newest_paths(self) -> list[Path]:
        dated = []
        try:
            for path in self._folder.iterdir():
                with suppress(FileNotFoundError):  # Another copy has just finished that game.
                    dated += [(path.lstat().st_mtime_ns, path)] if path.suffix == ".json" else []
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError:
            self.unreadable = True
            self._report(Phrase("storage-saves-unreadable"))
        return [path for _, path in sorted(dated, reverse=True)]


def _dated(save: Save, path: Path) -> Save:
    """Saves before version 3 do not say when they were played, but their files do."""
    if isinstance(save, SavedGame) and save.played is None:
        with suppress(OSError):
            written = datetime.fromtimestamp(path.stat().st_mtime, UTC)
            return save.model_copy(update={"played": written})
    return save


@cache
def _adapter() -> TypeAdapter[Save]:
    return TypeAdapter(Save)


def _checked(raw: bytes) -> Save:
    save = _adapter().validate_json(raw)
    if isinstance(save, SavedGame):
        check_record(save.record)
    return save
