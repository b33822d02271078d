"""What the listener needs of a recognizer."""

from typing import TYPE_CHECKING, Protocol

from voicegame_models.phrase import Phrase, PhrasedError

if TYPE_CHECKING:
    from voicegame_audio.listening.echo.blocks import Samples
    from voicegame_models.hearing import Grammar, Hearing


class RecognizerError(PhrasedError):
    """A model or its library cannot be used."""


class Recognizer(Protocol):
    @property
    def notice(self) -> Phrase | None:
        """Something that the player should be told, once."""

    def expect(self, grammar: "Grammar") -> None:
        """Prepares a grammar. It may come in the middle of an utterance."""

    def start(self) -> None:
        """Begins an utterance, dropping any that was not finished."""

    def add(self, samples: "Samples") -> None: ...

    def work_ahead(self) -> None:
        """The speaker has paused: do now whatever would make `finish` quick."""

    def finish(self) -> "Hearing": ...
