"""Stores changes in batches on a thread, and holds back what must not be said before then."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from voicegame.online.server.storing.database import StoreError, TableStore
from voicegame.online.tables.effects import TableChange

# A commit costs far more than a row, so a busy server lets a few rows gather.
GATHER_SECONDS = 0.003
RETRY_SECONDS = 5.0


class Journal:
    """While the disk fails, play goes on, and the tables that changed are later stored whole."""

    def __init__(
        self,
        store: TableStore,
        whole_table: Callable[[str], TableChange],
        report: Callable[[StoreError | None], None],
    ) -> None:
        """`report` is called when storing stops working, and with None when it works again."""
        self.failure: StoreError | None = None
        self._store, self._whole_table, self._report = store, whole_table, report
        # Its own thread, since a slow job on the loop's shared ones would delay every play.
        self._thread = ThreadPoolExecutor(1, "journal")
        self._changes: list[TableChange] = []
        self._waiting: list[Callable[[], None]] = []
        self._writer: asyncio.Task[None] | None = None
        self._unstored: set[str] = set()  # Tables' codes.
        self._next_try: asyncio.TimerHandle | None = None

    def record(self, changes: Sequence[TableChange], then: Callable[[], None]) -> None:
        """Calls `then`, in order, once all changes so far are durable or reported not to be."""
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
        if self._next_try:
            self._try_again()
            await self.flush()
        if self._next_try:
            self._next_try.cancel()
        self._thread.shutdown()
        self._store.close()

    def _try_again(self) -> None:
        if self._next_try:
            self._next_try.cancel()
        self._next_try = None
        self._waiting.append(lambda: None)
        self._writer = self._writer or asyncio.create_task(self._write())

    async def _write(self) -> None:
        try:
            while self._waiting:
                changes, waiting = self._changes, self._waiting
                self._changes, self._waiting = [], []
                if self.failure:
                    self._unstored.update(change.code for change in changes)
                    changes = [] if self._next_try else [*map(self._whole_table, self._unstored)]
                if changes:
                    await self._commit(changes)
                for then in waiting:
                    then()
                await asyncio.sleep(GATHER_SECONDS)
        finally:
            self._writer = None

    async def _commit(self, changes: list[TableChange]) -> None:
        loop, worked = asyncio.get_running_loop(), not self.failure
        try:
            await loop.run_in_executor(self._thread, self._store.write, changes)
            self.failure = None
            self._unstored.clear()
        except StoreError as error:
            self.failure = error
            self._unstored.update(change.code for change in changes)
            self._next_try = loop.call_later(RETRY_SECONDS, self._try_again)
        if worked != (not self.failure):
            self._report(self.failure)
