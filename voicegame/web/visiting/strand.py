"""One visitor's work, done in order on shared threads, so that it never holds up another's."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass
from threading import Lock

from voicegame.online.logs import describe

log = logging.getLogger(__name__)

Job = Callable[[], object]


@dataclass
class _Postponed:
    """The runtime ignores a late timer, so this only lets go of the job."""

    job: Job | None

    def cancel(self) -> None:
        self.job = None


class Strand:
    """Any thread may give it work. It is also the runtime's port for timers."""

    def __init__(self, threads: Executor) -> None:
        self._threads = threads
        self._loop = asyncio.get_running_loop()
        self._jobs: deque[Job] = deque()
        self._lock = Lock()
        self._busy = False

    @property
    def backlog(self) -> int:
        return len(self._jobs)

    def run(self, job: Job) -> None:
        with self._lock:
            self._jobs.append(job)
            idle, self._busy = not self._busy, True
        if idle:
            self._threads.submit(self._work)

    def call_later(self, seconds: float, job: Job, /) -> _Postponed:
        postponed = _Postponed(job)
        self._loop.call_soon_threadsafe(self._loop.call_later, seconds, self._fire, postponed)
        return postponed

    async def drained(self) -> None:
        done = asyncio.Event()
        self.run(lambda: self._loop.call_soon_threadsafe(done.set))
        await done.wait()

    def _fire(self, postponed: _Postponed) -> None:
        if postponed.job:
            self.run(postponed.job)

    def _work(self) -> None:
        while True:
            with self._lock:
                if not self._jobs:
                    self._busy = False
                    return
                job = self._jobs.popleft()
            try:
                job()
            except Exception as error:
                log.error("A visitor's game failed: %s.", describe(error))
