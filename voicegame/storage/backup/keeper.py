"""Makes and restores backups, for the command line and for the dialogue."""

import errno
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from itertools import count
from pathlib import Path
from typing import Any

from voicegame.dialogue import effects
from voicegame.dialogue.inputs import BackupMade, BackupsFound, Input, Restored, Tell
from voicegame.storage.backup.format import MARK, read_backup
from voicegame.storage.backup.merging import Added, add, gather
from voicegame.storage.files import write_atomically
from voicegame.storage.store import Store
from voicegame_models.capability import Capability
from voicegame_models.phrase import Phrase, PhrasedError
from voicegame_models.settings import Settings, declarations
from voicegame_models.text import plain

MAX_MEGABYTES = 32
_MOST_OFFERED = 5


class Backups:
    def __init__(self, store: Store, capabilities: Capability = Capability.DESKTOP) -> None:
        self._store, self._capabilities = store, capabilities

    def write(self, path: Path) -> Phrase:
        """Raises `PhrasedError`. Only an earlier backup is ever written over."""
        folder = plain(str(path.absolute().parent))
        try:
            if path.exists() and MARK.encode() not in (start := _start_of(path)) and start:
                raise PhrasedError(Phrase("backup-in-the-way", file=_spoken(path.name)))
            write_atomically(path, gather(self._store).model_dump_json().encode())
        except OSError as error:
            raise PhrasedError(Phrase("backup-unwritten", full=_is_full(error))) from error
        return Phrase("backup-written", file=_spoken(path.name), folder=folder)

    def restore(self, path: Path, suits: Callable[[str, Any], bool] = lambda *_: True) -> Added:
        """Raises `PhrasedError`."""
        name, most = _spoken(path.name), MAX_MEGABYTES * 1_000_000
        try:
            content = _start_of(path, most + 1)
        except OSError as error:
            missing = isinstance(error, FileNotFoundError)
            raise PhrasedError(Phrase("backup-unreadable", file=name, missing=missing)) from error
        if len(content) > most:
            raise PhrasedError(Phrase("backup-large", file=name, megabytes=MAX_MEGABYTES))
        return self._add(name, content, suits)

    def answer(self, request: effects.BackupRequest) -> Input:
        try:
            return self._answer(request)
        except PhrasedError as error:
            return Tell(error.phrase)

    def _answer(self, request: effects.BackupRequest) -> Input:
        match request:
            case effects.MakeBackup() if Capability.PAGE in self._capabilities:
                return BackupMade(_name(1), gather(self._store).model_dump_json())
            case effects.MakeBackup():
                paths = (_usual_folders()[0] / _name(number) for number in count(1))
                return Tell(self.write(next(path for path in paths if not path.exists())))
            case effects.FindBackups():
                return BackupsFound(_newest())
            case effects.RestoreBackup(source, bytes(content)):
                added = self._add(_spoken(source), content, self._is_safe_at_once)
            case effects.RestoreBackup(source):
                added = self.restore(Path(source), self._is_safe_at_once)
        return Restored(self._store.remembered(Settings()), added.settings, added.report)

    def _add(self, name: str, content: bytes, suits: Callable[[str, Any], bool]) -> Added:
        if not self._store.has_room_for(len(content)):
            raise PhrasedError(Phrase("backup-no-room", file=name))
        backup = read_backup(name, content)
        try:
            return add(self._store, backup, suits)
        except OSError as error:
            raise PhrasedError(Phrase("backup-stopped", full=_is_full(error))) from error

    def _is_safe_at_once(self, name: str, value: Any) -> bool:
        """In a running game, nothing is taken that could cut the player off."""
        declared = declarations()[name]
        risky = declared.about.trial and declared.about.trial.when(value)
        return declared.needs(value) in self._capabilities and not risky


def _name(number: int) -> str:
    return f"{MARK} {date.today()}{f' ({number})' if number > 1 else ''}.json"


def _usual_folders() -> list[Path]:
    from platformdirs import user_desktop_path, user_documents_path, user_downloads_path

    return [user_documents_path(), user_downloads_path(), user_desktop_path()]


def _newest() -> tuple[Path, ...]:
    dated = set()
    for folder in _usual_folders():
        with suppress(OSError):
            dated |= {(path.stat().st_mtime, path) for path in folder.glob(f"{MARK}*")}
    return tuple(path for _, path in sorted(dated, reverse=True)[:_MOST_OFFERED])


def _start_of(path: Path, size: int = 200) -> bytes:
    with path.open("rb") as file:
        return file.read(size)


def _spoken(name: str) -> str:
    return plain(name)[:80]


def _is_full(error: OSError) -> bool:
    return error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
