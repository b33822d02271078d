"""What a command can carry beside its intent. A field's default means that it was not said."""

from dataclasses import dataclass, fields, replace
from enum import StrEnum, auto
from typing import Any, ClassVar, Literal, Self

from voicegame_models.cards import Rank, Suit
from voicegame_models.game import Level


@dataclass(frozen=True)
class Details:
    """A template's slot fills the field of the same name, or the one that `slots` pairs it with."""

    slots: ClassVar[tuple[tuple[str, str], ...]] = ()

    def filled(self, slot: str, value: Any) -> Self:
        name = dict(self.slots).get(slot, slot)
        is_open = any(f.name == name and getattr(self, name) == f.default for f in fields(self))
        return replace(self, **{name: value}) if is_open else self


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
    PICTURE = auto()
    JUST_DRAWN = auto()
    MENTIONED = auto()
    AS_JUST_PLAYED = auto()
    OTHER = auto()


LAST, MIDDLE = -1, -2  # Positions that depend on the size of the hand.
POSITIONS = {"1": 0, "2": 1, "3": 2, "4": 3, "5": 4, "last": LAST, "middle": MIDDLE}


@dataclass(frozen=True)
class MoveRequest(Details):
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
    follows_on: bool = False  # "And the seven" asks the last question again.

    def places(self, cards: int) -> range:
        """Those that its position can mean among so many cards. Four have two in the middle."""
        places = range(cards)
        if self.position == MIDDLE:
            return places[(cards - 1) // 2 : cards // 2 + 1]
        return places if self.position is None else places[self.position :][:1]


@dataclass(frozen=True)
class Setup(Details):
    """Whatever was said about a new game."""

    slots = (("name", "rule_set"),)

    opponents: int | None = None
    levels: tuple[Level, ...] = ()
    tokens: int | None = None
    rising_only: bool | None = None
    rule_set: str = ""
    explicit: bool = False  # It had a word such as "play" or "new", unlike "hard" alone.


@dataclass(frozen=True)
class Unfinished(Details):
    only_the_verb: bool = False


@dataclass(frozen=True)
class Hint(Details):
    offer_the_move: bool = False
    among: tuple[Rank, ...] = ()
    for_the_last_move: bool = False


@dataclass(frozen=True)
class Comparison(Details):
    ranks: tuple[Rank, ...] = ()
    advise: bool = False


@dataclass(frozen=True)
class Cause(Details):
    of: Literal["anything", "own_loss", "other_loss", "skip", "total", "round"] = "anything"
    name: str = ""


class Point(StrEnum):
    GOAL = auto()
    SUITS = auto()
    STARTING_TOKENS = auto()
    HAND = auto()
    MUST_PLAY = auto()
    DECK = auto()
    RESHUFFLE = auto()
    FLOOR = auto()
    ROUNDING = auto()
    OUT = auto()
    REGAIN = auto()
    ROUND_END = auto()
    LANDING = auto()
    PASSING = auto()
    FALLING = auto()
    AGAIN = auto()
    SEATS = auto()
    FIRST_PLAYER = auto()
    TIME = auto()
    SPECIAL = auto()
    PICTURES = auto()
    SKIPS = auto()
    REVERSES = auto()
    LOWERS = auto()
    DOUBLES = auto()
    HALVES = auto()
    HOLDS = auto()


@dataclass(frozen=True)
class RulePoint(Details):
    slots = (("number", "total"),)

    point: Point = Point.GOAL
    total: int | None = None


class Mood(StrEnum):
    UNDERSTOOD = auto()
    PLEASED = auto()
    UPSET = auto()
    THINKING = auto()
    SORRY = auto()
    PRAISE = auto()
    COMPLAINT = auto()
    SUSPICIOUS = auto()
    ABOUT_A_BOT = auto()
    TOO_HARD = auto()
    TOO_EASY = auto()


@dataclass(frozen=True)
class Remark(Details):
    mood: Mood = Mood.UNDERSTOOD


@dataclass(frozen=True)
class Wish(Details):
    to: Literal["do_other_things", "peek", "swap", "play_several", "get_tokens", "rename"] = (
        "do_other_things"
    )


@dataclass(frozen=True)
class Milestone(Details):
    slots = (("number", "total"),)

    total: int | None = None


@dataclass(frozen=True)
class Term(Details):
    term: str = ""


@dataclass(frozen=True)
class RuleSetName(Details):
    slots = (("name", "rule_set"),)

    rule_set: str = ""


@dataclass(frozen=True)
class Lesson(Details):
    number: int | None = None
    rule_set: str = ""


@dataclass(frozen=True)
class WhichRival(Details):
    rival: str = ""
    step: Literal["next", "easier", "harder"] = "next"


@dataclass(frozen=True)
class Statistic(Details):
    piece: str = ""  # A key of `PIECES` in dialogue/records/statistics.py.
    level: Level | None = None
    rival: str = ""


@dataclass(frozen=True)
class SaveNumber(Details):
    number: int | None = None


@dataclass(frozen=True)
class Setting(Details):
    slots = (("number", "value"), ("name", "value"), ("text", "value"))

    setting: str = ""
    value: bool | int | str | None = None


@dataclass(frozen=True)
class Switch(Details):
    on: bool = True


@dataclass(frozen=True)
class LanguageCode(Details):
    slots = (("language", "code"),)

    code: str = ""


@dataclass(frozen=True)
class KeyBinding(Details):
    slots = (("name", "key"), ("text", "key"))

    action: str = ""
    key: str = ""


@dataclass(frozen=True)
class Person(Details):
    name: str = ""


@dataclass(frozen=True)
class Muting(Details):
    on: bool = True
    name: str = ""


@dataclass(frozen=True)
class TableCode(Details):
    slots = (("name", "code"),)

    code: str = ""


@dataclass(frozen=True)
class ChatMessage(Details):
    slots = (("phrase", "set_phrase"), ("text", "own_words"))

    set_phrase: str = ""
    own_words: str = ""


@dataclass(frozen=True)
class BotLevel(Details):
    level: Level | None = None


@dataclass(frozen=True)
class TurnTimer(Details):
    slots = (("number", "seconds"),)

    on: bool = True
    seconds: int | None = None
