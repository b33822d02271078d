"""What the command line has chosen for one run of the game."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TextIO

from voicegame.dialogue.openings import Opening
from voicegame_audio.catalogue.installed import InstalledModels
from voicegame_audio.system import RecognizerKind
from voicegame_models.phrase import Phrase


@dataclass(frozen=True)
class Launch:
    home: Path
    opening: Opening
    models: InstalledModels
    make_launcher: Callable[[], Phrase]
    listen: bool = True
    recognizer: RecognizerKind = "auto"
    record: TextIO | None = None
    settings: dict[str, Any] = field(default_factory=dict)  # For this run only.
