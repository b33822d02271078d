"""The keyboard: a typed line with history, and single keys beside it.

prompt_toolkit reads the keys and keeps the history. Its own prompt redraws the line, which a
screen reader would read out again, so the echo goes through the transcript instead.
"""

import asyncio
import unicodedata
from collections.abc import Callable
from contextlib import ExitStack, suppress

from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.input import create_input
from prompt_toolkit.key_binding import KeyPress

from voicegame.dialogue.inputs import Closing, Input, KeyPressed, Typed, Typing
from voicegame.dialogue.keys.keymap import KeyClaims
from voicegame.language.parser import MAX_LINE_LENGTH
from voicegame.terminal.key_codes import key_names
from voicegame.terminal.transcript import Transcript
from voicegame_models.phrase import Phrase

# Escape also begins the codes of other keys, whose rest arrives well within this time.
_ESCAPE_SECONDS = 0.03


class Keyboard:
    def __init__(
        self,
        transcript: Transcript,
        claims: Callable[[], KeyClaims],
        deliver: Callable[[Input], None],
        interrupt: Callable[[], None],
    ) -> None:
        self._transcript = transcript
        self._claims = claims
        self._deliver = deliver
        self._interrupt = interrupt
        self._input = create_input()
        self._attached = ExitStack()
        self._flush: asyncio.TimerHandle | None = None
        self._history = InMemoryHistory()
        self._recalled = 0
        self._line = ""
        self._cursor = 0
        self._slashed = False  # In quick-key mode, slash has opened an empty line.

    def start(self) -> None:
        self._attached.enter_context(self._input.raw_mode())
        self._attached.enter_context(self._input.attach(self._read))

    def close(self) -> None:
        if self._flush:
            self._flush.cancel()
        with suppress(OSError):
            self._attached.close()
        self._transcript.end_line()

    def _read(self) -> None:
        if self._flush:
            self._flush.cancel()
        self._press_all(self._input.read_keys())
        if self._input.closed:
            self._interrupt()
        else:
            self._flush = asyncio.get_running_loop().call_later(
                _ESCAPE_SECONDS, lambda: self._press_all(self._input.flush_keys())
            )

    def _press_all(self, presses: list[KeyPress]) -> None:
        for key in key_names(presses):
            self._press(key)

    def _press(self, key: str) -> None:
        empty = not self._line and not self._slashed
        claims = self._claims()
        recalling = self._recalled and key in ("up", "down")
        if key == "ctrl+c":
            self._interrupt()
        elif key == "ctrl+d" and empty:
            self._deliver(Closing())
        elif key == "escape" and not empty:
            self._clear()
            self._deliver(Typing(Phrase("terminal-line-cleared")))
        elif len(key) == 1 and unicodedata.category(key) == "Cs":  # A byte that was not text.
            self._deliver(Typing(Phrase("terminal-key-not-text")))
        elif not recalling and claims.wants(key, empty):
            self._deliver(KeyPressed(key))
        elif key == "enter":
            self._submit()
        elif key == "/" and empty and claims.wants("a", True):
            self._slashed = True
            self._deliver(Typing(Phrase("terminal-type-a-line")))
        else:
            self._deliver(Typing(self._edit(" " if key == "tab" or key.isspace() else key)))

    def _submit(self) -> None:
        line, self._line = self._line.strip(), ""
        self._transcript.end_line()
        self._clear()
        if line:
            self._history.append_string(line)
            self._deliver(Typed(line))

    def _clear(self) -> None:
        self._line, self._cursor, self._recalled, self._slashed = "", 0, 0, False
        self._transcript.show_typed("")

    def _edit(self, key: str) -> str:
        """Returns what to echo."""
        line, cursor, echo = self._line, self._cursor, ""
        # A stray space must not open a line, which would take the arrows away from the hand.
        if (
            len(key) == 1
            and unicodedata.category(key) != "Cc"
            and (line + key).strip()
            and len(line) <= MAX_LINE_LENGTH
        ):
            line, cursor, echo = line[:cursor] + key + line[cursor:], cursor + 1, key
        elif key in ("backspace", "delete"):
            start = max(0, cursor - 1) if key == "backspace" else cursor
            end = cursor if key == "backspace" else cursor + 1
            line, cursor, echo = line[:start] + line[end:], start, line[start:end]
        elif key in ("left", "right", "home", "end"):
            wanted = {"left": cursor - 1, "right": cursor + 1, "home": 0}.get(key, len(line))
            cursor = max(0, min(len(line), wanted))
            echo = line[cursor : cursor + 1]
        elif key == "ctrl+u":
            line, cursor = "", 0
        elif key in ("up", "down"):
            lines = self._history.get_strings()
            self._recalled = max(0, min(len(lines), self._recalled + (1 if key == "up" else -1)))
            line = echo = lines[-self._recalled] if self._recalled else ""
            cursor = len(line)
        self._line, self._cursor = line, cursor
        self._transcript.show_typed(line)
        return echo
