"""Fetches speech models while the game goes on."""

import asyncio
import logging
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from voicegame_audio.catalogue.models import MODELS
from voicegame_audio.catalogue.shelf import ModelShelf
from voicegame_models.phrase import Phrase, PhrasedError

_log = logging.getLogger(__name__)
_PROGRESS_STEP = 10


class _AbandonedError(Exception):
    """Nobody is waiting for the download any more."""


async def fetch_models(
    shelf: ModelShelf, names: Sequence[str], progress: Callable[[int], None]
) -> Phrase | None:
    """Returns the first failure, if any. One model's failure does not keep the others away."""
    loop = asyncio.get_running_loop()
    news: asyncio.Queue[int | Phrase | None] = asyncio.Queue()
    abandoned = threading.Event()

    def send(item: int | Phrase | None) -> None:
        if abandoned.is_set():
            raise _AbandonedError
        loop.call_soon_threadsafe(news.put_nowait, item)

    def work() -> None:
        with suppress(_AbandonedError, RuntimeError):  # The second: the loop has closed.
            send(_install_all(shelf, names, send))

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


def _install_all(
    shelf: ModelShelf, names: Sequence[str], progress: Callable[[int], None]
) -> Phrase | None:
    from voicegame_audio.catalogue.install import install  # Slow to import, and seldom needed.

    sizes = {name: MODELS[name].megabytes for name in names if not shelf.find(name)}
    failures, done = [], 0

    def report(before: int, size: int, percent: int) -> None:
        progress((100 * before + size * percent) // sum(sizes.values()))

    for name, size in sizes.items():
        try:
            install(shelf, name, None, partial(report, done, size))
        except PhrasedError as error:
            failures.append(error.phrase)
        except _AbandonedError:
            raise
        except Exception:
            _log.exception("The download failed")
            failures.append(Phrase("model-failed"))
        done += size
    return next(iter(failures), None)
