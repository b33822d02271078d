"""Input from a pipe or a file: one command a line, handed over only when it is wanted."""

import asyncio
import codecs
import os
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress

from voicegame.dialogue.inputs import Closing, Input, Tell, Typed
from voicegame.dialogue.situation import Situation
from voicegame.language.parser import MAX_LINE_LENGTH
from voicegame_models.phrase import Phrase

_CHUNK_BYTES = 4096


class PipedInput:
    def __init__(self, on_ready: Callable[[], None]) -> None:
        self._ended = self._has_listened = False
        self._on_ready = on_ready
        self._line: str | None = None
        self._taken = threading.Semaphore(0)

    def start(self) -> None:
        loop = asyncio.get_running_loop()
        # A thread, since Windows cannot wait on a pipe and no system can wait on a file.
        threading.Thread(target=self._run, args=[loop, _take_input()], daemon=True).start()

    def next_input(self, situation: Situation) -> Input | None:
        # A microphone that has worked may come back, so its loss does not end the game.
        self._has_listened |= situation.context is not None
        line, self._line = self._line, None
        if line is None:
            voice_can_go_on = self._has_listened or situation.downloading
            return Closing() if self._ended and not voice_can_go_on else None
        self._taken.release()
        if "\N{REPLACEMENT CHARACTER}" in line:
            return Tell(Phrase("terminal-not-text"))
        return Typed(line, piped=True)

    def _run(self, loop: asyncio.AbstractEventLoop, source: int) -> None:
        with suppress(RuntimeError):  # The loop has closed.
            for line in _lines(source):
                if line.strip():
                    loop.call_soon_threadsafe(self._arrived, line.strip())
                    self._taken.acquire()
            loop.call_soon_threadsafe(self._arrived, None)

    def _arrived(self, line: str | None) -> None:
        self._line, self._ended = line, line is None
        self._on_ready()


def _lines(source: int) -> Iterator[str]:
    """An endless line is cut just past the limit, so that it is refused and fills no memory."""
    decoder, rest = None, ""
    while chunk := _read(source):
        wide = chunk.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        encoding = "utf-16" if wide else "utf-8-sig"
        decoder = decoder or codecs.getincrementaldecoder(encoding)("replace")
        *lines, rest = (rest + decoder.decode(chunk)).replace("\r", "\n").split("\n")
        rest = rest[: 2 * MAX_LINE_LENGTH]
        yield from lines
    yield rest + (decoder.decode(b"", final=True) if decoder else "")


def _take_input() -> int:
    """Moves the input away from descriptor 0: on Windows, a read there hangs numpy's import."""
    source, nothing = os.dup(0), os.open(os.devnull, os.O_RDONLY)
    os.dup2(nothing, 0)
    os.close(nothing)
    return source


def _read(source: int) -> bytes:
    try:
        return os.read(source, _CHUNK_BYTES)
    except OSError:
        return b""
