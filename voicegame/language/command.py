"""What a sentence, a key or a button means."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from voicegame.language.intents import Capability, Intent
from voicegame_models.cards import Rank, Suit
from voicegame_models.game import Level

_SETTINGS_NEED = {
    "voice": Capability.DEVICES,
    "speakers": Capability.DEVICES,
    "microphone": Capability.DEVICES,
    "server": Capability.SERVERS,
}


class Way(StrEnum):
    PLUS = auto()
    MINUS = auto()
    DOUBLE = auto()
    HALVE = auto()
    HIGH = auto()
    LOW = auto()


class Pick(StrEnum):
    """A card that is described, and left to the game to find."""

    LOWEST = auto()
    HIGHEST = auto()
    SAFEST = auto()


@dataclass(frozen=True)
class MoveRequest:
    """Whatever was said about a move. It may fit one legal move, several or none."""

    rank: Rank | None = None
    suit: Suit | None = None
    position: int | None = None  # From 0.
    way: Way | None = None
    number: int | None = None  # Either what the card adds or the total that it makes.
    result: int | None = None
    effect: str = ""  # "skip" or "reverse": which card does that depends on the rules.
    explicit: bool = False  # It had a verb, such as "play".
    tentative: bool = False  # It may well mean something else, so it is asked about.
    ordinal: bool = False  # A position with no word for a card, so it may pick an answer.
    pick: Pick | None = None


@dataclass(frozen=True)
class Setup:
    """Whatever was said about a new game."""

    opponents: int | None = None
    levels: tuple[Level, ...] = ()
    tokens: int | None = None
    rising_only: bool | None = None
    rule_set: str = ""
    explicit: bool = False  # It had a word such as "play" or "new", unlike "hard" alone.


@dataclass(frozen=True)
class Command:
    intent: Intent
    move: MoveRequest | None = None
    setup: Setup | None = None
    setting: str = ""  # A field of `Settings`.
    switch: bool | None = None
    number: int | None = None
    which: str = ""  # One of a fixed few, by a name that is the same in every language.
    text: str = ""  # The player's own words, exactly.
    loose: bool = field(default=False, compare=False)  # Near a listed sentence, but not one.
    perhaps: str = field(default="", compare=False)  # A command that was nearly understood.

    @property
    def needs(self) -> Capability:
        return self.intent.needs | _SETTINGS_NEED.get(self.setting, Capability.NONE)

    @property
    def bare_number(self) -> int | None:
        """A number with nothing around it: a rank, a total or an answer, by where it is said."""
        move = self.move if self.intent in (Intent.MOVE, Intent.CORRECT) else None
        if move and move.rank and move.rank.isdecimal() and move == MoveRequest(move.rank):
            return int(move.rank)
        return move.number if move and move == MoveRequest(number=move.number) else None
