"""What a sentence means."""

from dataclasses import dataclass
from enum import StrEnum, auto

from voicegame_models.cards import Rank, Suit
from voicegame_models.game import Level


class Intent(StrEnum):
    """Each has its phrasings in commands.yaml, apart from the last."""

    MOVE = auto()
    WHAT_IF = auto()
    PASS = auto()
    CORRECT = auto()
    UNDO = auto()
    TOTAL = auto()
    HAND = auto()
    TOKENS = auto()
    TURN = auto()
    DIRECTION = auto()
    LAST_PLAYS = auto()
    STATUS = auto()
    HINT = auto()
    WHY = auto()
    SAFE_CARDS = auto()
    REVIEW = auto()

    YES = auto()
    NO = auto()
    CANCEL = auto()
    STOP = auto()
    REPEAT = auto()
    EARLIER = auto()
    LATER = auto()
    BACK = auto()
    HELLO = auto()
    THANKS = auto()
    HELP = auto()
    COMMANDS = auto()
    KEYS = auto()
    KEY_HELP = auto()
    RULES = auto()
    EXPLAIN = auto()
    TIPS = auto()
    SOUNDS = auto()
    STATISTICS = auto()
    SLEEP = auto()
    WAKE = auto()
    PAUSE = auto()
    MENU = auto()
    CONTINUE = auto()
    NEW_GAME = auto()
    QUIT = auto()

    SETTINGS = auto()
    SET = auto()
    RAISE = auto()
    LOWER = auto()
    NEXT = auto()
    ASK_FOR = auto()
    RESET_SPEECH = auto()
    BIND = auto()

    PLAY_OFFLINE = auto()
    PLAY_ONLINE = auto()
    OLDER_GAME = auto()
    TUTORIAL = auto()
    IMPROVE = auto()
    DOCTOR = auto()
    LAUNCHER = auto()

    LESSONS = auto()
    NEXT_LESSON = auto()
    PREVIOUS_LESSON = auto()

    HOST = auto()
    JOIN = auto()
    CODE = auto()
    SPELL_CODE = auto()
    ADDRESS = auto()
    PLAYERS = auto()
    START = auto()
    ADD_BOT = auto()
    REMOVE = auto()
    TIMER = auto()
    TABLE_HINTS = auto()
    MORE_TIME = auto()
    CHAT = auto()
    LEAVE = auto()

    UNFINISHED = auto()
    NEGATED = auto()
    UNKNOWN = auto()


class Way(StrEnum):
    PLUS = auto()
    MINUS = auto()
    DOUBLE = auto()
    HALVE = auto()
    HIGH = auto()
    LOW = auto()


@dataclass(frozen=True)
class MoveRequest:
    """Whatever was said about a move. It may fit one legal move, several or none."""

    rank: Rank | None = None
    suit: Suit | None = None
    position: int | None = None  # From 0.
    way: Way | None = None
    number: int | None = None  # Either what the card adds or the total that it makes.
    result: int | None = None
    explicit: bool = False  # It had a verb, such as "play".
    tentative: bool = False  # The player changed their mind on the way, so it is asked about.


@dataclass(frozen=True)
class Setup:
    """Whatever was said about a new game."""

    opponents: int | None = None
    levels: tuple[Level, ...] = ()
    tokens: int | None = None
    rising_only: bool | None = None


@dataclass(frozen=True)
class Command:
    intent: Intent
    move: MoveRequest | None = None
    setup: Setup | None = None
    setting: str = ""
    value: str = ""
