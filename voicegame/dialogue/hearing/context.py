"""What the dialogue is listening for, and how far it can trust what was heard."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from voicegame_models.cards import Card


class Topic(StrEnum):
    """A group of commands in commands.yaml. Only the present topics are listened for."""

    ALWAYS = "always"
    SETTINGS = "settings"
    MENU = "menu"
    GAME = "game"
    TUTORIAL = "tutorial"
    ONLINE = "online"
    LOBBY = "lobby"
    SPELLING = "spelling"
    ASLEEP = "asleep"


@dataclass(frozen=True)
class Context:
    topics: frozenset[Topic]
    hand: tuple[Card, ...] = ()
    total: int = 0
    answers: tuple[str, ...] = ()  # Spoken forms of the answers to the open question.
    repeatable: tuple[str, ...] = ()  # Words that may follow one another freely: spelling, codes.
    wake_word: str = ""  # May open any sentence, or stand alone.


class Certainty(Enum):
    SURE = auto()
    UNSURE = auto()  # Worth a question.
    NEAR_MISS = auto()  # Probably meant for the game, but not understood.
    IGNORE = auto()


@dataclass(frozen=True)
class Verdict:
    certainty: Certainty
    text: str = ""
