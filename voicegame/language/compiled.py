"""Keeps what is slow to work out from a language's files beside them, as Python does its .pyc."""

import hashlib
import logging
import os
import pickle
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path
from typing import Any, TypeVar, cast

from voicegame_models.settings import declarations

_Part = TypeVar("_Part")
_log = logging.getLogger(__name__)
_PROTOCOL = 5  # Fixed, since a site is built by one Python and run by another.
_SOURCES = ("words.yaml", "commands/*.yaml", "messages/settings.ftl")


class Compiled:
    def __init__(self, folder: Path, sources: Path) -> None:
        self._folder, self._sources = folder, sources
        self._parts: dict[str, Any] = {}
        self._locks: dict[str, threading.Lock] = {}

    def part(self, name: str, make: Callable[[], _Part]) -> _Part:
        """Made anew only if the files that it was made from have changed."""
        with self._locks.setdefault(name, threading.Lock()):
            if name not in self._parts:
                path = self._folder / "compiled" / f"{name}.pickle"
                self._parts[name] = self._read(path) or self._write(path, make())
            return cast(_Part, self._parts[name])

    def _read(self, path: Path) -> Any:
        try:
            with path.open("rb") as file:
                made_from = pickle.load(file)
                # A build may leave out the source, and is then taken at its word.
                is_current = not _code() or made_from == (self._data, _code())
                return pickle.load(file) if is_current else None
        except FileNotFoundError:
            return None
        except Exception:  # A damaged pickle can raise anything.
            _log.warning("%s is damaged, and is made again", path)
            return None

    def _write(self, path: Path, part: _Part) -> _Part:
        draft = path.with_suffix(f".{os.getpid()}")
        with suppress(OSError):  # Where nothing can be written, each run works it out.
            path.parent.mkdir(exist_ok=True)
            try:
                with draft.open("wb") as file:
                    pickle.dump((self._data, _code()), file, _PROTOCOL)
                    pickle.dump(part, file, _PROTOCOL)
                draft.replace(path)
            finally:
                draft.unlink(missing_ok=True)
        return part

    @cached_property
    def _data(self) -> tuple[str, ...]:
        own = (path for pattern in _SOURCES for path in self._sources.glob(pattern))
        return _digest({*own, *self._folder.parent.glob("*/names.txt")}), *declarations()


@cache
def _code() -> str:
    sources = list(Path(__file__).parent.rglob("*.py"))
    return _digest(sources) if sources else ""


def _digest(paths: Iterable[Path]) -> str:
    in_order = sorted(paths, key=lambda path: path.parts)
    return hashlib.sha256(b"\0".join(path.read_bytes() for path in in_order)).hexdigest()
