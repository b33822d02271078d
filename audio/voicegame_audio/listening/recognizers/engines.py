"""Chooses and loads the speech models, once for any number of microphones."""

import time
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from voicegame_audio.listening.recognizers.ear import Driver, Ear, Model, RecognizerError, drivers
from voicegame_models.phrase import Phrase

if TYPE_CHECKING:
    from voicegame_audio.listening.recognizers.recognizer import Recognizer

RecognizerKind = str  # "auto", or the name of an ear.
Clock = Callable[[], float]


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
        self._language = language
        self._models: dict[str, Model] = {}
        self.transcribes = has_built_in = False
        for name, driver in drivers().items():
            load = dict(driver.built_in).get(language)
            has_built_in |= load is not None
            if driver.load and (kind == name or (kind == "auto" and name in models)):
                load = partial(_from_folder, driver, models.get(name), language)
            elif kind != "auto" and self.transcribes:
                continue  # The ear that was asked for needs no help.
            if load is None or name in without:
                continue
            loading(name)
            try:
                if model := load():
                    self._models[name] = model
                    self.transcribes |= model.ear(language).transcribes
            except RecognizerError as error:
                if tell is None:
                    raise
                tell(error.phrase)
        self.name = "+".join(self._models)
        if not self.name and has_built_in:
            raise RecognizerError(Phrase("recognizer-none-built-in"))
        if not self.name:
            raise RecognizerError(Phrase("recognizer-none-for-language"))

    def recognizer(self, clock: Clock | None = time.monotonic) -> "Recognizer":
        """For one microphone. By the clock it notices a slow computer; a recording needs none."""
        from voicegame_audio.listening.recognizers.recognizer import Recognizer

        return Recognizer(self._language, self.ears(), clock)

    def ears(self) -> list[Ear]:
        return [model.ear(self._language) for model in self._models.values()]


def prepare_model(kind: str, folder: Path, language: str = "en") -> None:
    """Makes a downloaded model ready, in place. Raises `RecognizerError` if it is of no use."""
    driver = drivers()[kind]
    if driver.prepare:
        with _library(driver):
            driver.prepare(folder)
    _from_folder(driver, folder, language)


def _from_folder(driver: Driver, folder: Path | None, language: str) -> Model:
    if folder is None or driver.load is None:
        raise RecognizerError(Phrase("recognizer-no-model", name=driver.title))
    with _library(driver, OSError):  # A native library that will not load raises OSError.
        model = driver.load(folder)
    if not model.speaks(language):
        raise RecognizerError(Phrase("recognizer-other-language"))
    return model


@contextmanager
def _library(driver: Driver, *other_faults: type[Exception]) -> Iterator[None]:
    faults: tuple[type[Exception], ...] = (ImportError, *other_faults)
    try:
        yield
    except faults as error:
        raise RecognizerError(Phrase("recognizer-no-library", name=driver.title)) from error
