"""On Windows, the recognizers' native libraries misread a path with accents."""

import sys
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path


@contextmanager
def without_accents(folder: Path) -> Iterator[Path]:
    """A relative path has none, and unlike a short name it exists on every disk."""
    if sys.platform == "win32" and not str(folder).isascii():
        with chdir(folder):
            yield Path()
    else:
        yield folder
