"""What the listener is told to expect, and what it reports."""

from pydantic import Field

from voicegame_models.base import Frozen


class Grammar(Frozen):
    """Sentences of lower-case words, each with its relative weight."""

    sentences: dict[str, float]
    repeatable: tuple[str, ...] = ()  # Phrases of which two or more may be said in any order.
    wake_word: str = ""  # May open any sentence, or stand alone.
    longest: float = 5.0  # Seconds. A voice that goes on for longer is not giving a command.
    reflexes: frozenset[str] = frozenset()  # Sentences that must not wait for a second opinion.
    dictation: bool = False  # The transcript is wanted, however long it takes.
    vigilant: bool = False  # Every voice must be reported as it starts, even amid constant talk.
    prompt: str = ""  # A line of typical words, as they would be written.
    # Other ways to write a word or phrase.
    spellings: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    decoys: tuple[str, ...] = ()  # Words that are no command, but may sound like one.
    # Patterns and their replacements, after which words that sound alike are spelt alike.
    sounds: tuple[tuple[str, str], ...] = ()


class Candidate(Frozen):
    """A sentence, and the chance that it was meant. Those that mean the same add up."""

    text: str
    probability: float = Field(ge=0, le=1)
    # It is not in the grammar. If it proves to be no command, the rest share out its chance.
    free: bool = False
    contested: bool = False  # By the sound alone, other words fit about as well.


class Hearing(Frozen):
    """One utterance as the recognizer took it. Times count seconds of audio listened to."""

    candidates: tuple[Candidate, ...] = ()  # The likeliest first.
    # The candidates before the say of any ear whose weight is only assumed, if one had a say.
    unaided: tuple[Candidate, ...] | None = None
    transcript: str = ""  # The words as they would be written, from a recognizer that can.
    start: float = 0.0
    end: float = 0.0
    decibels: float | None = None  # At its loudest.
    since_talk: float | None = None  # Seconds since other talk that was about as loud.

    @property
    def text(self) -> str:
        return self.candidates[0].text if self.candidates else ""

    @property
    def as_measured(self) -> "Hearing":
        """By the fitted ears alone, if there are any."""
        if self.unaided is None:
            return self
        return self.model_copy(update={"candidates": self.unaided, "unaided": None})

    @property
    def none(self) -> float:
        """The chance that it was none of the candidates."""
        return max(0.0, 1 - sum(candidate.probability for candidate in self.candidates))

    @property
    def in_grammar(self) -> float:
        """The chance of a sentence of the grammar, should no free candidate be a command."""
        listed = sum(each.probability for each in self.candidates if not each.free)
        return listed and listed / (listed + self.none)


class VoiceStarted(Frozen):
    """Someone other than the narrator has begun to speak."""


class VoiceEnded(Frozen):
    """Follows every `VoiceStarted`. There is no hearing when it was not speech."""

    hearing: Hearing | None
