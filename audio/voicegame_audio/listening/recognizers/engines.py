"""Chooses and loads the speech models, once for any number of microphones."""

import time
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypeVar
from weakref import WeakValueDictionary

from voicegame_audio.listening.recognizers.base import RecognizerError
from voicegame_audio.listening.recognizers.vosk.folder import find_model
from voicegame_models.phrase import Phrase

if TYPE_CHECKING:
    from voicegame_audio.listening.recognizers.panel import Panel
    from voicegame_audio.listening.recognizers.sphinx.model import Sphinx
    from voicegame_audio.listening.recognizers.vosk.model import Vosk
    from voicegame_audio.listening.recognizers.whisper.model import Whisper

RecognizerKind = Literal["auto", "vosk", "sphinx", "whisper"]

_Model = TypeVar("_Model")
_BUILT_IN_LANGUAGE = "en"
_whispers: WeakValueDictionary[Path, "Whisper"] = WeakValueDictionary()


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
        """With `tell`, an engine that fails is reported and done without.

        `loading` is called before each native library is touched, in case it crashes the process.
        Raises `RecognizerError` if nothing can listen.
        """

        def load(name: str, loader: Callable[[], _Model | None]) -> _Model | None:
            if name in without:
                return None
            loading(name)
            try:
                return loader()
            except RecognizerError as error:
                if tell is None:
                    raise
                tell(error.phrase)
                return None

        def wanted(name: str) -> bool:
            return kind == name or (kind == "auto" and name in models)

        self._language = language
        self._vosk = self._whisper = self._sphinx = None
        if wanted("vosk"):
            self._vosk = load("vosk", lambda: _vosk(models.get("vosk"), language))
        if wanted("whisper"):
            self._whisper = load("whisper", lambda: _whisper(models.get("whisper"), language))
        if language == _BUILT_IN_LANGUAGE and not (kind == "whisper" and self._whisper):
            self._sphinx = load("sphinx", _sphinx)
        loaded = {"whisper": self._whisper, "vosk": self._vosk, "sphinx": self._sphinx}
        self.name = "+".join(name for name, model in loaded.items() if model)
        self.transcribes = self._whisper is not None
        if not self.name and language == _BUILT_IN_LANGUAGE:
            raise RecognizerError(Phrase("recognizer-none-built-in"))
        if not self.name:
            raise RecognizerError(Phrase("recognizer-none-for-language"))

    def recognizer(self, clock: Callable[[], float] | None = time.monotonic) -> "Panel":
        """For one microphone. By the clock it notices a slow computer; a recording needs none."""
        from voicegame_audio.listening.recognizers.panel import Panel

        stream = self._vosk.stream() if self._vosk else None
        return Panel(self._language, self._sphinx, stream, self._whisper, clock)


def prepare_model(kind: str, folder: Path, language: str = "en") -> None:
    """Makes a downloaded model ready, in place. Raises `RecognizerError` if it is of no use."""
    if kind == "vosk":
        _vosk(folder, language)
        return
    with _library("Whisper"):
        from voicegame_audio.listening.recognizers.whisper.conversion import convert
    convert(folder)
    _whisper(folder, language)


def _sphinx() -> "Sphinx | None":
    try:
        from voicegame_audio.listening.recognizers.sphinx.model import Sphinx
    except ImportError:
        return None  # It has no wheel for some versions of Python.
    try:
        return Sphinx()
    except (OSError, ValueError) as error:
        raise RecognizerError(Phrase("recognizer-built-in-damaged")) from error


def _vosk(folder: Path | None, language: str) -> "Vosk":
    if folder is None:
        raise RecognizerError(Phrase("recognizer-no-model", name="Vosk"))
    folder = find_model(folder)
    with _library("Vosk"):
        from voicegame_audio.listening.recognizers.vosk.model import Vosk
    if not (model := Vosk(folder)).speaks(language):
        raise RecognizerError(Phrase("recognizer-other-language"))
    return model


def _whisper(folder: Path | None, language: str) -> "Whisper":
    if folder is None:
        raise RecognizerError(Phrase("recognizer-no-model", name="Whisper"))
    with _library("Whisper"):
        from voicegame_audio.listening.recognizers.whisper.model import Whisper
    model = _whispers[folder] = _whispers.get(folder) or Whisper(folder)
    if not model.speaks(language):
        raise RecognizerError(Phrase("recognizer-other-language"))
    return model


@contextmanager
def _library(name: str) -> Iterator[None]:
    try:
        yield
    except (ImportError, OSError) as error:
        raise RecognizerError(Phrase("recognizer-no-library", name=name)) from error
