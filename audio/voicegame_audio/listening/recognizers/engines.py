"""Loads the speech models once, for any number of microphones."""

from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Literal

from voicegame_audio.listening.recognizers import open_recognizer
from voicegame_audio.listening.recognizers.base import Recognizer
from voicegame_models.phrase import Phrase

RecognizerKind = Literal["auto", "vosk", "sphinx", "whisper"]


class Engines:
    def __init__(
        self,
        kind: RecognizerKind,
        language: str,
        models: Mapping[str, Path],
        *,
        without: Collection[str] = (),
        tell: Callable[[Phrase], None] | None = None,
        loading: Callable[[str], None] = lambda name: None,
    ) -> None:
        self._model = None if kind == "sphinx" or "vosk" in without else models.get("vosk")
        self.name = self.recognizer().name

    def recognizer(self) -> Recognizer:
        return open_recognizer("auto", self._model)


def prepare_model(kind: Literal["vosk", "whisper"], folder: Path, language: str = "en") -> None:
    if kind == "vosk":
        open_recognizer(kind, folder)
