"""What the listener is told to expect, and what it reports."""

from voicegame_models.base import Frozen


class Grammar(Frozen):
    """Sentences of lower-case words, each with its relative weight."""

    sentences: dict[str, float]


class Hearing(Frozen):
    """One utterance as the recognizer took it. Times count seconds of audio listened to."""

    text: str
    start: float = 0.0
    end: float = 0.0


class VoiceStarted(Frozen):
    """Someone other than the narrator has begun to speak."""


class VoiceEnded(Frozen):
    """Follows every `VoiceStarted`. There is no hearing when it was not speech."""

    hearing: Hearing | None
