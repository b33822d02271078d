"""What the game and its workers send each other.

These are tuples, not pydantic models: importing pydantic in each worker delays the first sound.
"""

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from voicegame_models.phrase import Phrase

FROZEN_FLAG = "--audio-worker"

# From any worker.


class Alive(NamedTuple):
    """The worker has hung if nothing more comes within this many seconds."""

    patience: float


class Crashed(NamedTuple):
    details: str


class Trouble(NamedTuple):
    """Something that the worker has got around."""

    phrase: "Phrase"


# To and from the speech worker.


class Render(NamedTuple):
    item: int
    text: str
    rate: int
    voice: str
    language: str = "en"
    natural: Path | None = None  # The natural voice's model, if that is to speak.


class Voices(NamedTuple):
    """The system's voices for each language. The default comes first."""

    names: dict[str, tuple[str, ...]]


class NaturalVoiceLost(NamedTuple):
    """In place of `Rendered`."""

    phrase: "Phrase"


class Rendered(NamedTuple):
    item: int
    sound_file: bytes  # Empty if the voice could read none of it.
    rate: int
    speed: float = 1.0  # It is played this much faster, which changes the pitch.


# To and from the sound card's worker, which also takes `Rendered`.


class Open(NamedTuple):
    """Devices by name; empty is the default, and None is no microphone."""

    speakers: str
    microphone: str | None


class Volumes(NamedTuple):
    speech: int
    effects: int


class PlayEarcon(NamedTuple):
    earcon: str
    pan: float
    tension: float


class QueuedEarcon(NamedTuple):
    """An effect in its place in the narration."""

    item: int
    effect: PlayEarcon
    under_speech: bool


class BackgroundEarcon(NamedTuple):
    """An effect that takes no time in the narration."""

    item: int
    effect: PlayEarcon


class Rest(NamedTuple):
    item: int
    seconds: float


class Hold(NamedTuple):
    held: bool


class DropNarration(NamedTuple):
    pass


class Devices(NamedTuple):
    speakers: tuple[str, ...] = ()
    microphones: tuple[str, ...] = ()


class Opened(NamedTuple):
    playing: bool = False
    recording: bool = False
    devices: Devices = Devices()
    faults: "tuple[Phrase, ...]" = ()
    portaudio: bool = True


class Sounded(NamedTuple):
    item: int


class Audio(NamedTuple):
    """The same stretch of microphone and output, as float32 at 16 kHz."""

    microphone: bytes
    output: bytes


# To and from the recognition worker, which also takes `Audio` and a `Grammar`.


class Load(NamedTuple):
    kind: str
    language: str
    models: dict[str, Path]
    without: frozenset[str] = frozenset()  # Parts that have crashed.


class Loading(NamedTuple):
    """If the worker dies before its next message, this native part is to blame."""

    part: str


class Loaded(NamedTuple):
    """The recognizer's name, or empty with none."""

    name: str
    transcribes: bool
    damaged: tuple[Path, ...]  # Models that were wanted, and would not load.


class MicrophoneReport(NamedTuple):
    """The microphone's loudest sample since the last report, and what is known of the echo."""

    peak: float
    echo: str


# To and from the worker that tries a new model.


class Trial(NamedTuple):
    purpose: str
    engine: str
    folder: Path
    language: str


class TrialEnded(NamedTuple):
    refusal: "Phrase | None"
