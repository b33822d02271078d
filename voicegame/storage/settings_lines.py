"""The settings file as separate statements, so that one slip does not cost every setting."""

import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

_QUOTES = "\"'\u201c\u201d\u2018\u2019"
_CLOSERS = {"[": "]", '"""': '"""', "'''": "'''"}
_LONGEST_VALUE = 100  # Lines.


@dataclass
class Statement:
    """A heading, an assignment, a comment or nonsense. Only a long list takes several lines."""

    text: str  # As written. A byte that is not UTF-8 is held as a lone surrogate.
    line: int = 0
    table: str = ""
    name: str = ""
    value: Any = None
    is_heading: bool = False

    @property
    def is_nonsense(self) -> bool:
        return not (self.name or self.is_heading) and bool(_before_comment(self.text))

    def assign(self, value: Any) -> None:
        """Keeps the comment."""
        import tomlkit

        written = self.text.partition("=")[2].strip()
        try:
            document = tomlkit.parse(f"{self.name} = {written}")
        except (ValueError, RecursionError):
            comment = "".join(written.partition("\n")[0].partition(" #")[1:])
            self.text = tomlkit.dumps({self.name: value}).rstrip("\n") + comment
        else:
            document[self.name] = value
            self.text = document.as_string().rstrip("\n")
        self.value = value


def folded(name: str) -> str:
    return name.strip(_QUOTES + " \t").casefold().replace(" ", "_").replace("-", "_")


def statements(text: str) -> Iterator[Statement]:
    lines = text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\n").split("\n")
    start, table = 0, ""
    while start < len(lines):
        count = _extent(lines[start : start + _LONGEST_VALUE])
        statement = Statement("\n".join(lines[start : start + count]), start + 1, table)
        bare = _before_comment(lines[start])
        if bare.startswith("[") and bare.endswith("]"):
            statement.table = table = folded(bare[1:-1])
            statement.is_heading = True
        elif "=" in bare:
            statement.name, statement.value = _assignment(_legible(statement.text))
        yield statement
        start += count


def _before_comment(line: str) -> str:
    return line.partition("#")[0].strip()


def _extent(lines: list[str]) -> int:
    """How many lines the first statement takes."""
    value = _before_comment(lines[0]).partition("=")[2].strip()
    for opener, closer in _CLOSERS.items():
        if value.startswith(opener) and closer not in lines[0].partition(opener)[2]:
            for count, line in enumerate(map(_before_comment, lines[1:]), 2):
                if "=" in line:
                    break
                if closer in line:
                    return count
    return 1


def _legible(text: str) -> str:
    """What is not UTF-8 is documented to be Windows-1252. It is only read so, never rewritten."""
    try:
        return text.encode().decode()
    except UnicodeEncodeError:
        return text.encode(errors="surrogateescape").decode("cp1252", "replace")


def _assignment(text: str) -> tuple[str, Any]:
    name, _, written = text.partition("=")
    table, dot, action = name.partition(".")
    if not folded(table).replace("_", "").isalnum():
        return "", None
    try:
        value = tomllib.loads(f"value = {written.strip()}")["value"]
    except (ValueError, RecursionError):
        value = written.partition(" #")[0].strip().strip(_QUOTES)
    return folded(table), {action: value} if dot else value
