"""What the game asks of the sound system, and what that reports back."""

from enum import StrEnum
from typing import Literal

from pydantic import computed_field

from voicegame_models.base import Frozen
from voicegame_models.phrase import Phrase

ModelPurpose = Literal["listening", "speaking"]
NATURAL_VOICE_LANGUAGES = ("en",)
_WIDEST_PITCH = 6  # Semitones. Beyond that, words are hard to make out.


class Earcon(StrEnum):
    YOUR_TURN = "your turn"
    HEARD = "heard you"
    MISSED = "did not catch that"
    CARD = "card played"
    REVERSE = "reverse"
    SKIP = "skip"
    HIT = "milestone hit"
    BUST = "bust"
    NINETY_NINE = "99"
    OUT = "out"
    WIN = "win"
    LOSS = "loss"
    SHUFFLE = "shuffle"
    DEAL = "deal"
    TOKEN = "token lost"
    DANGER = "close to 99"


_BACKGROUND = (Earcon.SHUFFLE, Earcon.DEAL, Earcon.TOKEN, Earcon.DANGER)


class Sound(Frozen):
    earcon: Earcon
    pan: float = 0.0  # From -1, left, to 1, right.
    tension: float = 0.0  # From 0 to 1; raises the pitch.

    @computed_field  # type: ignore[prop-decorator]
    @property
    def background(self) -> bool:
        """It waits for the sounds before it, and plays softly under the words, which never wait."""
        return self.earcon in _BACKGROUND


def pitch_ratio(semitones: float) -> float:
    """Speech that is played this much faster is that much higher, like another person's."""
    return float(2 ** (min(max(semitones, -_WIDEST_PITCH), _WIDEST_PITCH) / 12))


class SoundSettings(Frozen):
    """An empty name means the system's default. Volumes run from 0 to 100."""

    rate: int = 190
    voice: str = ""
    speech_volume: int = 80
    effects_volume: int = 50
    speakers: str = ""
    microphone: str = ""
    natural_voice: bool = False
    language: str = "en"


class SpeechFinished(Frozen):
    """This utterance has been heard to its end. Never reported for one that was hushed."""

    number: int


class SoundNotice(Frozen):
    """Something to tell the player once: a fault with its remedy, or a recovery."""

    phrase: Phrase


class MissingModel(Frozen):
    """A model that could be fetched."""

    name: str
    purpose: ModelPurpose
    megabytes: int
    usable: bool = True  # False if this copy of the game lacks the library that runs it.
    languages: tuple[str, ...] = ()  # With none, every language but those in `not_for`.
    not_for: tuple[str, ...] = ()

    def serves(self, language: str) -> bool:
        return language in self.languages if self.languages else language not in self.not_for


class SoundStatus(Frozen):
    """What works now. Reported after the start, and whenever it changes."""

    speaking: bool = False
    listening: bool = False
    no_microphone: bool = False  # There is none, or it was left off.
    recognizer: str = ""  # The names of the ears, joined by "+", or empty with none.
    transcribes: bool = False  # Any words can be heard, and not only those listened for.
    voices: tuple[str, ...] = ()  # For the present language.
    natural_voice: bool = False
    voice_languages: tuple[str, ...] = ()  # Those that can be spoken. Empty without speech.
    add_voice: Phrase | None = None  # How to give this system a voice for another language.
    speakers: tuple[str, ...] = ()
    microphones: tuple[str, ...] = ()
    damaged: tuple[MissingModel, ...] = ()  # Installed, but they would not load.
