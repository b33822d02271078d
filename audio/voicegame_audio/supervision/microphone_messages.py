"""What passes to and from the worker that listens to many microphones."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

FRAME_SAMPLES = 512
FRAMES_PER_SECOND = 16_000 / FRAME_SAMPLES
# Of 16-bit samples: none while the game has the turn to speak; those heard; or those heard and
# then those played at the same time.
FRAME_BYTES = (0, 2 * FRAME_SAMPLES, 4 * FRAME_SAMPLES)


@dataclass(frozen=True)
class Addressed:
    """One of the messages below, a grammar, a frame, a listener's event, or a model's fault."""

    microphone: int
    content: object


@dataclass(frozen=True)
class OpenMicrophone:
    language: str
    models: Mapping[str, Path]


@dataclass(frozen=True)
class CloseMicrophone:
    pass


@dataclass(frozen=True)
class MicrophoneReady:
    recognizer: str
    transcribes: bool


@dataclass(frozen=True)
class MicrophoneLost:
    no_recognizer: bool
    cause: str
