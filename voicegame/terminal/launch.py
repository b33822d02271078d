"""What the command line has chosen for one run of the game."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, TextIO

from voicegame_audio.catalogue.installed import InstalledModels
from voicegame_audio.system import RecognizerKind
from voicegame_models.phrase import Phrase

if TYPE_CHECKING:
    from voicegame.dialogue.manager import Opening


@dataclass(frozen=True)
class Launch:
    home: Path
    opening: "Opening"
    models: InstalledModels
    make_launcher: Callable[[], Phrase]
    listen: bool = True
    recognizer: RecognizerKind = "auto"
    record: TextIO | None = None
    settings: dict[str, Any] = field(default_factory=dict)  # For this run only.
