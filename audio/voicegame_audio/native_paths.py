"""Paths for native libraries, which on Windows often cannot open a name with an accent."""

import ctypes
import sys
from pathlib import Path


def native_path(path: Path) -> Path:
    """The same place by its short name, which is plain ASCII, where the disk keeps one."""
    if sys.platform == "win32" and not str(path).isascii():
        short = ctypes.create_unicode_buffer(32_768)
        if ctypes.windll.kernel32.GetShortPathNameW(str(path), short, len(short)):
            return Path(short.value)
    return path
