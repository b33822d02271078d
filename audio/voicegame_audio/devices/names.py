"""Finds a voice or a device by the name that a person gave it."""

import re
from collections.abc import Iterable


def find_name(wanted: str, names: Iterable[str]) -> str | None:
    """The same name, whatever its case and punctuation, or else the only one that contains it."""
    words = _words(wanted)
    containing = [name for name in names if words and words in _words(name)]
    for name in containing:
        if _words(name) == words:
            return name
    return containing[0] if len(containing) == 1 else None


def _words(name: str) -> str:
    return " ".join(re.findall(r"\w+", name.casefold()))
