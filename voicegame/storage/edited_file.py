"""TOML as people really write it. It is read by the statement, so one slip spoils no other."""

import json
import re
import tomllib
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, Self

from charset_normalizer import from_bytes

Keys = tuple[str, ...]  # A name, after its table's if it has one.

ENDING = re.compile(r"\.toml(\.txt)?$", re.IGNORECASE)  # Notepad and TextEdit add ".txt".
# Unicode if the bytes are valid as that, and otherwise Windows-1252. The rest stops any guessing.
_UNGUESSED: dict[str, Any] = {"steps": 1, "chunk_size": 1, "threshold": 10, "language_threshold": 2}
_STRAIGHT = str.maketrans(dict.fromkeys("\u201c\u201d\u201e\u00ab\u00bb", '"') | {"\u00a0": " "})
_AROUND = "\"'\u2018\u2019 \t\n"
_LONGEST_VALUE = 100  # Lines.


class Unreadable(Exception):
    def __init__(self, cause: Literal["too-large", "not-text", "rich-text"]) -> None:
        self.cause = cause


@dataclass
class Statement:
    text: str
    line: int = 0
    table: Keys = ()  # Of the heading that it is, or is under.
    values: dict[Keys, Any] = field(default_factory=dict)
    is_nonsense: bool = False

    @property
    def is_heading(self) -> bool:
        return self.text.lstrip().startswith("[") and not self.is_nonsense


class EditedFile:
    """`meaning` gives the usual keys for those that were written."""

    def __init__(self, raw: bytes, most_bytes: int, meaning: Callable[[Keys, Any], Keys]) -> None:
        if len(raw) > most_bytes:
            raise Unreadable("too-large")
        encodings = [json.detect_encoding(raw).removesuffix("-sig"), "cp1252"]
        found = from_bytes(raw, cp_isolation=encodings, **_UNGUESSED).best()
        if found is None or "\0" in (text := str(found).rstrip("\x1a")):
            raise Unreadable("not-text")
        if text.startswith("{\\rtf"):
            raise Unreadable("rich-text")
        self._encoding, self._newline = found.encoding, "\r\n" if "\r\n" in text else "\n"
        self.statements = list(_statements(re.split("\r\n|\r|\n", text.rstrip("\r\n"))))
        for each in self.statements:
            each.values = {meaning(keys, value): value for keys, value in each.values.items()}

    @classmethod
    def at(cls, path: Path, most_bytes: int, meaning: Callable[[Keys, Any], Keys]) -> Self:
        with path.open("rb") as file:
            return cls(file.read(most_bytes + 1), most_bytes, meaning)

    def __bytes__(self) -> bytes:
        text = "".join(f"{each.text}\n" for each in self.statements).replace("\n", self._newline)
        return text.encode(self._encoding, "backslashreplace")

    def assign(self, keys: Keys, value: Any) -> None:
        """Every other line stays as it was written, and so does this one's comment."""
        table, file = keys[:-1], self.statements
        self._gather(table)
        if not any(keys in each.values for each in file):
            if table and not any(each.table == table for each in file):
                file += [Statement("", table=file[-1].table), Statement(f"[{table[0]}]", 0, table)]
            last = max((n for n, s in enumerate(file) if s.table == table and s.text), default=-1)
            file.insert(last + 1, Statement("", table=table, values={keys: value}))
        name = keys[-1] if re.fullmatch(r"\w+", keys[-1], re.ASCII) else as_toml(keys[-1])
        for each in (each for each in file if keys in each.values):
            comment = "".join(re.findall(r"\s+#[^\"\n]*$", each.text))
            each.text, each.values = f"{name} = {as_toml(value)}{comment}", {keys: value}

    def remove(self, keys: Keys) -> None:
        self._gather(keys[:-1])
        self.statements[:] = [each for each in self.statements if keys not in each.values]

    def _gather(self, table: Keys) -> None:
        """What a table has in braces, after a dot or under another heading goes under its own."""
        file = self.statements
        strays: dict[Keys, Any] = {}
        for each in [each for each in file if table and each.table != table]:
            if table in (each.table[:1], *(keys[:-1] for keys in each.values)):
                file[:] = [other for other in file if other is not each]
                for keys, value in each.values.items():
                    earlier = strays.get(keys)
                    strays[keys] = earlier | value if isinstance(earlier, dict) else value
        file[:] = file or [Statement("")]
        for keys, value in strays.items():
            self.assign(keys, value)


def as_toml(value: Any) -> str:
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{key} = {as_toml(each)}' for key, each in value.items())} }}"
    return json.dumps(value, ensure_ascii=False)


def folded(name: object) -> str:
    return re.sub(r"[\s-]+", "_", str(name).strip(_AROUND + ".").casefold())


def _statements(lines: list[str]) -> Iterator[Statement]:
    start, table = 0, Keys()
    while start < len(lines):
        count, tree = _parsed(lines[start : start + _LONGEST_VALUE])
        statement = Statement("\n".join(lines[start : start + count]), start + 1, table)
        statement.is_nonsense = tree is None
        if statement.is_heading:
            statement.table = table = tuple(
                map(folded, re.findall(r"[^\[\].]+", _bare(lines[start])))
            )
        else:
            for name in reversed(table):
                tree = {name: tree} if tree else tree
            for name, value in (tree or {}).items():
                inner = value.items() if isinstance(value, dict) else [(None, value)]
                for key, each in inner:
                    statement.values[tuple(folded(k) for k in (name, key) if k is not None)] = each
        yield statement
        start += count


def _parsed(lines: list[str]) -> tuple[int, dict[str, Any] | None]:
    """The first statement's number of lines, and what it says."""
    name, equals, _ = lines[0].partition("=")
    is_long = re.search("=\\s*(\\[|\"{3}|'{3})", lines[0])
    for count in range(1, len(lines) + 1 if is_long else 2):
        value = "\n".join(lines[:count]).partition("=")[2]
        for text in (name + equals + value, (name + equals + value).translate(_STRAIGHT)):
            with suppress(ValueError, RecursionError):
                return count, tomllib.loads(text)
        if count > 1 and "=" in _bare(lines[count - 1]):
            break
    if re.fullmatch(r"\[([^\[\]]+\]|\w+)", _bare(lines[0])):
        return 1, {}
    table, dot, key = name.translate(_STRAIGHT).partition(".")
    if not equals or not re.fullmatch(r"[^\"#:;/\\\[\]{}]+", folded(table)):
        return 1, None
    value = lines[0].partition("=")[2].translate(_STRAIGHT)
    return 1, {table: {key: _loosely(value)} if dot else _loosely(value)}


def _loosely(written: str) -> Any:
    with suppress(ValueError, RecursionError):
        return tomllib.loads(f"value = {written}")["value"]
    written = written.partition(" #")[0].strip()
    items = [each.partition("=") for each in written[1:-1].split(",") if each.strip()]
    if written[:1] + written[-1:] == "{}":
        return {name: value.strip(_AROUND) for name, _, value in items}
    is_list = written[:1] + written[-1:] == "[]"
    return [item.strip(_AROUND) for item, *_ in items] if is_list else written.strip(_AROUND)


def _bare(line: str) -> str:
    return line.partition("#")[0].strip()
