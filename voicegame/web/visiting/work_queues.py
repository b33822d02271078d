"""Each visitor's work is done in order, on a few threads that all visitors share fairly."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from threading import Lock
from weakref import WeakValueDictionary

from voicegame.online.logs import describe

_THREADS = 8
_FAIR_SHARE = 0.02  # Of a core. Whoever has lately had more goes after those who have not.

log = logging.getLogger(__name__)

Job = Callable[[], object]


class _Use:
    """Seconds of processor time, of which a fair share is forgotten as time passes."""

    def __init__(self) -> None:
        self._even_at = 0.0

    def add(self, seconds: float, now: float) -> None:
        self._even_at = max(self._even_at, now) + seconds / _FAIR_SHARE

    def excess(self, now: float) -> float:
        return max(self._even_at - now, 0) * _FAIR_SHARE


class Scheduler:
    """A free thread takes one job: from the address that has had least, and there from the visitor
    who will have had least once it is done."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(_THREADS, "visitor")
        self._lock = Lock()
        self._waiting: list[WorkQueue] = []
        self._addresses: WeakValueDictionary[str, _Use] = WeakValueDictionary()

    def queue_for(self, address: str) -> "WorkQueue":
        return WorkQueue(self, self._addresses.setdefault(address, _Use()))

    def add(self, queue: "WorkQueue", job: Job, expected_seconds: float) -> None:
        with self._lock:
            queue.jobs.append((job, expected_seconds))
            if len(queue.jobs) == 1:
                self._line_up(queue)

    def _line_up(self, queue: "WorkQueue") -> None:
        self._waiting.append(queue)
        self._threads.submit(self._do_one)

    def _do_one(self) -> None:
        with self._lock:
            now = time.monotonic()
            queue = min(self._waiting, key=lambda each: each.rank(now))
            self._waiting.remove(queue)
        started = time.thread_time()
        try:
            queue.jobs[0][0]()
        except Exception as error:
            log.error("A visitor's game failed: %s.", describe(error))
        with self._lock:
            for use in queue.uses:
                use.add(time.thread_time() - started, time.monotonic())
            queue.jobs.popleft()
            if queue.jobs:
                self._line_up(queue)


@dataclass
class _Postponed:
    """The runtime ignores a late timer, so this only lets go of the job."""

    job: Job | None

    def cancel(self) -> None:
        self.job = None


class WorkQueue:
    """Any thread may give it work. It is also the runtime's port for timers."""

    def __init__(self, scheduler: Scheduler, use_by_address: _Use) -> None:
        self.jobs: deque[tuple[Job, float]] = deque()  # The first may be under way.
        self.uses = use_by_address, _Use()
        self._scheduler = scheduler
        self._loop = asyncio.get_running_loop()

    def rank(self, now: float) -> tuple[float, float]:
        by_address, own = self.uses
        return by_address.excess(now), own.excess(now) + self.jobs[0][1]

    def run(self, job: Job, expected_seconds: float = 0) -> None:
        self._scheduler.add(self, job, expected_seconds)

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
