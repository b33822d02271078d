"""What the game asks of the sound system, and what that reports back."""

from enum import StrEnum

from voicegame_models.base import Frozen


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


class Sound(Frozen):
    earcon: Earcon
    pan: float = 0.0  # From -1, left, to 1, right.
    tension: float = 0.0  # From 0 to 1; raises the pitch.


class SoundSettings(Frozen):
    """An empty name means the system's default. Volumes run from 0 to 100."""

    rate: int = 190
    voice: str = ""
    natural_voice: bool = False
    language: str = "en"
    speech_volume: int = 80
    effects_volume: int = 50
    speakers: str = ""
    microphone: str = ""


class SpeechFinished(Frozen):
    """This utterance has been heard to its end. Never reported for one that was hushed."""

    number: int


class SoundNotice(Frozen):
    """Something to tell the player once: a fault with its remedy, or a recovery."""

    text: str


class SoundStatus(Frozen):
    """What works now. Reported after the start, and whenever it changes."""

    speaking: bool = False
    listening: bool = False
    recognizer: str = ""  # "vosk", "sphinx", or empty with none.
    voices: tuple[str, ...] = ()
    speakers: tuple[str, ...] = ()
    microphones: tuple[str, ...] = ()
