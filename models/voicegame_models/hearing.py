"""What the listener is told to expect, and what it reports."""

from voicegame_models.base import Frozen


class Grammar(Frozen):
    """Sentences of lower-case words, each with its relative weight."""

    sentences: dict[str, float]
    repeatable: tuple[str, ...] = ()  # Phrases of which two or more may be said in any order.
    wake_word: str = ""  # May open any sentence, or stand alone.
    longest: float = 5.0  # Seconds. A voice that goes on for longer is not giving a command.


class Guess(Frozen):
    """The score is a log likelihood ratio: above 0, this fits better than ordinary English."""

    text: str
    score: float


class Hearing(Frozen):
    """One utterance as the recognizer took it. Times count seconds of audio listened to.

    The text is empty when nothing in the grammar came close.
    """

    text: str
    start: float = 0.0
    end: float = 0.0
    guesses: tuple[Guess, ...] | None = None  # From the built-in recognizer, best first.
    confidence: float | None = None  # From Vosk, for its weakest word.
    transcript: str | None = None  # From Vosk without a grammar, where there are no guesses.
    since_talk: float | None = None  # Seconds since other talk that was about as loud.


class VoiceStarted(Frozen):
    """Someone other than the narrator has begun to speak."""


class VoiceEnded(Frozen):
    """Follows every `VoiceStarted`. There is no hearing when it was not speech."""

    hearing: Hearing | None
