"""The order in which visitors' work is done."""

import asyncio
import threading
import time
from functools import partial

from voicegame.web.visiting import work_queues


def test_whoever_has_had_least_goes_first(monkeypatch):
    monkeypatch.setattr(work_queues, "_THREADS", 1)
    done, gate = [], threading.Event()

    def burn():
        until = time.thread_time() + 0.1
        while time.thread_time() < until:
            pass

    async def work():
        scheduler = work_queues.Scheduler()
        greedy, wordy, neighbour = (scheduler.queue_for("one") for _ in range(3))
        greedy.run(burn)
        await greedy.drained()
        scheduler.queue_for("two").run(gate.wait)
        greedy.run(partial(done.append, "greedy"))
        wordy.run(partial(done.append, "wordy"), expected_seconds=0.01)
        neighbour.run(partial(done.append, "neighbour"))
        scheduler.queue_for("three").run(partial(done.append, "stranger"))
        gate.set()
        await greedy.drained()

    asyncio.run(work())
    assert done == ["stranger", "neighbour", "wordy", "greedy"]
