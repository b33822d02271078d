"""Fetches a speech model while the game goes on."""

import asyncio
import logging
import threading
from collections.abc import Callable
from contextlib import suppress

from voicegame_audio.catalogue.install import install, works
from voicegame_audio.catalogue.installed import InstalledModels
from voicegame_models.phrase import Phrase, PhrasedError

_log = logging.getLogger(__name__)
_PROGRESS_STEP = 10


class _AbandonedError(BaseException):
    """Nobody is waiting for the download any more. Like a cancellation, it is no failure."""


async def fetch_model(
    models: InstalledModels, name: str, progress: Callable[[int], None]
) -> Phrase | None:
    """Returns the failure, if any. If it is cancelled, what has arrived is kept for next time."""
    loop = asyncio.get_running_loop()
    news: asyncio.Queue[int | Phrase | None] = asyncio.Queue()
    abandoned = threading.Event()

    def send(item: int | Phrase | None) -> None:
        if abandoned.is_set():
            raise _AbandonedError
        loop.call_soon_threadsafe(news.put_nowait, item)

    def work() -> None:
        with suppress(_AbandonedError, RuntimeError):  # The second: the loop has closed.
            send(_install(models, name, send))

    # A daemon, so that quitting does not wait for the network.
    threading.Thread(target=work, daemon=True).start()
    reported = 0
    try:
        while isinstance(item := await news.get(), int):
            if reported + _PROGRESS_STEP <= item < 100:
                reported = item - item % _PROGRESS_STEP
                progress(reported)
    finally:
        abandoned.set()
    return item


def _install(models: InstalledModels, name: str, progress: Callable[[int], None]) -> Phrase | None:
    try:
        if not works(models, name):  # Another copy of the game may have fetched it meanwhile.
            install(models, name, None, progress)
    except PhrasedError as error:
        return error.phrase
    except Exception:
        _log.exception("The download failed")
        return Phrase("model-failed")
    return None
