"""Where the installed models are, and where a new one goes."""

import os
import sys
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

from voicegame_audio.catalogue.models import MODELS, REPLACEABLE
from voicegame_audio.speech_model import SpeechModel
from voicegame_models.sound import MissingModel


class InstalledModels:
    """`chosen` is a model named on the command line. It goes before an installed one."""

    def __init__(self, home: Path, chosen: Path | None = None, *, shared: bool = True) -> None:
        named = os.environ.get("NINETY_NINE_MODELS", "") if shared else ""
        self._home = home
        self._chosen = chosen
        self._shared = Path(named).expanduser().absolute() if named else None

    def place_for(self, name: str, language: str = "") -> Path:
        """`language` is for a player's own model, of a language that the catalogue lacks."""
        name = _folder_name(name, language)
        own = self._at_home(name)  # It is found first, so it is the one to replace.
        return self._shared / name if self._shared and not _is_folder(own) else own

    def find(self, name: str, language: str = "") -> Path | None:
        if name == REPLACEABLE.name and self._chosen:
            return self._chosen
        for place in self._places(_folder_name(name, language)):
            # The second is left alone only if the game was killed in the middle of a swap.
            for folder in (place, set_aside(place)):
                if _is_folder(folder):
                    return folder
        return None

    def for_listening(self, language: str) -> dict[str, Path]:
        """The installed folder for each engine, the heaviest engine first."""
        folders: dict[str, Path] = {}
        for model in MODELS.values():
            wanted = model.purpose == "listening" and (model.find_inside or _fits(model, language))
            # A model made for this language goes before one for every language.
            better = model.languages or model.engine not in folders
            if wanted and better and (folder := self.find(model.name, language)):
                folders[model.engine] = folder
        return folders

    def for_speaking(self, language: str) -> Path | None:
        for model in MODELS.values():
            if model.purpose == "speaking" and _fits(model, language) and model.usable:
                return self.find(model.name)
        return None

    def missing(self) -> tuple[MissingModel, ...]:
        """Those that are not installed, or that this copy of the game cannot run."""
        models = MODELS.values()
        return tuple(_offer(m) for m in models if not (m.usable and self.find(m.name)))

    def replacements(self, folders: Collection[Path]) -> tuple[MissingModel, ...]:
        """What a download could put in place of these folders."""
        ours = [folder for folder in folders if folder != self._chosen]
        return tuple(_offer(model) for model in MODELS.values() if self.find(model.name) in ours)

    def _at_home(self, name: str) -> Path:
        own_folder = MODELS[name].own_folder if name in MODELS else ""
        return self._home / (own_folder or f"models/{name}")

    def _places(self, name: str) -> Iterator[Path]:
        yield self._at_home(name)
        if self._shared:
            yield self._shared / name
        if getattr(sys, "frozen", False):
            yield Path(sys.executable).parent / "models" / name


def set_aside(place: Path) -> Path:
    return place.with_name(f"{place.name}.replaced")


def _is_folder(path: Path) -> bool:
    with suppress(OSError):
        return path.is_dir()
    return False


def _folder_name(name: str, language: str) -> str:
    foreign = name == REPLACEABLE.name and language and language not in REPLACEABLE.languages
    return f"{name}-{language}" if foreign else name


def _fits(model: SpeechModel, language: str) -> bool:
    return not model.languages or language in model.languages


def _offer(model: SpeechModel) -> MissingModel:
    rivals = [m for m in MODELS.values() if m.engine == model.engine and m is not model]
    return MissingModel(
        name=model.name,
        purpose=model.purpose,
        megabytes=model.megabytes,
        usable=model.usable,
        languages=model.languages,
        not_for=tuple(code for rival in rivals for code in rival.languages),
    )
