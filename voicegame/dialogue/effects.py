"""Everything that the dialogue can ask the program to do."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import Any, Literal

from voicegame_models.events import Event
from voicegame_models.messages import FirstRequest, Request
from voicegame_models.practice import Practice
from voicegame_models.rule_set import RuleSet
from voicegame_models.sound import Sound
from voicegame_models.stored import Result, Save


@dataclass(frozen=True)
class Say:
    number: int
    text: str
    sounds: tuple[Sound, ...] = ()
    printed: bool = True
    sound_first: bool = False
    pitch: float = 0.0


@dataclass(frozen=True)
class Show:
    """Printed, but not worth the player's ear."""

    text: str


@dataclass(frozen=True)
class Hush:
    pass


@dataclass(frozen=True)
class Cue:
    sound: Sound


@dataclass(frozen=True)
class SetTimer:
    """Replaces any timer of the same name."""

    name: str
    seconds: float


@dataclass(frozen=True)
class Connect:
    server: str
    hosting: Literal["no", "private", "network"]
    opening: FirstRequest


@dataclass(frozen=True)
class Send:
    request: Request


@dataclass(frozen=True)
class Disconnect:
    pass


@dataclass(frozen=True)
class Record:
    events: tuple[Event, ...]
    rule_set: str


@dataclass(frozen=True)
class RecordUndo:
    plays: int


@dataclass(frozen=True)
class StoreSave:
    save: Save


@dataclass(frozen=True)
class DropSave:
    id: str


@dataclass(frozen=True)
class StoreResult:
    """With no result, the game's earlier one is withdrawn: its last move was taken back."""

    id: str
    result: Result | None


@dataclass(frozen=True)
class ClearStatistics:
    pass


@dataclass(frozen=True)
class StorePractice:
    """Adds to what is stored."""

    news: Practice


@dataclass(frozen=True)
class StoreSettings:
    changes: dict[str, Any]


@dataclass(frozen=True)
class StoreProgress:
    changes: dict[str, Any]


@dataclass(frozen=True)
class Download:
    """Answered by `DownloadProgressed`, and at last by `DownloadEnded`."""

    name: str


@dataclass(frozen=True)
class ReadRules:
    """Answered by `RulesRead`. With no source, only the families' names are wanted."""

    source: str


@dataclass(frozen=True)
class WriteRules:
    """A file to start from. Answered by `Tell`, or for a page by `RulesText`."""

    rule_set: RuleSet


@dataclass(frozen=True)
class KeepRules:
    """Answered by `RulesRead`. With no source, they get a file of their own."""

    rule_set: RuleSet
    source: str
    name: str = ""  # If it is to change.


@dataclass(frozen=True)
class DropRules:
    """Deletes a family's file from the folder. Answered by `RulesRead`."""

    source: str


@dataclass(frozen=True)
class TakeRules:
    """A file that was chosen on a page. Answered by `RulesRead`."""

    name: str
    content: bytes


@dataclass(frozen=True)
class MakeBackup:
    pass


@dataclass(frozen=True)
class FindBackups:
    pass


@dataclass(frozen=True)
class RestoreBackup:
    """With no content, the source is a path."""

    source: str
    content: bytes | None = None


class FilePurpose(StrEnum):
    BACKUP = auto()
    RULES = auto()


@dataclass(frozen=True)
class HandOver:
    """A text file for the page to save on the device."""

    name: str
    text: str


@dataclass(frozen=True)
class AskForFile:
    """The page lets the player choose one. If they do, `FileGiven` answers."""

    purpose: FilePurpose


@dataclass(frozen=True)
class Share:
    """A line for the page to share or copy. It tells the player which it did."""

    text: str


class OnPage(StrEnum):
    """What only the page can do."""

    MICROPHONE_ON = auto()
    MICROPHONE_OFF = auto()
    SHARE_INVITATION = auto()
    EYES_FREE_ON = auto()
    EYES_FREE_OFF = auto()


class InBrowser(Enum):
    """What only a game that runs inside the browser can do."""

    FETCH_EAR = auto()
    INSTALL = auto()


class Run(Enum):
    DOCTOR = auto()
    LAUNCHER = auto()


Storing = (
    StoreSave
    | DropSave
    | StoreResult
    | ClearStatistics
    | StorePractice
    | StoreSettings
    | StoreProgress
)
Linking = Connect | Send | Disconnect
RulesRequest = ReadRules | WriteRules | KeepRules | DropRules | TakeRules
BackupRequest = MakeBackup | FindBackups | RestoreBackup
BackgroundJob = Download | Run
Effect = (
    Say
    | Show
    | Hush
    | Cue
    | OnPage
    | InBrowser
    | HandOver
    | AskForFile
    | Share
    | SetTimer
    | Record
    | RecordUndo
    | Storing
    | Linking
    | BackgroundJob
    | RulesRequest
    | BackupRequest
)
