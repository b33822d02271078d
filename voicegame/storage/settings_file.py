"""The settings file: TOML that a person may edit, read as forgivingly as possible."""

import codecs
import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from voicegame.storage.files import exclusively, write_atomically
from voicegame_models.keys import KeyAction
from voicegame_models.settings import SETTINGS_VERSION, Settings, allowed_values
from voicegame_models.text import plain

FILE_NAME = "settings.toml"
MAX_BYTES = 64 * 1024
_MOST_COMPLAINTS = 4
_WIDE_ENCODINGS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_ASSIGNMENT = re.compile(r"""\s*["']?(?P<name>[\w -]+?)["']?\s*=\s*(?P<value>.*?)\s*""")
_VALUE = re.compile(r"""(?:\s*(?:"[^"]*"|'[^']*'|[^#\s]))*""")  # All before any comment.
_TABLE = re.compile(r"\s*\[\s*([\w -]+?)\s*\]\s*(#.*)?")
_QUOTES = "\"'\u201c\u201d\u2018\u2019"


class Unreadable(Exception):
    """The message finishes the sentence "The settings file …"."""


def read_settings(home: Path) -> tuple[Settings, list[str]]:
    """The settings, and a sentence for each fault. A bad value falls back alone."""
    try:
        values, faults = _values(_read_text(home / FILE_NAME))
    except Unreadable as error:
        return Settings(), [f"The settings file {error}, so I am using the usual settings."]
    settings = Settings()
    if str(values.pop("version", SETTINGS_VERSION)) != str(SETTINGS_VERSION):
        faults.append("The settings file is from another version. I will use what I can.")
    for name, value in values.items():
        for single in _one_at_a_time(name, value):
            try:
                merged = settings.keys | single if name == "keys" else single
                settings = settings.changed(**{name: merged})
            except (ValueError, TypeError):
                faults.append(_complaint(name, single))
    if len(faults) > _MOST_COMPLAINTS:
        faults[_MOST_COMPLAINTS:] = [f"There are {len(faults) - _MOST_COMPLAINTS} more faults."]
    return settings, faults


def write_settings(home: Path, changes: dict[str, Any]) -> None:
    """Changes only those values, and keeps every other line as the person wrote it."""
    import tomlkit

    path = home / FILE_NAME
    with exclusively(home):
        text = _read_text(path) or _template()
        lines = text.splitlines()
        for name, value in changes.items():
            if name == "keys":
                lines = _with_keys(lines, value)
            else:
                _assign(lines, name, tomlkit.item(value).as_string())
        ending = "\r\n" if "\r\n" in text else "\n"
        write_atomically(path, (ending.join(lines) + ending).encode())


def _read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        return ""
    except OSError as error:
        raise Unreadable("cannot be opened") from error
    if len(raw) > MAX_BYTES:
        raise Unreadable(f"is larger than {MAX_BYTES // 1024} kilobytes")
    marked = [encoding for mark, encoding in _WIDE_ENCODINGS if raw.startswith(mark)]
    unmarked = ["utf-16-be" if raw[0] == 0 else "utf-16-le"] if 0 in raw[:4] else []
    for encoding in marked[:1] or unmarked or ["utf-8-sig", "cp1252"]:
        try:
            text = raw.decode(encoding).rstrip("\x1a")
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise Unreadable("is not plain text")


def _folded(name: str) -> str:
    return re.sub(r"[ -]", "_", name.strip().casefold())


def _values(text: str) -> tuple[dict[str, Any], list[str]]:
    try:
        parsed, faults = tomllib.loads(text), list[str]()
    except (ValueError, RecursionError):
        parsed, faults = _line_by_line(text)
    values = {_folded(name): value for name, value in parsed.items()}
    # A line added at the end of the file lands under the heading of the keys.
    if isinstance(keys := values.get("keys"), dict):
        values |= {_folded(n): keys.pop(n) for n in list(keys) if _is_stray_setting(n, keys[n])}
    return values, faults


def _is_stray_setting(name: str, value: Any) -> bool:
    is_action = _folded(name).replace("_", " ") in tuple(KeyAction)
    return _folded(name) in Settings.model_fields and not (is_action and isinstance(value, str))


