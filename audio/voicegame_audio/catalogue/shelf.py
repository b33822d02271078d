"""Where the installed models are, and where a new one goes."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from voicegame_audio.catalogue.models import MODELS, VOSK, SpeechModel
from voicegame_models.sound import MissingModel


class ModelShelf:
    """`vosk` is a model named on the command line, which goes before any that is installed."""

    def __init__(self, home: Path, vosk: Path | None = None, *, shared: bool = True) -> None:
        named = os.environ.get("NINETY_NINE_MODELS", "") if shared else ""
        self._home = home
        self._vosk = vosk
        self._shared = Path(os.path.expanduser(named)).absolute() if named else None  # noqa: PTH111

    def place_for(self, name: str, language: str = "") -> Path:
        """`language` is for a player's own Vosk model, of a language that the catalogue lacks."""
        name = _folder_name(name, language)
        return self._shared / name if self._shared else self._at_home(name)

    def find(self, name: str, language: str = "") -> Path | None:
        if name == VOSK.name and self._vosk:
            return self._vosk
        for place in self._places(_folder_name(name, language)):
            # The second is left alone only if the game was killed in the middle of a swap.
            for folder in (place, set_aside(place)):
                with suppress(OSError):
                    if folder.is_dir():
                        return folder
        return None

    def for_listening(self, language: str) -> dict[str, Path]:
        """The installed folder for each engine, the heaviest engine first."""
        folders: dict[str, Path] = {}
        # A model made for this language goes before one for every language.
        for model in sorted(MODELS.values(), key=lambda model: not model.languages):
            wanted = model.purpose == "listening" and model is not VOSK and _fits(model, language)
            if wanted and (folder := self.find(model.name)):
                folders.setdefault(model.engine, folder)
        if folder := self.find(VOSK.name, language):
            folders[VOSK.engine] = folder
        return folders

    def for_speaking(self, language: str) -> Path | None:
        for model in MODELS.values():
            if model.purpose == "speaking" and _fits(model, language) and model.usable:
                return self.find(model.name)
        return None

    def missing(self) -> tuple[MissingModel, ...]:
        """Those that are not installed, or that this copy of the game cannot run."""
        return tuple(
            MissingModel(
                name=model.name,
                purpose=model.purpose,
                megabytes=model.megabytes,
                usable=model.usable,
                languages=model.languages,
                not_for=_better_served(model),
            )
            for model in MODELS.values()
            if not (model.usable and self.find(model.name))
        )

    def _at_home(self, name: str) -> Path:
        # Version 1.0 keeps its one model in `model`, and may share this home.
        return self._home / "model" if name == VOSK.name else self._home / "models" / name

    def _places(self, name: str) -> Iterator[Path]:
        yield self._at_home(name)
        if self._shared:
            yield self._shared / name
        if getattr(sys, "frozen", False):
            yield Path(sys.executable).parent / "models" / name


def set_aside(place: Path) -> Path:
    return place.with_name(f"{place.name}.replaced")


def _folder_name(name: str, language: str) -> str:
    foreign = name == VOSK.name and language and language not in VOSK.languages
    return f"{name}-{language}" if foreign else name


def _fits(model: SpeechModel, language: str) -> bool:
    return not model.languages or language in model.languages


def _better_served(model: SpeechModel) -> tuple[str, ...]:
    rivals = [other for other in MODELS.values() if other.engine == model.engine]
    return tuple(code for other in rivals if other is not model for code in other.languages)
