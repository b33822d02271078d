"""Every command, declared once: where it belongs, and its traits."""

from enum import Enum, Flag, StrEnum, auto, unique

from voicegame.language import details
from voicegame_models.capability import Capability


class Topic(StrEnum):
    """A group of commands. Only the present topics are listened for."""

    ALWAYS = auto()
    SETTINGS = auto()
    MENU = auto()
    GAME = auto()
    TUTORIAL = auto()
    ONLINE = auto()
    LOBBY = auto()
    SPELLING = auto()
    ASLEEP = auto()


class Trait(Flag):
    NONE = 0
    HARMLESS = auto()  # Doing it by mistake costs only a sentence.
    IRREVERSIBLE = auto()  # Never taken from a loose match of words.
    HOST_ONLY = auto()
    NOT_WHILE_PAUSED = auto()
    ESCAPES = auto()  # Still a command while a name or a code is being given.
    WAKES = auto()  # Still listened for after "stop listening".
    ABOUT_A_MOVE = auto()  # Read from the parts of a move, and not looked up whole.
    CHANGED_BY_A_MOVE = auto()  # After "if I play the four", it asks about that move.
    ASIDE = auto()  # Beside another request, it only leads up to that.
    SMALL_TALK = auto()  # An aside that asks for nothing, even alone.
    SAID_ALOUD = auto()  # After "say", it is meant for the game and is no chat.
    NEVER_ASKED_ABOUT = auto()  # A question mark casts no doubt on it.


_HARMLESS, _IRREVERSIBLE, _HOST = Trait.HARMLESS, Trait.IRREVERSIBLE, Trait.HOST_ONLY
_ON_TURN, _ESCAPES = Trait.NOT_WHILE_PAUSED, Trait.ESCAPES
_MOVE, _ASIDE, _ALOUD = Trait.ABOUT_A_MOVE, Trait.ASIDE, Trait.SAID_ALOUD
_ANSWER, _SMALL_TALK = _HARMLESS | _ALOUD, _ASIDE | Trait.SMALL_TALK
_POSITION = _ANSWER | Trait.CHANGED_BY_A_MOVE


