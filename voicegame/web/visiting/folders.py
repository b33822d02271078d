"""What is stored for visitors: a folder each, like a player's own, named by a hash of a secret."""

import hashlib
import shutil
import time
from contextlib import suppress
from pathlib import Path

from voicegame.dialogue.effects import StoreResult, StoreSave, Storing
from voicegame.page.store import BOOKMARK, PageStore
from voicegame.web.limits import VisitorLimits
from voicegame_models.phrase import Phrase

_DAY_SECONDS = 24 * 3600
_SAFE_DAYS = 90  # However many newcomers arrive, they push out nobody who has played since.


class VisitorStore(PageStore):
    """Keeps within the visitor's allowance."""

    def __init__(self, folder: Path, most_bytes: int) -> None:
        super().__init__(folder)
        self.lasting = True
        self._most_bytes = most_bytes

    def apply(self, effect: Storing) -> bool:
        # Only a new game or a result adds much, so the folder is not measured at every play.
        new_game = isinstance(effect, StoreSave) and effect.save.id != self._game
        if (new_game or isinstance(effect, StoreResult)) and not self.has_room_for(0):
            self._report(Phrase("visitor-room-full"))
            self._game = ""
            return False
        return super().apply(effect) and self.lasting

    def forgotten_by_browser(self) -> None:
        """What is stored still serves this visit and a backup, but nobody can come back to it."""
        self.lasting = False
        self._report(Phrase("visitor-not-kept"))

    def has_room_for(self, size: int) -> bool:
        with suppress(OSError):
            used = sum(path.stat().st_size for path in self.home.rglob("*.*"))
            return used + size < self._most_bytes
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

    def expired(self) -> list[str]:
        """Blocks, as the next two do."""
        days = self._limits.visitor_days
        return [name for name in list(self._names) if days and self._idle_days(name) > days]

    def dispensable(self) -> list[str]:
        """Those who only pressed Start, and then those long gone. The longest idle go first."""
        ranked = sorted(
            (self._holds_something(name), -self._idle_days(name), name)
            for name in list(self._names)
        )
        return [name for holds, idle, name in ranked if not holds or -idle > _SAFE_DAYS]

    def delete(self, name: str) -> None:
        shutil.rmtree(self._root / name, ignore_errors=True)

    def forget(self, name: str) -> None:
        self._names.discard(name)

    def _holds_something(self, name: str) -> bool:
        try:
            return any(path.name != BOOKMARK for path in (self._root / name).iterdir())
        except OSError as error:
            return not isinstance(error, FileNotFoundError)

    def _idle_days(self, name: str) -> float:
        """Every write replaces a file, which dates the folder that it is in."""
        dates = []
        for path in (self._root / name, self._root / name / "saves"):
            with suppress(OSError):
                dates.append(path.stat().st_mtime)
        return (time.time() - max(dates, default=time.time())) / _DAY_SECONDS
