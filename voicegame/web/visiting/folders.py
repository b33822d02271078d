"""What is stored for visitors: a folder each, like a player's own, named by a hash of a secret."""

import hashlib
import os
import shutil
import time
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from voicegame.dialogue.effects import StoreResult, StoreSave, Storing
from voicegame.dialogue.scene import Place
from voicegame.storage.files import write_atomically
from voicegame.storage.saves import SAVES_LOADED
from voicegame.storage.store import Store
from voicegame.web.limits import VisitorLimits
from voicegame_models.base import Frozen
from voicegame_models.phrase import Phrase

_DAY_SECONDS = 24 * 3600


class _Bookmark(Frozen):
    version: int = 1
    place: Place


class VisitorStore(Store):
    """Keeps within the visitor's allowance, and remembers where they were."""

    def __init__(self, folder: Path, most_bytes: int) -> None:
        super().__init__(folder, shared=False)  # A second tab takes over the same visit.
        self._most_bytes = most_bytes
        self._bookmark = folder / "place.json"
        self._place: Place | None = None
        self._game = ""

    def apply(self, effect: Storing) -> bool:
        # Only a new game or a result adds much, so the folder is not measured at every play.
        new_game = isinstance(effect, StoreSave) and effect.save.id != self._game
        if (new_game or isinstance(effect, StoreResult)) and not self._has_room():
            self._report(Phrase("web-storage-full"))
            return False
        stored = super().apply(effect)
        if new_game and isinstance(effect, StoreSave):
            self._game = effect.save.id
            self._forget_oldest_games()
        return stored

    def last_place(self) -> Place:
        try:
            self._place = _Bookmark.model_validate_json(self._bookmark.read_bytes()).place
        except (OSError, ValueError):
            return Place.NOWHERE
        return self._place

    def mark_place(self, place: Place) -> None:
        if place is not self._place:
            self._place = place
            with suppress(OSError):  # The game's own writes will report it.
                write_atomically(self._bookmark, _Bookmark(place=place).model_dump_json().encode())

    def _forget_oldest_games(self) -> None:
        """Those that the game would never offer."""
        with suppress(OSError):
            paths = sorted((self.home / "saves").glob("*.json"), key=os.path.getmtime)
            for path in paths[:-SAVES_LOADED]:
                path.unlink()

    def _has_room(self) -> bool:
        with suppress(OSError):
            return sum(path.stat().st_size for path in self.home.rglob("*.*")) < self._most_bytes
        return True


def folder_name(secret: str) -> str:
    """A copy of the server's disk gives nobody the way in."""
    return hashlib.sha256(secret.encode()).hexdigest()[:32]


class VisitorFolders:
    def __init__(self, root: Path, limits: VisitorLimits) -> None:
        self._root, self._limits = root, limits
        self._names: set[str] = set()
        with suppress(OSError):
            self._names = {folder.name for folder in root.iterdir()}

    def knows(self, name: str) -> bool:
        return name in self._names

    @property
    def full(self) -> bool:
        return len(self._names) >= self._limits.stored_visitors

    def store_for(self, name: str) -> VisitorStore:
        self._names.add(name)
        return VisitorStore(self._root / name, 1000 * self._limits.visitor_kilobytes)

    def sweep(self, present: Collection[str]) -> None:
        """Blocks. Every write replaces a file, which dates the folder that it is in."""
        oldest = time.time() - self._limits.visitor_days * _DAY_SECONDS
        for name in list(self._names):
            folder = self._root / name
            with suppress(OSError):
                dates = [
                    path.stat().st_mtime for path in (folder, folder / "saves") if path.exists()
                ]
                if name not in present and max(dates, default=0) < oldest:
                    self._names.discard(name)
                    shutil.rmtree(folder)