@unique
class Intent(Enum):
    """Its topic, and then any of: its traits, what it needs, and the type of its details."""

    MOVE = Topic.GAME, _IRREVERSIBLE | _ON_TURN | _MOVE, details.MoveRequest
    WHAT_IF = Topic.GAME, _ANSWER | _MOVE, details.MoveRequest
    NEGATED = Topic.GAME, _HARMLESS | _MOVE
    UNFINISHED = Topic.GAME, _ASIDE, details.Unfinished
    CORRECT = Topic.GAME, _ON_TURN | _MOVE | _ASIDE, details.MoveRequest
    PASS = Topic.GAME, _ON_TURN
    UNDO = Topic.GAME, _IRREVERSIBLE | _ON_TURN
    LAST_CARD = Topic.GAME, _HARMLESS  # The last play, or the third card?
    TOTAL = Topic.GAME, _POSITION
    HAND = Topic.GAME, _ANSWER, details.MoveRequest
    TOKENS = Topic.GAME, _POSITION
    LEADER = Topic.GAME, _ANSWER
    TURN = Topic.GAME, _POSITION
    NEXT_PLAYER = Topic.GAME, _POSITION, details.Person
    DIRECTION = Topic.GAME, _POSITION
    LAST_PLAYS = Topic.GAME, _ANSWER, details.Person
    DISCARDS = Topic.GAME, _HARMLESS, details.MoveRequest
    DECK = Topic.GAME, _HARMLESS
    MILESTONE = Topic.GAME, _HARMLESS, details.Milestone
    ROUND = Topic.GAME, _HARMLESS
    STATUS = Topic.GAME, _HARMLESS
    SAFE_CARDS = Topic.GAME, _HARMLESS
    HINT = Topic.GAME, _ON_TURN, details.Hint
    WHY = Topic.GAME, _ON_TURN
    CAUSE = Topic.GAME, _ANSWER, details.Cause
    DRAWN = Topic.GAME, _ANSWER
    COMPARE = Topic.GAME, _ANSWER, details.Comparison
    SAVE = Topic.GAME, _HARMLESS
    RESIGN = Topic.GAME  # Always asked about.

    YES = Topic.ALWAYS, _IRREVERSIBLE | _ASIDE | Trait.NEVER_ASKED_ABOUT
    NO = Topic.ALWAYS, _ASIDE
    DONT_KNOW = Topic.ALWAYS, _HARMLESS | _ASIDE
    CANCEL = Topic.ALWAYS, _HARMLESS | _ESCAPES | _ASIDE
    STOP = Topic.ALWAYS, _HARMLESS | _ESCAPES | _ASIDE
    SKIP = Topic.ALWAYS, _HARMLESS | _ESCAPES | _ASIDE
    REPEAT = Topic.ALWAYS, _ANSWER | _ESCAPES | _ASIDE
    EARLIER = Topic.ALWAYS
    LATER = Topic.ALWAYS
    BACK = Topic.ALWAYS, _ESCAPES
    HELLO = Topic.ALWAYS, _HARMLESS | _ASIDE
    THANKS = Topic.ALWAYS, _HARMLESS | _SMALL_TALK
    HELP = Topic.ALWAYS, _HARMLESS | _ESCAPES | _ASIDE
    CONFUSED = Topic.ALWAYS, _HARMLESS | _ASIDE
    COMMANDS = Topic.ALWAYS
    KEYS = Topic.ALWAYS
    KEY_HELP = Topic.ALWAYS
    RULES = Topic.ALWAYS, _ALOUD, details.RuleSetName
    EXPLAIN = Topic.ALWAYS, _ANSWER, details.MoveRequest
    DEFINE = Topic.ALWAYS, _HARMLESS, details.Term
    RULE_POINT = Topic.ALWAYS, _ANSWER, details.RulePoint
    REMARK = Topic.ALWAYS, _HARMLESS | _SMALL_TALK, details.Remark
    CANNOT = Topic.ALWAYS, _HARMLESS, details.Wish
    TIPS = Topic.ALWAYS
    SOUNDS = Topic.ALWAYS
    STATISTICS = Topic.ALWAYS, details.Statistic
    REVIEW = Topic.ALWAYS
    PLAYERS = Topic.ALWAYS, _ANSWER  # At a table its names; elsewhere the open tables.
    SLEEP = Topic.ALWAYS
    WAKE = Topic.ALWAYS, Trait.WAKES
    PAUSE = Topic.ALWAYS, _ASIDE
    STOP_GAME = Topic.ALWAYS, _ASIDE  # Pause, resign or quit?
    MENU = Topic.ALWAYS, _ESCAPES
    OPTIONS = Topic.ALWAYS, _HARMLESS
    CONTINUE = Topic.ALWAYS, _ASIDE
    NEW_GAME = Topic.ALWAYS, details.Setup
    TUTORIAL = Topic.ALWAYS, details.Lesson
    EYES_FREE = Topic.ALWAYS, Capability.PAGE
    LEAVE_EYES_FREE = Topic.ALWAYS, Capability.PAGE
    DOCTOR = Topic.ALWAYS, Capability.DEVICES
    QUIT = Topic.ALWAYS, _IRREVERSIBLE | _ESCAPES | _ASIDE, Capability.EXIT

    SETTINGS = Topic.SETTINGS
    SET = Topic.SETTINGS, _ALOUD, details.Setting
    RAISE = Topic.SETTINGS, _ALOUD, details.Setting
    LOWER = Topic.SETTINGS, _ALOUD, details.Setting
    NEXT = Topic.SETTINGS, details.Setting
    ASK_FOR = Topic.SETTINGS, details.Setting
    LANGUAGE = Topic.SETTINGS, _ESCAPES, details.LanguageCode
    RULE_SET = Topic.SETTINGS, details.RuleSetName
    MAKE_RULES = Topic.SETTINGS
    DELETE_RULES = Topic.SETTINGS, details.RuleSetName
    WRITE_RULES = Topic.SETTINGS
    OPEN_RULES = Topic.SETTINGS, Capability.PAGE
    NATURAL_VOICE = Topic.SETTINGS, details.Switch
    RESET_SPEECH = Topic.SETTINGS, _ESCAPES | Trait.WAKES
    BACKUP = Topic.SETTINGS
    RESTORE = Topic.SETTINGS
    BIND = Topic.SETTINGS, details.KeyBinding

    PLAY_OFFLINE = Topic.MENU
    PLAY_ONLINE = Topic.MENU
    OLDER_GAME = Topic.MENU
    SAVES = Topic.MENU, _HARMLESS
    DELETE_SAVE = Topic.MENU, details.SaveNumber
    RIVALS = Topic.MENU
    RIVAL = Topic.MENU, details.WhichRival
    DAILY = Topic.MENU
    SHARE = Topic.MENU
    PUZZLE = Topic.MENU
    MISTAKES = Topic.MENU
    ACHIEVEMENTS = Topic.MENU, _HARMLESS
    CLEAR_STATISTICS = Topic.MENU  # Always asked about.
    HOST = Topic.MENU
    JOIN = Topic.MENU, details.TableCode
    OPEN_TABLES = Topic.MENU
    FIND_GAME = Topic.MENU
    IMPROVE = Topic.MENU, Capability.DOWNLOADS
    LAUNCHER = Topic.MENU, Capability.LAUNCHER

    LESSONS = Topic.TUTORIAL
    NEXT_LESSON = Topic.TUTORIAL
    PREVIOUS_LESSON = Topic.TUTORIAL

    CODE = Topic.ONLINE, _ANSWER
    SPELL_CODE = Topic.ONLINE, _HARMLESS
    ADDRESS = Topic.ONLINE
    WHO_HOSTS = Topic.ONLINE, _HARMLESS
    STANDINGS = Topic.ONLINE, _HARMLESS
    MORE_TIME = Topic.ONLINE, _HARMLESS
    CHAT = Topic.ONLINE, _IRREVERSIBLE | Trait.NEVER_ASKED_ABOUT, details.ChatMessage
    DICTATE = Topic.ONLINE
    CHAT_HISTORY = Topic.ONLINE, _HARMLESS, details.Person
    MUTE = Topic.ONLINE, details.Muting
    WATCH = Topic.ONLINE
    DEAL_IN = Topic.ONLINE
    LEAVE = Topic.ONLINE, _IRREVERSIBLE
    REMOVE = Topic.ONLINE, _HOST | _IRREVERSIBLE, details.Person
    REPLACE = Topic.ONLINE, _HOST | _IRREVERSIBLE, details.Person
    HAND_OVER = Topic.ONLINE, _HOST | _IRREVERSIBLE, details.Person
    LOCK = Topic.ONLINE, _HOST, details.Switch
    OPEN_TO_ALL = Topic.ONLINE, _HOST, details.Switch
    END_GAME = Topic.ONLINE, _HOST  # Always asked about.

    READY = Topic.LOBBY, details.Switch
    START = Topic.LOBBY, _HOST
    ADD_BOT = Topic.LOBBY, _HOST, details.BotLevel
    TIMER = Topic.LOBBY, _HOST, details.TurnTimer
    TABLE_HINTS = Topic.LOBBY, _HOST, details.Switch

    UNKNOWN = None

    def __new__(cls, *declaration: object) -> "Intent":
        member = object.__new__(cls)
        member._value_ = len(cls.__members__)
        return member

    def __init__(
        self, topic: Topic | None, *declared: Trait | Capability | type[details.Details]
    ) -> None:
        self.topic = topic
        self.traits = next((x for x in declared if isinstance(x, Trait)), Trait.NONE)
        self.needs = next((x for x in declared if isinstance(x, Capability)), Capability.NONE)
        self.takes = next((x for x in declared if isinstance(x, type)), None)

    @property
    def key(self) -> str:
        """Its name in the files of a language."""
        return self.name.lower()

    def has(self, trait: Trait) -> bool:
        return trait in self.traits
