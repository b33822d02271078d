"""What the speech worker needs of a synthesizer."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

# A game says the same few sentences again and again, and some are rendered ahead.
SENTENCES_REMEMBERED = 128


class VoiceEntry(NamedTuple):
    id: str
    name: str
    locale: str  # In lower case, such as "en-us".

    @property
    def language(self) -> str:
        return self.locale.partition("-")[0]


class NothingRenderedError(Exception):
    """The voice is broken, or cannot read this script."""


class VoiceDriver(Protocol):
    @property
    def voices(self) -> Sequence[VoiceEntry]:
        """The best of each language comes first."""

    def render(self, text: str, rate: int, voice: VoiceEntry) -> bytes:
        """A sound file, at about this many words a minute. A recent one comes at once."""
