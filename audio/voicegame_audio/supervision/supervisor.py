"""A child process that is started again whenever it dies or hangs."""

import asyncio
import logging
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import IO

from voicegame_audio.supervision.messages import FROZEN_FLAG, Alive, Crashed

_log = logging.getLogger(__name__)
_log.addHandler(logging.NullHandler())  # Or logging would fall back on the player's terminal.

_TICK_SECONDS = 0.5
_START_SECONDS = 30.0  # Imports on a cold disk, under a virus scanner.
_STEADY_SECONDS = 20.0
_RESTART_DELAYS = (0.0, 0.0, 1.0, 2.0, 5.0, 15.0, 30.0)
_ILLEGAL_INSTRUCTION = (-signal.SIGILL, 0xC000001D)  # The second is Windows's.


def spawn(job: str) -> "subprocess.Popen[bytes]":
    frozen = getattr(sys, "frozen", False)
    entry = [FROZEN_FLAG] if frozen else ["-P", "-m", "voicegame_audio.workers"]
    # Away from the terminal, so that Ctrl+C reaches only the game, which can then say goodbye.
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW
    return subprocess.Popen(
        [sys.executable, *entry, job],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        # numpy's thread pool only spins on arrays this small.
        env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
        start_new_session=True,
        creationflags=flags,
    )


class Worker:
    """Runs a module of `voicegame_audio.workers`. Every callback comes on the event loop."""

    def __init__(
        self,
        job: str,
        *,
        on_message: Callable[[object], None],
        on_start: Callable[[], None] = lambda: None,
        on_loss: Callable[[], None] = lambda: None,
    ) -> None:
        self.failures = 0  # In a row, without a steady spell between them.
        self.illegal_instruction = False  # Whether that is what ended the last process.
        self._job = job
        self._on_message = on_message
        self._on_start = on_start
        self._on_loss = on_loss
        self._child: _Child | None = None
        self._leaving: list[_Child] = []
        self._timer: asyncio.TimerHandle | None = None
        self._patience = self._silence = self._age = 0.0

    @property
    def running(self) -> bool:
        return self._child is not None

    def start(self) -> None:
        """Starts a fresh process, in place of any that is running."""
        self.stop()
        loop = asyncio.get_running_loop()
        try:
            self._child = _Child(self._job, loop, self._receive)
        except OSError as error:
            self._timer = loop.call_later(0, self.fail, f"could not start: {error}")
            return
        self._patience, self._silence, self._age = _START_SECONDS, 0.0, 0.0
        self._timer = loop.call_later(_TICK_SECONDS, self._tick)
        self._on_start()

    def send(self, message: object) -> None:
        """Never blocks. While no process runs the message is dropped: `on_start` catches up."""
        if self._child:
            self._child.outbox.put(message)

    def fail(self, reason: str) -> None:
        """Gives this process up, and starts another after a wait that grows with each failure."""
        _log.warning("The %s worker %s", self._job, reason)
        self.illegal_instruction = bool(self._child and self._child.status in _ILLEGAL_INSTRUCTION)
        self.stop()
        delay = _RESTART_DELAYS[min(self.failures, len(_RESTART_DELAYS) - 1)]
        self.failures += 1
        self._timer = asyncio.get_running_loop().call_later(delay, self.start)
        self._on_loss()

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._leaving = [child for child in self._leaving if not child.gone]
        if self._child:
            self._child.kill()
            self._leaving.append(self._child)
            self._child = None

    async def close(self) -> None:
        self.stop()
        for _ in range(500):
            if all(child.gone for child in self._leaving):
                return
            await asyncio.sleep(0.01)

    def _receive(self, child: "_Child", message: object) -> None:
        if child is not self._child:
            return
        self._silence = 0.0
        match message:
            case None:
                self.fail(f"ended with status {child.status}")
            case Crashed(details):
                self.fail(f"crashed:\n{details}")
            case Alive(patience):
                self._patience = patience
            case _:
                self._on_message(message)

    def _tick(self) -> None:
        # Ticks are counted, not the clock read, so a laptop's sleep is not taken for a hang.
        self._silence += _TICK_SECONDS
        self._age += _TICK_SECONDS
        if self._silence > self._patience:
            self.fail("hung")
            return
        if self._age == _STEADY_SECONDS:
            self.failures = 0
        self._timer = asyncio.get_running_loop().call_later(_TICK_SECONDS, self._tick)


class _Child:
    """One process, with a thread for each pipe so that a stuck child never blocks the loop."""

    def __init__(
        self,
        job: str,
        loop: asyncio.AbstractEventLoop,
        deliver: "Callable[[_Child, object], None]",
    ) -> None:
        self._loop = loop
        self._deliver = deliver
        self.outbox: queue.SimpleQueue[object] = queue.SimpleQueue()
        self._process = spawn(job)
        self._threads = [
            threading.Thread(target=self._read, args=[self._process.stdout], daemon=True),
            threading.Thread(target=self._write, args=[self._process.stdin], daemon=True),
        ]
        for thread in self._threads:
            thread.start()

    @property
    def gone(self) -> bool:
        return not any(thread.is_alive() for thread in self._threads)

    @property
    def status(self) -> int | None:
        return self._process.returncode

    def kill(self) -> None:
        self._process.kill()
        self.outbox.put(None)

    def _read(self, pipe: IO[bytes]) -> None:
        # RuntimeError means that the loop has closed.
        with pipe, suppress(EOFError, OSError, pickle.UnpicklingError, RuntimeError):
            while True:
                self._loop.call_soon_threadsafe(self._deliver, self, pickle.load(pipe))
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_TICK_SECONDS)  # For its status, which may name the cause.
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._deliver, self, None)
        self._process.wait()

    def _write(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:
            while (message := self.outbox.get()) is not None:
                pickle.dump(message, pipe)
                pipe.flush()
