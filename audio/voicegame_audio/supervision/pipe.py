"""A worker's end of the pipes to the game."""

import os
import pickle
import queue
import signal
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

from voicegame_audio.supervision.messages import Alive

HEARTBEAT_SECONDS = 0.5
PATIENCE_SECONDS = 5.0


class GamePipe:
    def __init__(self) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        # The pipes move off the standard streams, because espeak prints to stdout, and on
        # Windows a library that inspects stdin as it loads would wait for our blocked read.
        self._incoming = os.fdopen(os.dup(0), "rb")
        self._outgoing = os.fdopen(os.dup(1), "wb")
        nowhere = os.open(os.devnull, os.O_RDWR)
        os.dup2(nowhere, 0)
        os.dup2(nowhere, 1)
        os.close(nowhere)
        self._inbox: queue.SimpleQueue[object] = queue.SimpleQueue()
        self._next_heartbeat = 0.0
        self.tidy_up: Callable[[], None] = lambda: None
        threading.Thread(target=self._read, daemon=True).start()

    def send(self, message: object) -> None:
        try:
            pickle.dump(message, self._outgoing)
            self._outgoing.flush()
        except OSError:
            self.leave()

    def receive(self, timeout: float = HEARTBEAT_SECONDS) -> object:
        """The next message, or None. A worker that stops calling this is taken to have hung."""
        if time.monotonic() >= self._next_heartbeat:
            self._next_heartbeat = time.monotonic() + HEARTBEAT_SECONDS
            self.send(Alive(PATIENCE_SECONDS))
        try:
            return self._inbox.get(timeout=timeout)
        except queue.Empty:
            return None

    def wake(self) -> None:
        """Makes `receive` return now. It never blocks, so an audio callback may call it."""
        self._inbox.put(None)

    def ask_for_time(self, seconds: float) -> None:
        """Announces a long job, which lasts until the next `receive`."""
        self.send(Alive(seconds))
        self._next_heartbeat = 0.0

    def leave(self) -> NoReturn:
        with suppress(OSError):
            self.tidy_up()
        # No exit handlers: PortAudio's can hang once the sound server has gone.
        os._exit(0)

    def _read(self) -> None:
        # The pipe closes however the game ends, even when it is killed.
        try:
            while True:
                self._inbox.put(pickle.load(self._incoming))
        finally:
            self.leave()
