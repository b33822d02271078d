"""What the dialogue is listening for, and how far it can trust what was heard."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto

from voicegame.language.intents import Topic
from voicegame.language.language import Language
from voicegame_models.cards import Card, Rank
from voicegame_models.game import Rules


@dataclass(frozen=True)
class Context:
    language: Language
    topics: frozenset[Topic]
    hand: tuple[Card, ...] = ()
    total: int = 0
    rules: Rules = field(default_factory=Rules)
    answers: tuple[str, ...] = ()  # Spoken forms of the answers to the open question.
    asked_about: Rank | None = None  # The card that the open question is about.
    repeatable: tuple[str, ...] = ()  # Words that may follow one another freely: spelling, codes.
    wake_word: str = ""  # May open any sentence, or stand alone.
    free_text: bool = False  # Any words may answer the open question.
    # Whether words that are no command mean something just now.
    understands: Callable[[str], bool] | None = field(default=None, compare=False)
    vigilant: bool = False  # Something will go ahead unless the player speaks.


class Certainty(Enum):
    SURE = auto()
    UNSURE = auto()  # Worth a question.
    NEAR_MISS = auto()  # Probably meant for the game, but not understood.
    IGNORE = auto()


@dataclass(frozen=True)
class Verdict:
    certainty: Certainty
    text: str = ""
    free: bool = False  # The words are a free transcript, and no sentence that was listened for.
    assumed: bool = False  # Only an ear whose weight is assumed proposed them.
