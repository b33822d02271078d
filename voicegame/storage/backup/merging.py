"""Gathers a backup from a store, and adds one to a store. Nothing newer is overwritten."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from voicegame.storage.backup import format
from voicegame.storage.backup.format import Backup, RulesFile
from voicegame.storage.files import keep_aside, write_atomically
from voicegame.storage.rules_folder import FOLDER
from voicegame.storage.setting_dates import chosen_settings, note_chosen
from voicegame.storage.settings_file import read_settings, write_settings
from voicegame.storage.store import Store
from voicegame_models.game import GameRecord
from voicegame_models.phrase import Phrase
from voicegame_models.settings import Settings
from voicegame_models.stored import SavedGame, Statistics

_NOT_IN_WINDOWS_NAMES = re.compile(r'[<>:"|?*\x00-\x1f]')


class Added(NamedTuple):
    settings: dict[str, Any]
    report: Phrase


def gather(store: Store) -> Backup:
    return Backup(
        format=format.MARK,
        version=format.VERSION,
        settings=chosen_settings(store.home),
        saves=tuple(save for save in store.saves() if isinstance(save, SavedGame)),
        statistics=Statistics(results=tuple(store.results())),
        progress=store.progress(),
        practice=store.practice(),
        rules=_rules_files(store.home),
    )


def add(store: Store, backup: Backup, suits: Callable[[str, Any], bool]) -> Added:
    """Takes only the settings that `suits` allows. After an `OSError` it can be run again."""
    known = len(store.results())
    store.merge(backup.statistics, backup.progress, backup.practice)
    results = len(store.results()) - known
    saves = _add_saves(store, backup.saves)
    rules = sum(_add_rules(store.home, file) for file in backup.rules)
    settings = _add_settings(store.home, backup, suits)
    counts = {"saves": saves, "results": results, "rules": rules, "settings": len(settings)}
    parts = tuple(Phrase("backup-count", what=what, count=n) for what, n in counts.items() if n)
    return Added(settings, Phrase("backup-restored", parts=parts, any=bool(parts)))


def _rules_files(home: Path) -> tuple[RulesFile, ...]:
    files = []
    for path in sorted((home / FOLDER).glob("*.[tT][oOxX]*")):
        with suppress(OSError, ValueError):  # Such a file is no use to the game either.
            with path.open("rb") as file:
                content = file.read(format.MAX_RULES_BYTES + 1)
            files.append(RulesFile(name=path.name, content=content, edited=_edited(path)))
    return tuple(files[: format.MOST_RULES_FILES])


def _add_saves(store: Store, saves: tuple[SavedGame, ...]) -> int:
    """A game that went different ways in two places is kept as two games."""
    finished = {result.id for result in store.results()}
    here = {save.id: save.record for save in store.saves() if isinstance(save, SavedGame)}
    added = 0
    for save in saves:
        ours = here.get(save.id)
        if ours and not (_follows(ours, save.record) or _follows(save.record, ours)):
            other_id = sha256(save.record.model_dump_json().encode()).hexdigest()[:16]
            save, ours = save.model_copy(update={"id": other_id}), here.get(other_id)
        if save.id not in finished and not (ours and _follows(ours, save.record)):
            store.add_save(save)
            added += 1
    return added


def _follows(later: GameRecord, earlier: GameRecord) -> bool:
    return later.start == earlier.start and later.moves[: len(earlier.moves)] == earlier.moves


def _add_rules(home: Path, file: RulesFile) -> bool:
    path = home / FOLDER / _NOT_IN_WINDOWS_NAMES.sub("_", file.name)
    if path.exists():
        if _edited(path) >= file.edited or path.read_bytes() == file.content:
            return False
        keep_aside(path)
    write_atomically(path, file.content)
    os.utime(path, (file.edited.timestamp(),) * 2)
    return True


def _add_settings(home: Path, backup: Backup, suits: Callable[[str, Any], bool]) -> dict[str, Any]:
    ours, now = chosen_settings(home), read_settings(home)[0].model_dump(mode="json")
    changes: dict[str, Any] = {}
    for name, chosen in backup.settings.items():
        if name in now and not (name in ours and ours[name].when >= chosen.when):
            with suppress(ValueError):  # As in the settings file, a bad value falls back alone.
                value = Settings().changed(**{name: chosen.value}).model_dump(mode="json")[name]
                changes |= {name: value} if value != now[name] and suits(name, value) else {}
    if changes:
        write_settings(home, changes)
        note_chosen(home, {name: backup.settings[name] for name in changes})
    return changes


def _edited(path: Path) -> datetime:
    return datetime.fromtimestamp(path.stat().st_mtime, UTC)
