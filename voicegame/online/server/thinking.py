"""Bots' moves. Long thought happens in another process, where it holds up no table."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from random import Random

from voicegame_engine.bots import choose_move
from voicegame_models.cards import Move
from voicegame_models.game import Level, View

MOST_WORKERS = 4

log = logging.getLogger(__name__)


class Thinkers:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def choose(self, level: Level, view: View) -> Move:
        if level is not Level.HARD:
            return _think(level, view)
        pool = None
        try:
            pool = self._pool = self._pool or _start_pool()
            return await asyncio.get_running_loop().run_in_executor(pool, _think, level, view)
        except (BrokenExecutor, OSError):
            log.warning("A bot's process failed, so a medium bot made one move.")
            if pool is self._pool:
                self.close()
            return _think(Level.MEDIUM, view)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None


def _think(level: Level, view: View) -> Move:
    return choose_move(level, view, Random())


def _start_pool() -> ProcessPoolExecutor:
    workers = max(1, min(MOST_WORKERS, (os.cpu_count() or 1) - 1))
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _prepare_worker)


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(10)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A killed server cannot stop its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