def _line_by_line(text: str) -> tuple[dict[str, Any], list[str]]:
    """For a file that is not valid TOML: one slip must not cost every setting."""
    values: dict[str, Any] = {}
    table, faults = values, []
    # A list may run over several lines. The blank lines left in its place keep the numbering.
    text = re.sub(
        r"=\s*\[[^][=]*\]", lambda m: " ".join(m[0].split()) + "\n" * m[0].count("\n"), text
    )
    for number, line in enumerate(text.splitlines(), 1):
        if heading := _TABLE.fullmatch(line):
            table = values[heading[1]] = {}
        elif assignment := _ASSIGNMENT.fullmatch(line):
            try:
                value = tomllib.loads(f"value = {assignment['value']}")["value"]
            except (ValueError, RecursionError):
                value = assignment["value"].partition(" #")[0].strip().strip(_QUOTES)
            table[assignment["name"]] = value
        elif line.strip() and not line.lstrip().startswith("#"):
            faults.append(f"I skipped line {number} of the settings file, which I cannot read.")
    return values, faults


def _one_at_a_time(name: str, value: Any) -> Iterator[Any]:
    if name == "keys" and isinstance(value, dict):
        for action, key in value.items():
            yield {_folded(action).replace("_", " "): str(key)}
    else:
        yield value


def _complaint(name: str, value: Any) -> str:
    spoken = plain(name.replace("_", " "))[:40]
    if name not in Settings.model_fields:
        return f"The settings file has a setting that I do not know: {spoken}."
    if name == "keys" and isinstance(value, dict):
        action = plain(next(iter(value)))[:40]
        return f"In the settings file, the key for {action} cannot be used. The usual one stays."
    return f"In the settings file, {spoken} must be {allowed_values(name)}. I am using the usual."


def _template() -> str:
    import tomlkit

    usual = Settings().model_dump(mode="json", exclude={"keys"})
    lines = ["# Ninety-Nine's settings. The game reads them when it starts."]
    lines.append(f"version = {SETTINGS_VERSION}")
    for name, value in usual.items():
        lines += ["", f"# {allowed_values(name)}", f"{name} = {tomlkit.item(value).as_string()}"]
    return "\n".join(lines)


def _assign(lines: list[str], name: str, written: str) -> None:
    first_table = next((n for n, line in enumerate(lines) if _TABLE.fullmatch(line)), len(lines))
    found = False
    for number in reversed(range(len(lines))):
        assignment = _ASSIGNMENT.fullmatch(lines[number])
        if not assignment or _folded(assignment["name"]) != name:
            continue
        if number > first_table and name == KeyAction.TOKENS and assignment["value"][:1] in _QUOTES:
            continue
        end = number + 1
        if assignment["value"].startswith("[") and "]" not in assignment["value"]:
            end = next((n + 1 for n in range(number, len(lines)) if "]" in lines[n]), end)
        lines[number:end] = [f"{name} = {written}{_VALUE.sub('', assignment['value'], count=1)}"]
        found = True
    if not found:
        lines.insert(first_table, f"{name} = {written}")


def _with_keys(lines: list[str], keys: dict[str, str]) -> list[str]:
    import tomlkit

    def is_keys_heading(line: str) -> bool:
        return bool((heading := _TABLE.fullmatch(line)) and _folded(heading[1]) == "keys")

    def is_outdated(line: str) -> bool:
        assignment = _ASSIGNMENT.fullmatch(line)
        if assignment is None:
            return False
        action, key = _folded(assignment["name"]).replace("_", " "), assignment["value"]
        return action in keys or key.strip(_QUOTES).casefold() in keys.values()

    lines = [line for line in lines if not re.match(r"\s*keys\s*[=.]", line, re.IGNORECASE)]
    if not any(map(is_keys_heading, lines)):
        lines += ["", "[keys]"]
    start = next(number for number, line in enumerate(lines) if is_keys_heading(line)) + 1
    written = [f"{_folded(a)} = {tomlkit.item(key).as_string()}" for a, key in keys.items()]
    return lines[:start] + written + [line for line in lines[start:] if not is_outdated(line)]
