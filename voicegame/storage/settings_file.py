"""The settings file, which a person may edit. A bad value falls back alone."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from voicegame.storage.edited_file import ENDING, EditedFile, Keys, Unreadable, as_toml
from voicegame.storage.files import exclusively, write_atomically
from voicegame_models.keys import KeyAction
from voicegame_models.phrase import Phrase, PhrasedError
from voicegame_models.rule_set import BUILT_IN_NAMES, built_in
from voicegame_models.settings import SETTINGS_VERSION, Settings, declarations
from voicegame_models.text import plain

MAX_BYTES = 64 * 1024
_MOST_COMPLAINTS = 4
_KEYS = "keys"


def settings_paths(home: Path) -> list[Path]:
    """The first is the one in use."""
    with suppress(OSError):
        found = [p for p in home.iterdir() if ENDING.split(p.name.lower())[:-2] == ["settings"]]
        if found:
            return sorted(found, key=lambda path: (len(path.name), path.name.swapcase()))
    return [home / "settings.toml"]


def read_settings(home: Path) -> tuple[Settings, list[Phrase]]:
    """The settings, and what is wrong with the file."""
    path, *unused = settings_paths(home)
    try:
        file = _open(path)
    except PhrasedError as error:
        return Settings(), [Phrase("storage-settings-unused", cause=error.phrase)]
    settings = Settings()
    faults = [Phrase("storage-settings-twin", file=each.name, used=path.name) for each in unused]
    for statement in file.statements if file else ():
        faults += [Phrase("storage-settings-line", line=statement.line)] * statement.is_nonsense
        for (name, *action), value in statement.values.items():
            try:
                if name == "version":
                    wrong = str(value) != str(SETTINGS_VERSION)
                    faults += [Phrase("storage-settings-version")] * wrong
                else:
                    bound = {**vars(settings)[_KEYS], action[0]: str(value)} if action else value
                    settings = settings.changed(**{name: bound})
            except (ValueError, TypeError):
                faults.append(_complaint(name, *action))
    given = {keys for each in file.statements for keys in each.values} if file else set()
    if ("tokens",) not in given and (usual := settings.rule_set.casefold()) in BUILT_IN_NAMES:
        settings = settings.changed(tokens=built_in(usual).tokens)
    if (more := len(faults) - _MOST_COMPLAINTS) > 0:
        faults[_MOST_COMPLAINTS:] = [Phrase("storage-settings-more", count=more)]
    return settings, faults


def write_settings(home: Path, changes: dict[str, Any]) -> None:
    with exclusively(home):
        path = settings_paths(home)[0]
        file = _open(path) or EditedFile(_template().encode(), MAX_BYTES, _meaning)
        for name, value in changes.items():
            if name == _KEYS:
                _bind(file, value)
            else:
                file.assign((name,), value)
        write_atomically(path, bytes(file))


def _open(path: Path) -> EditedFile | None:
    try:
        return EditedFile.at(path, MAX_BYTES, _meaning) if path.stat().st_size else None
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise PhrasedError(Phrase("storage-settings-closed")) from error
    except Unreadable as error:
        cause = Phrase(
            "storage-settings-unreadable", cause=error.cause, kilobytes=MAX_BYTES // 1024
        )
        raise PhrasedError(cause) from error


def _meaning(keys: Keys, value: Any) -> Keys:
    """A setting that was added at the end of the file lands under the heading of the keys."""
    action = keys[-1].replace("_", " ")
    is_action = action in tuple(KeyAction) and isinstance(value, str)
    if keys[:-1] == (_KEYS,) and (is_action or keys[-1] not in Settings.model_fields):
        return _KEYS, action
    return keys[-1:]


def _bind(file: EditedFile, bound: dict[str, str]) -> None:
    file.remove((_KEYS,))
    for keys, key in [item for each in file.statements for item in each.values.items()]:
        if keys[1:] and keys[1] not in bound and str(key).lower() in bound.values():
            file.remove(keys)
    for action, key in bound.items():
        file.assign((_KEYS, action), key)


def _complaint(name: str, *action: str) -> Phrase:
    spoken = plain(name.replace("_", " "))[:40]
    if name not in Settings.model_fields:
        return Phrase("storage-settings-unknown", name=spoken)
    if name == _KEYS and action:
        return Phrase("storage-settings-key", action=plain(action[0])[:40])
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
    lines = ["# Ninety-Nine's settings. The game reads them when it starts."]
    lines += [f"version = {SETTINGS_VERSION}"]
    for name, value in Settings().model_dump(mode="json", exclude={_KEYS}).items():
        lines += ["", f"# {declarations()[name].description}", f"{name} = {as_toml(value)}"]
    return "\n".join(lines)
