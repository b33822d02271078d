"""Reads the game's own JSON files, and keeps aside any that it cannot use."""

import json
import logging
from collections.abc import Callable
from pathlib import Path
from typing import Literal, TypeVar

from voicegame.storage.files import keep_aside
from voicegame_models.phrase import Phrase

MAX_BYTES = 16 * 1024 * 1024
_KNOWN_VERSIONS = {"save": 3, "statistics": 3, "progress": 1, "practice": 1}

_log = logging.getLogger(__name__)
_Stored = TypeVar("_Stored")


def read_document(
    path: Path,
    what: Literal["save", "statistics", "progress", "practice"],
    parse: Callable[[bytes], _Stored],
    report: Callable[[Phrase], None],
) -> _Stored | None:
    """None if there is no such file now. `OSError`, once reported, if it must not be replaced."""
    try:
        raw = read_bytes(path)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError:
        report(Phrase("storage-closed", what=what))
        raise
    try:
        return parse(raw)
    except ValueError as error:
        _log.warning("Could not read %s: %s", path, error)
    newer = _is_newer(raw, _KNOWN_VERSIONS[what])
    try:
        keep_aside(path)
    except OSError:
        report(Phrase("storage-unusable", what=what, newer=newer, kept=False))
        raise
    report(Phrase("storage-unusable", what=what, newer=newer, kept=True))
    return None


def read_bytes(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MAX_BYTES).removeprefix(b"\xef\xbb\xbf")


def _is_newer(raw: bytes, known: int) -> bool:
    try:
        return bool(json.loads(raw)["version"] > known)
    except (ValueError, TypeError, KeyError, RecursionError):
        return False
