"""When each setting was last chosen, so that a backup cannot undo a later choice."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from pydantic import AwareDatetime, Field, JsonValue

from voicegame.storage.files import exclusively, write_atomically
from voicegame.storage.settings_file import read_settings, settings_paths
from voicegame_models.base import Frozen
from voicegame_models.settings import Settings

_DATES = "settings-dates.json"


class Chosen(Frozen):
    value: JsonValue
    when: AwareDatetime


class _Dates(Frozen):
    version: Literal[1] = 1
    chosen: dict[str, Chosen] = Field(default_factory=dict)


def chosen_now(changes: Mapping[str, JsonValue]) -> dict[str, Chosen]:
    return {name: Chosen(value=value, when=datetime.now(UTC)) for name, value in changes.items()}


def note_chosen(home: Path, chosen: Mapping[str, Chosen]) -> None:
    with exclusively(home):
        dates = _Dates(chosen={**_noted(home), **chosen})
        write_atomically(home / _DATES, dates.model_dump_json().encode())


def chosen_settings(home: Path) -> dict[str, Chosen]:
    """All but those that were never touched. One that was edited is as old as its file."""
    try:
        edited = datetime.fromtimestamp(settings_paths(home)[0].stat().st_mtime, UTC)
    except OSError:
        edited = datetime.fromtimestamp(0, UTC)
    noted, usual = _noted(home), Settings().model_dump(mode="json")
    found = {}
    for name, value in read_settings(home)[0].model_dump(mode="json").items():
        if name in noted and noted[name].value == value:
            found[name] = noted[name]
        elif name in noted or value != usual[name]:
            found[name] = Chosen(value=value, when=edited)
    return found


def _noted(home: Path) -> dict[str, Chosen]:
    with suppress(OSError, ValueError):
        return _Dates.model_validate_json((home / _DATES).read_bytes()).chosen
    return {}
