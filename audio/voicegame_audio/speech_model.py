"""Describes a model that the game can fetch. A checksum pins each file, whoever serves it."""

from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path, PurePosixPath
from typing import Literal, NamedTuple


class ModelFile(NamedTuple):
    path: str  # In its repository.
    size: int
    sha256: str

    @property
    def name(self) -> str:
        return PurePosixPath(self.path).name


class SpeechModel(NamedTuple):
    name: str
    engine: str
    library: str  # The module that runs it.
    purpose: Literal["listening", "speaking"]
    licence: str
    languages: tuple[str, ...]  # With none, every language that has no model of its own.
    repository: str
    revision: str
    files: tuple[ModelFile, ...]
    makers_site: str = ""  # It has the same files, and is tried after the hub.
    own_folder: str = ""  # Inside the game's home, if not models/NAME.
    # For a kind that comes as a zip file, and that a player may replace with a model of their
    # own: finds the model inside a folder, or raises `PhrasedError`.
    find_inside: Callable[[Path], Path] | None = None

    @property
    def megabytes(self) -> int:
        return round(sum(file.size for file in self.files) / 1e6)

    @property
    def usable(self) -> bool:
        return find_spec(self.library) is not None
