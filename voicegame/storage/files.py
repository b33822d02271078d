"""Writing files so that a crash, a full disk or a second copy of the game cannot damage them."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_LOCK_SECONDS = 2.0
_REPLACE_TRIES = 10
_PARTIAL = ".partial"
_ABANDONED_SECONDS = 60.0


def write_atomically(path: Path, content: bytes) -> None:
    path = path.resolve()  # Replacing a link would cut it off from the file that it points to.
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{path.name}.{os.getpid()}{_PARTIAL}")
    try:
        # Only its owner may read it, since an online seat holds a secret.
        with open(partial, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        _replace(partial, path)
    finally:
        with suppress(OSError):
            partial.unlink()


def _replace(source: Path, target: Path) -> None:
    """Windows refuses while a virus scanner or another copy has the target open."""
    for tries_left in reversed(range(_REPLACE_TRIES)):
        try:
            source.replace(target)
            return
        except PermissionError:
            if not tries_left:
                raise
            time.sleep(0.02)


def remove_abandoned(folder: Path) -> None:
    """Clears away what a killed game was in the middle of writing."""
    with suppress(OSError):
        for partial in folder.glob(f"*{_PARTIAL}"):
            if time.time() - partial.stat().st_mtime > _ABANDONED_SECONDS:
                partial.unlink()


def keep_aside(path: Path) -> Path:
    """Renames a file that cannot be used, without overwriting one kept earlier."""
    names = (path.with_name(f"{path.name}.kept-{number}") for number in range(1, 10_000))
    return path.rename(next(name for name in names if not name.exists()))


@contextmanager
def exclusively(home: Path) -> Iterator[None]:
    """For reading a shared file, changing it and writing it back. A timeout is an `OSError`."""
    if sys.platform == "emscripten":  # In a browser, no other process sees these files.
        yield
        return
    from filelock import FileLock

    home.mkdir(parents=True, exist_ok=True)
    with FileLock(home / "write.lock", timeout=_LOCK_SECONDS):
        yield
