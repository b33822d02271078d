"""What every speech recognizer offers. `voicegame_models.ears` lists them."""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

from voicegame_audio.speech_model import SpeechModel
from voicegame_models.ears import EARS
from voicegame_models.phrase import PhrasedError

if TYPE_CHECKING:
    from voicegame_audio.listening.echo.blocks import Samples
    from voicegame_audio.listening.recognizers.findings import Findings
    from voicegame_models.hearing import Grammar


class RecognizerError(PhrasedError):
    """A model or its library cannot be used."""


class Ear(Protocol):
    """One model at one microphone. A subclass may leave out all but `expect` and `examine`."""

    # It is slow and writes down any words: it comes last, and not at all for a clear "stop".
    transcribes: bool = False

    def expect(self, grammar: "Grammar") -> None:
        """It may come in the middle of an utterance."""

    def start(self) -> None:
        """An utterance begins, in place of any that was not finished."""
        return

    def add(self, samples: "Samples") -> None:
        """More of the utterance, for an ear that keeps up with the voice."""
        return

    def begin_examining(self, samples: "Samples") -> None:
        """For work that can go on while the other ears do theirs."""
        return

    async def examine(self, samples: "Samples", so_far: "Findings") -> "Findings":
        """Adds what it finds in the whole utterance. An ear that has no fit adds a `Vote`."""


class Model(Protocol):
    """Loaded once, and shared by every microphone."""

    def speaks(self, language: str) -> bool: ...

    def ear(self, language: str) -> Ear: ...


class Driver(NamedTuple):
    """`load` and `prepare` import the library, and may raise `RecognizerError`."""

    title: str
    load: Callable[[Path], Model] | None = None  # From a model's folder.
    downloads: tuple[SpeechModel, ...] = ()
    prepare: Callable[[Path], None] | None = None  # Makes a download ready to load, in place.
    # By language, for a model that comes with its library. It gives None without the library.
    built_in: tuple[tuple[str, Callable[[], Model | None]], ...] = ()


def drivers() -> dict[str, Driver]:
    return {name: import_module(f"{__package__}.{name}").DRIVER for name in EARS}
