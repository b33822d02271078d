"""Stores changes in batches on a thread, and holds back what must not be said before then."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from voicegame.online.server.storing.database import StoreError, TableStore
from voicegame.online.tables.upshot import TableChange

# A commit costs far more than a row, so a busy server lets a few rows gather.
GATHER_SECONDS = 0.003


class Journal:
    def __init__(self, store: TableStore, on_failure: Callable[[StoreError], None]) -> None:
        self._store, self._on_failure = store, on_failure
        # Its own thread, since a slow job on the loop's shared ones would delay every play.
        self._thread = ThreadPoolExecutor(1, "journal")
        self._changes: list[TableChange] = []
        self._waiting: list[Callable[[], None]] = []
        self._writer: asyncio.Task[None] | None = None
        self._failed = False

    def record(self, changes: Sequence[TableChange], then: Callable[[], None]) -> None:
        """Calls `then`, in order, once these changes and all earlier ones are durable."""
        if self._failed:
            return
        if not changes and not self._writer:
            then()
            return
        self._changes += changes
        self._waiting.append(then)
        self._writer = self._writer or asyncio.create_task(self._write())

    async def flush(self) -> None:
        if self._writer:
            await asyncio.shield(self._writer)

    async def close(self) -> None:
        await self.flush()
        self._thread.shutdown()
        self._store.close()

    async def _write(self) -> None:
        loop = asyncio.get_running_loop()
        try:
            while self._waiting:
                changes, waiting = self._changes, self._waiting
                self._changes, self._waiting = [], []
                if changes:
                    await loop.run_in_executor(self._thread, self._store.write, changes)
                for then in waiting:
                    then()
                await asyncio.sleep(GATHER_SECONDS)
        except StoreError as error:
            self._failed = True
            self._on_failure(error)
        finally:
            self._writer = None
