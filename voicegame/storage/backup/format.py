"""What a backup holds, and why a file is not one."""

import json
from contextlib import suppress
from typing import Annotated, Any, Final, Literal, Self

from pydantic import AwareDatetime, ConfigDict, Field, model_validator

from voicegame.storage.setting_dates import Chosen
from voicegame_engine.integrity import check_record
from voicegame_models.base import Frozen
from voicegame_models.phrase import Phrase, PhrasedError
from voicegame_models.practice import Practice
from voicegame_models.stored import Progress, SavedGame, Statistics

MARK: Final = "Ninety-Nine backup"
VERSION: Final = 1
MOST_RULES_FILES = 200
MAX_RULES_BYTES = 64 * 1024
_VERSIONED = ("statistics", "progress", "practice")


class RulesFile(Frozen):
    """Its very bytes, since a family may have saved it in any alphabet."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    name: Annotated[str, Field(max_length=200, pattern=r"^[^./\\\x00][^/\\\x00]*$")]
    content: Annotated[bytes, Field(max_length=MAX_RULES_BYTES)]
    edited: AwareDatetime


class Backup(Frozen):
    """It holds no online seat, whose secret would let whoever had the file play there."""

    format: Literal["Ninety-Nine backup"]
    version: Literal[1]
    settings: dict[str, Chosen]
    saves: tuple[SavedGame, ...]
    statistics: Statistics
    progress: Progress
    practice: Practice
    rules: Annotated[tuple[RulesFile, ...], Field(max_length=MOST_RULES_FILES)]

    @model_validator(mode="after")
    def _could_have_been_played(self) -> Self:
        records = (game.record for game in self.practice.games if game.record)
        for record in (*records, *(save.record for save in self.saves)):
            check_record(record)
        return self


def read_backup(name: str, content: bytes) -> Backup:
    """Raises `PhrasedError`."""
    found = None
    with suppress(ValueError, RecursionError):
        found = json.loads(content)
        return Backup.model_validate_json(json.dumps(found))
    if MARK.encode() not in content[:200].replace(b"\0", b""):
        raise PhrasedError(Phrase("backup-foreign", file=name))
    raise PhrasedError(Phrase("backup-unusable", file=name, newer=_is_newer(found)))


def _is_newer(found: Any) -> bool:
    with suppress(TypeError, KeyError):
        parts = [(found[name], Backup.model_fields[name].annotation) for name in _VERSIONED]
        parts += [(save, SavedGame) for save in found["saves"]]
        if any(part["version"] > _version_of(kind) for part, kind in parts):
            return True
    with suppress(TypeError, KeyError):
        return bool(found["version"] > VERSION)
    return False


def _version_of(kind: Any) -> int:
    return int(kind.model_fields["version"].default)
