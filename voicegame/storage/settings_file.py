"""The settings file: TOML that a person may edit, read as forgivingly as possible."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from voicegame.storage.files import exclusively, write_atomically
from voicegame.storage.settings_lines import Statement, folded, statements
from voicegame_models.keys import KeyAction
from voicegame_models.phrase import Phrase, PhrasedError
from voicegame_models.settings import SETTINGS_VERSION, Settings, declarations
from voicegame_models.text import plain

FILE_NAME = "settings.toml"
MAX_BYTES = 64 * 1024
_MOST_COMPLAINTS = 4
_KEYS = "keys"
# A whole word of bytes that are not UTF-8 is in some other alphabet than Windows-1252's.
_OTHER_ALPHABET = re.compile(
    "(?<![A-Za-z\udcc0-\udcff])[\udcc0-\udcff]{2,}(?![A-Za-z\udcc0-\udcff])"
)


def read_settings(home: Path) -> tuple[Settings, list[Phrase]]:
    """The settings, and what is wrong with the file. A bad value falls back alone."""
    try:
        text = _read_text(home / FILE_NAME)
    except PhrasedError as error:
        return Settings(), [Phrase("storage-settings-unused", cause=error.phrase)]
    settings, faults = Settings(), []
    for statement in statements(text):
        if statement.is_nonsense:
            faults.append(Phrase("storage-settings-line", line=statement.line))
        elif statement.name and _OTHER_ALPHABET.search(statement.text.partition("#")[0]):
            faults.append(Phrase("storage-settings-encoding", line=statement.line))
        elif statement.name == "version":
            if str(statement.value) != str(SETTINGS_VERSION):
                faults.append(Phrase("storage-settings-version"))
        elif statement.name:
            for name, value in _changes(statement):
                try:
                    merged = settings.keys | value if name == _KEYS else value
                    settings = settings.changed(**{name: merged})
                except (ValueError, TypeError):
                    faults.append(_complaint(name, value))
    if (more := len(faults) - _MOST_COMPLAINTS) > 0:
        faults[_MOST_COMPLAINTS:] = [Phrase("storage-settings-more", count=more)]
    return settings, faults


def write_settings(home: Path, changes: dict[str, Any]) -> None:
    """Changes only those values, and keeps every other line as the person wrote it."""
    path = home / FILE_NAME
    with exclusively(home):
        text = _read_text(path) or _template()
        file = list(statements(text))
        for name, value in changes.items():
            if name == _KEYS:
                _bind(file, value)
            else:
                _set(file, name, value)
        written = "".join(f"{statement.text}\n" for statement in file)
        written = written.replace("\n", "\r\n") if "\r\n" in text else written
        write_atomically(path, written.encode(errors="surrogateescape"))


def _read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
        if len(raw) > MAX_BYTES:
            raise PhrasedError(Phrase("storage-settings-large", kilobytes=MAX_BYTES // 1024))
        text = raw.decode(json.detect_encoding(raw), "surrogateescape")
    except (FileNotFoundError, NotADirectoryError):
        return ""
    except OSError as error:
        raise PhrasedError(Phrase("storage-settings-closed")) from error
    except UnicodeDecodeError as error:
        raise PhrasedError(Phrase("storage-settings-not-text")) from error
    if "\0" in text:
        raise PhrasedError(Phrase("storage-settings-not-text"))
    return text.rstrip("\x1a")


def _action(name: str) -> str:
    return folded(name).replace("_", " ")


def _is_binding(statement: Statement) -> bool:
    """A setting that was added at the end of the file lands under the heading of the keys."""
    if statement.table != _KEYS or not statement.name:
        return False
    is_action = _action(statement.name) in tuple(KeyAction) and isinstance(statement.value, str)
    return is_action or statement.name not in Settings.model_fields


def _changes(statement: Statement) -> Iterator[tuple[str, Any]]:
    """Each key is a change of its own, so that it too falls back alone."""
    if _is_binding(statement):
        yield _KEYS, {_action(statement.name): str(statement.value)}
    elif statement.name == _KEYS and isinstance(statement.value, dict):
        for action, key in statement.value.items():
            yield _KEYS, {_action(action): str(key)}
    else:
        yield statement.name, statement.value


def _complaint(name: str, value: Any) -> Phrase:
    spoken = plain(name.replace("_", " "))[:40]
    if name not in Settings.model_fields:
        return Phrase("storage-settings-unknown", name=spoken)
    if name == _KEYS and isinstance(value, dict):
        return Phrase("storage-settings-key", action=plain(next(iter(value)))[:40])
    schema = Settings.model_json_schema()["properties"][name]
    if "enum" in schema:
        return Phrase("storage-settings-choice", name=spoken, choices=tuple(schema["enum"]))
    if "maximum" in schema:
        least, most = schema["minimum"], schema["maximum"]
        return Phrase("storage-settings-number", name=spoken, least=least, most=most)
    if schema.get("type") == "boolean":
        return Phrase("storage-settings-choice", name=spoken, choices=("true", "false"))
    return Phrase("storage-settings-text", name=spoken, setting=name)


def _template() -> str:
    import tomlkit

    document = tomlkit.document()
    document.add(tomlkit.comment("Ninety-Nine's settings. The game reads them when it starts."))
    document.add("version", SETTINGS_VERSION)
    for name, value in Settings().model_dump(mode="json", exclude={_KEYS}).items():
        comment = tomlkit.comment(declarations()[name].description)
        document.add(tomlkit.nl()).add(comment).add(name, value)
    return document.as_string()


def _set(file: list[Statement], name: str, value: Any) -> None:
    found = [each for each in file if each.name == name and not _is_binding(each)]
    if not found:
        found = [Statement("", name=name)]
        first_heading = next((n for n, each in enumerate(file) if each.is_heading), len(file))
        file.insert(first_heading, found[0])
    for statement in found:
        statement.assign(value)


def _bind(file: list[Statement], keys: dict[str, str]) -> None:
    def is_outdated(statement: Statement) -> bool:
        if not _is_binding(statement):
            return statement.name == _KEYS
        return _action(statement.name) not in keys and str(statement.value).lower() in keys.values()

    file[:] = [statement for statement in file if not is_outdated(statement)]
    if not any(statement.table == _KEYS for statement in file):
        file += [Statement(""), Statement(f"[{_KEYS}]", table=_KEYS, is_heading=True)]
    for action, key in keys.items():
        found = [each for each in file if _is_binding(each) and _action(each.name) == action]
        if not found:
            found = [Statement("", table=_KEYS, name=folded(action))]
            last = max(n for n, each in enumerate(file) if each.table == _KEYS)
            file.insert(last + 1, found[0])
        for statement in found:
            statement.assign(key)
