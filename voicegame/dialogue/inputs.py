"""Everything that can reach the dialogue."""

from dataclasses import dataclass
from enum import StrEnum, auto
from pathlib import Path
from typing import Any, Literal, NamedTuple

from voicegame.dialogue.effects import FilePurpose
from voicegame.dialogue.memory import Remembered
from voicegame.language.command import Command
from voicegame_models.hearing import VoiceEnded, VoiceStarted
from voicegame_models.messages import LinkChanged, Reply
from voicegame_models.phrase import Phrase
from voicegame_models.rule_set import RuleSet
from voicegame_models.sound import SoundNotice, SoundStatus, SpeechFinished

MAX_FILE_BYTES = 4_000_000


class Manner(StrEnum):
    """How the player is playing just now, so that prompts can be worded for it."""

    WORDS = auto()  # Spoken or typed.
    KEYS = auto()
    TAP = auto()
    SWIPE = auto()


class SpotKind(StrEnum):
    CARD = auto()
    OFFER = auto()
    OPTIONS = auto()


class Spot(NamedTuple):
    """Somewhere that the focus can be."""

    kind: SpotKind
    place: int = 0


@dataclass(frozen=True)
class Typed:
    text: str
    piped: bool = False


@dataclass(frozen=True)
class Typing:
    """A key that edited the line. `echo` is what it typed or erased."""

    echo: str | Phrase


@dataclass(frozen=True)
class KeyPressed:
    name: str


@dataclass(frozen=True)
class Commanded:
    """A button that stands for a command."""

    command: Command


@dataclass(frozen=True)
class Chose:
    """A button for an offer. It names its menu and its label, so a late press takes no other."""

    menu: int
    label: str


@dataclass(frozen=True)
class Navigated:
    """A swipe, a double tap or the phone's Back."""

    move: Literal["next", "previous", "take", "back"]
    aloud: bool = True  # False where a screen reader will name what the focus reaches.


@dataclass(frozen=True)
class Focused:
    """Tab or a screen reader has moved the focus."""

    spot: Spot


@dataclass(frozen=True)
class Using:
    """How the buttons are being worked from now on."""

    manner: Manner


@dataclass(frozen=True)
class Returned:
    """The player is back, as from a locked phone, and needs what they missed and the position."""


@dataclass(frozen=True)
class TimerFired:
    name: str


@dataclass(frozen=True)
class Tell:
    """News from outside the game, such as a full disk."""

    phrase: Phrase


@dataclass(frozen=True)
class DownloadProgressed:
    percent: int


@dataclass(frozen=True)
class DownloadEnded:
    failure: Phrase | None = None


@dataclass(frozen=True)
class LauncherTried:
    report: Phrase


@dataclass(frozen=True)
class RulesRead:
    names: tuple[str, ...] = ()  # Of the families' rules that there are.
    rule_set: RuleSet | None = None
    fault: Phrase | None = None


@dataclass(frozen=True)
class RulesText:
    """For the page to save."""

    name: str
    text: str


@dataclass(frozen=True)
class FileGiven:
    """Of a file over `MAX_FILE_BYTES`, the page sends the name alone."""

    purpose: FilePurpose
    name: str
    content: bytes | None


@dataclass(frozen=True)
class BackupMade:
    """For the page to save."""

    name: str
    text: str


@dataclass(frozen=True)
class BackupsFound:
    paths: tuple[Path, ...]


@dataclass(frozen=True)
class Restored:
    remembered: Remembered
    changed_settings: dict[str, Any]
    report: Phrase


@dataclass(frozen=True)
class EarMissing:
    """The microphone was asked for, in a browser that has yet to fetch what listens."""

    megabytes: int


@dataclass(frozen=True)
class HomeScreenDue:
    """`risk` is when the browser may delete the games: after a week away, or if short of space."""

    risk: Literal["week", "space", "none"]
    installs: bool  # This browser has a home screen.


@dataclass(frozen=True)
class Hosting:
    """The server inside this game has started."""

    host: str
    port: int


@dataclass(frozen=True)
class SavingChanged:
    works: bool


@dataclass(frozen=True)
class Failed:
    """The last input met an unexpected error."""


@dataclass(frozen=True)
class ReaderLost:
    """No screen reader can be reached, so the game's own voice takes over."""


@dataclass(frozen=True)
class Closing:
    """The input has ended, or the program was told to stop."""

    hurried: bool = False


TableNews = Reply | LinkChanged | Hosting
Input = (
    Typed
    | Typing
    | KeyPressed
    | Commanded
    | Chose
    | Navigated
    | Focused
    | Using
    | Returned
    | TimerFired
    | Tell
    | DownloadProgressed
    | DownloadEnded
    | LauncherTried
    | RulesRead
    | RulesText
    | FileGiven
    | BackupMade
    | BackupsFound
    | Restored
    | EarMissing
    | HomeScreenDue
    | SavingChanged
    | Failed
    | ReaderLost
    | Closing
    | VoiceStarted
    | VoiceEnded
    | SpeechFinished
    | SoundNotice
    | SoundStatus
    | TableNews
)
