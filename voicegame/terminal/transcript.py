"""The transcript. It only ever appends, because a redraw makes a screen reader start over."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TextIO

from voicegame_models.text import plain

PROMPT = "> "
_STANDARD_ERROR = 2


def prepare_streams() -> None:
    # The place of a closed stream would be taken by the next file or socket to be opened.
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= _STANDARD_ERROR:
        os.set_inheritable(descriptor, True)
    os.close(descriptor)
    # Windows gives a pipe an old code page, which has no room for Hindi or for many names.
    legacy_pipes = sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING")
    # A console that is not UTF-8 gets a question mark for a letter that it lacks.
    for stream in (sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="replace", encoding="utf-8" if legacy_pipes else None)


def has_keyboard() -> bool:
    if sys.stdin is None or not sys.stdin.isatty():
        return False
    if sys.platform == "win32":  # There NUL is a terminal too, but only a console has a mode.
        import ctypes
        import msvcrt

        console = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdin.fileno()))
        return bool(ctypes.windll.kernel32.GetConsoleMode(console, ctypes.byref(ctypes.c_ulong())))
    return True


def discard_output() -> None:
    """Once nobody reads the output, Python's own flush at exit must not fail on it."""
    with suppress(OSError, ValueError, AttributeError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


class Transcript:
    def __init__(self, stream: TextIO | None, on_closed: Callable[[], None]) -> None:
        self._stream = stream
        self._on_closed = on_closed
        self._typed: str | None = None  # What stands after the prompt, while a line is open.

    def show(self, text: str) -> None:
        typed = self._typed
        self.end_line()
        self._write(plain(text) + "\n")
        if typed:
            self.show_typed(typed)

    def show_typed(self, line: str) -> None:
        """Echoes the line being typed, erasing only as much as has changed."""
        from prompt_toolkit.utils import get_cwidth

        line = "".join(filter(str.isprintable, line))  # A direction override would garble it.
        if self._typed is None:
            if not line:
                return
            self._write(PROMPT)
        before = self._typed or ""
        same = next(n for n in range(len(before), -1, -1) if line.startswith(before[:n]))
        self._write("\b \b" * get_cwidth(before[same:]) + line[same:])
        self._typed = line

    def end_line(self) -> None:
        if self._typed is not None:
            self._typed = None
            self._write("\n")

    def _write(self, text: str) -> None:
        try:
            if self._stream:
                self._stream.write(text)
                self._stream.flush()
        except (OSError, ValueError):
            self._stream = None
            discard_output()
            self._on_closed()
