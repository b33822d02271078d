"""Every command, declared once: where it belongs, and its traits."""

from enum import Enum, Flag, StrEnum, auto, unique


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


class Capability(Flag):
    """What the program around a dialogue can do. A visitor's dialogue is given none."""

    NONE = 0
    DEVICES = auto()
    DOWNLOADS = auto()
    LAUNCHER = auto()
    SERVERS = auto()
    FILES = auto()
    EXIT = auto()
    ALL = DEVICES | DOWNLOADS | LAUNCHER | SERVERS | FILES | EXIT


_HARMLESS, _IRREVERSIBLE, _HOST = Trait.HARMLESS, Trait.IRREVERSIBLE, Trait.HOST_ONLY
_ON_TURN, _ESCAPES = Trait.NOT_WHILE_PAUSED, Trait.ESCAPES


@unique
class Intent(Enum):
    """A comment names the fields of `Command` that go with it."""

    MOVE = Topic.GAME, _IRREVERSIBLE | _ON_TURN  # move
    WHAT_IF = Topic.GAME, _HARMLESS  # move
    NEGATED = Topic.GAME, _HARMLESS
    UNFINISHED = Topic.GAME  # which: "play" for the verb alone
    CORRECT = Topic.GAME, _ON_TURN  # move, if one was named
    PASS = Topic.GAME, _ON_TURN
    UNDO = Topic.GAME, _IRREVERSIBLE | _ON_TURN
    LAST_CARD = Topic.GAME, _HARMLESS  # The last play, or the third card?
    TOTAL = Topic.GAME, _HARMLESS
    HAND = Topic.GAME, _HARMLESS  # move: which cards, if not all
    TOKENS = Topic.GAME, _HARMLESS
    LEADER = Topic.GAME, _HARMLESS
    TURN = Topic.GAME, _HARMLESS
    NEXT_PLAYER = Topic.GAME, _HARMLESS  # text: a name, if one was said
    DIRECTION = Topic.GAME, _HARMLESS
    LAST_PLAYS = Topic.GAME, _HARMLESS  # text: whose, if a name was said
    DISCARDS = Topic.GAME, _HARMLESS  # move: which rank, if one was named
    DECK = Topic.GAME, _HARMLESS
    MILESTONE = Topic.GAME, _HARMLESS  # number: which one, if it was named
    ROUND = Topic.GAME, _HARMLESS
    STATUS = Topic.GAME, _HARMLESS
    SAFE_CARDS = Topic.GAME, _HARMLESS
    HINT = Topic.GAME, _ON_TURN  # which: "play" to be offered the move
    WHY = Topic.GAME, _ON_TURN
    SAVE = Topic.GAME, _HARMLESS
    RESIGN = Topic.GAME  # Always asked about.

    YES = Topic.ALWAYS, _IRREVERSIBLE
    NO = Topic.ALWAYS
    DONT_KNOW = Topic.ALWAYS, _HARMLESS
    CANCEL = Topic.ALWAYS, _HARMLESS | _ESCAPES
    STOP = Topic.ALWAYS, _HARMLESS | _ESCAPES
    SKIP = Topic.ALWAYS, _HARMLESS | _ESCAPES
    REPEAT = Topic.ALWAYS, _HARMLESS | _ESCAPES
    EARLIER = Topic.ALWAYS
    LATER = Topic.ALWAYS
    BACK = Topic.ALWAYS, _ESCAPES
    HELLO = Topic.ALWAYS, _HARMLESS
    THANKS = Topic.ALWAYS
    HELP = Topic.ALWAYS, _HARMLESS | _ESCAPES
    CONFUSED = Topic.ALWAYS, _HARMLESS
    COMMANDS = Topic.ALWAYS
    KEYS = Topic.ALWAYS
    KEY_HELP = Topic.ALWAYS
    RULES = Topic.ALWAYS
    EXPLAIN = Topic.ALWAYS, _HARMLESS  # move: the rank
    DEFINE = Topic.ALWAYS, _HARMLESS  # which: token, milestone, bust, round, total or bot
    TIPS = Topic.ALWAYS
    SOUNDS = Topic.ALWAYS
    STATISTICS = Topic.ALWAYS
    REVIEW = Topic.ALWAYS
    PLAYERS = Topic.ALWAYS, _HARMLESS  # At a table its names; elsewhere the open tables.
    SLEEP = Topic.ALWAYS
    WAKE = Topic.ALWAYS, Trait.WAKES
    PAUSE = Topic.ALWAYS
    STOP_GAME = Topic.ALWAYS  # Pause, resign or quit?
    MENU = Topic.ALWAYS, _ESCAPES
    CONTINUE = Topic.ALWAYS
    NEW_GAME = Topic.ALWAYS  # setup, if any of it was said
    TUTORIAL = Topic.ALWAYS  # number: the lesson; or which: a rule set
    DOCTOR = Topic.ALWAYS, Trait.NONE, Capability.DEVICES
    QUIT = Topic.ALWAYS, _IRREVERSIBLE | _ESCAPES, Capability.EXIT

    SETTINGS = Topic.SETTINGS
    SET = Topic.SETTINGS  # setting, and one of switch, number, which and text
    RAISE = Topic.SETTINGS  # setting
    LOWER = Topic.SETTINGS  # setting
    NEXT = Topic.SETTINGS  # setting
    ASK_FOR = Topic.SETTINGS  # setting: one with a scale is read out, any other asked for
    LANGUAGE = Topic.SETTINGS, _ESCAPES  # which: its code; with none, they are listed
    RULE_SET = Topic.SETTINGS  # which: a built-in set; or text: a family's; or neither
    WRITE_RULES = Topic.SETTINGS, Trait.NONE, Capability.FILES
    NATURAL_VOICE = Topic.SETTINGS  # switch
    RESET_SPEECH = Topic.SETTINGS, _ESCAPES | Trait.WAKES
    BIND = Topic.SETTINGS  # which: the action, and text: the key; or neither

    PLAY_OFFLINE = Topic.MENU
    PLAY_ONLINE = Topic.MENU
    OLDER_GAME = Topic.MENU
    SAVES = Topic.MENU, _HARMLESS
    DELETE_SAVE = Topic.MENU  # number, if one was said. Always asked about.
    HOST = Topic.MENU
    JOIN = Topic.MENU  # text: the code, if it was said
    OPEN_TABLES = Topic.MENU
    FIND_GAME = Topic.MENU
    IMPROVE = Topic.MENU, Trait.NONE, Capability.DOWNLOADS
    LAUNCHER = Topic.MENU, Trait.NONE, Capability.LAUNCHER

    LESSONS = Topic.TUTORIAL
    NEXT_LESSON = Topic.TUTORIAL
    PREVIOUS_LESSON = Topic.TUTORIAL

    CODE = Topic.ONLINE, _HARMLESS
    SPELL_CODE = Topic.ONLINE, _HARMLESS
    ADDRESS = Topic.ONLINE
    WHO_HOSTS = Topic.ONLINE, _HARMLESS
    STANDINGS = Topic.ONLINE, _HARMLESS
    MORE_TIME = Topic.ONLINE, _HARMLESS
    CHAT = Topic.ONLINE, _IRREVERSIBLE  # which: a set phrase; or text, as typed; or neither
    DICTATE = Topic.ONLINE
    CHAT_HISTORY = Topic.ONLINE, _HARMLESS  # text: whose, if a name was said
    MUTE = Topic.ONLINE  # switch, and text: whom
    WATCH = Topic.ONLINE
    DEAL_IN = Topic.ONLINE
    LEAVE = Topic.ONLINE, _IRREVERSIBLE
    REMOVE = Topic.ONLINE, _HOST | _IRREVERSIBLE  # text: whom, if a name was said
    REPLACE = Topic.ONLINE, _HOST | _IRREVERSIBLE  # text: whose seat goes to a bot
    HAND_OVER = Topic.ONLINE, _HOST | _IRREVERSIBLE  # text: to whom
    LOCK = Topic.ONLINE, _HOST  # switch
    OPEN_TO_ALL = Topic.ONLINE, _HOST  # switch
    END_GAME = Topic.ONLINE, _HOST  # Always asked about.

    READY = Topic.LOBBY  # switch
    START = Topic.LOBBY, _HOST
    ADD_BOT = Topic.LOBBY, _HOST  # which: its level, if one was said
    TIMER = Topic.LOBBY, _HOST  # number: the seconds; or switch
    TABLE_HINTS = Topic.LOBBY, _HOST  # switch

    UNKNOWN = None

    def __new__(cls, *declaration: object) -> "Intent":
        member = object.__new__(cls)
        member._value_ = len(cls.__members__)
        return member

    def __init__(
        self, topic: Topic | None, traits: Trait = Trait.NONE, needs: Capability = Capability.NONE
    ) -> None:
        self.topic = topic
        self.traits = traits
        self.needs = needs

    @property
    def key(self) -> str:
        """Its name in the files of a language."""
        return self.name.lower()

    def has(self, trait: Trait) -> bool:
        return trait in self.traits
