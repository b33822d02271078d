"""What the game and its workers send each other.

These are tuples, not pydantic models: importing pydantic in each worker delays the first sound.
"""

from pathlib import Path
from typing import NamedTuple

# From any worker.


class Alive(NamedTuple):
    """The worker has hung if nothing more comes within this many seconds."""

    patience: float


class Crashed(NamedTuple):
    details: str


class Trouble(NamedTuple):
    """A sentence for the player about something that the worker has got around."""

    text: str


# To and from the speech worker.


class Render(NamedTuple):
    item: int
    text: str
    rate: int
    voice: str


class Voices(NamedTuple):
    """The default comes first. With none, nothing can be spoken."""

    names: tuple[str, ...]


class Rendered(NamedTuple):
    item: int
    sound_file: bytes
    rate: int


# To and from the sound card's worker, which also takes `Rendered`.


class Open(NamedTuple):
    """Devices by name; empty is the default, and None is no microphone."""

    speakers: str
    microphone: str | None


class Volumes(NamedTuple):
    speech: int
    effects: int


class Effect(NamedTuple):
    earcon: str
    pan: float
    tension: float


class Cue(NamedTuple):
    """An effect in its place in the narration."""

    item: int
    effect: Effect
    under_speech: bool


class Rest(NamedTuple):
    item: int
    seconds: float


class Hold(NamedTuple):
    held: bool


class Hush(NamedTuple):
    pass


class Devices(NamedTuple):
    speakers: tuple[str, ...] = ()
    microphones: tuple[str, ...] = ()


class Opened(NamedTuple):
    playing: bool = False
    recording: bool = False
    devices: Devices = Devices()
    faults: tuple[str, ...] = ()
    portaudio: bool = True


class Played(NamedTuple):
    item: int


class Audio(NamedTuple):
    """The same stretch of microphone and output, as float32 at 16 kHz."""

    microphone: bytes
    output: bytes


# To and from the recognition worker, which also takes `Audio` and a `Grammar`.


class Load(NamedTuple):
    kind: str
    model: Path | None


class Loaded(NamedTuple):
    """The recognizer's name, or empty with none."""

    name: str


class Room(NamedTuple):
    """The microphone's loudest sample since the last report, and what is known of the echo."""

    peak: float
    echo: str
