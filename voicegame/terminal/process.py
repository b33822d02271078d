"""What there is only one of in a process: signals, the loop's handler, the user's language."""

import asyncio
import locale
import logging
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from voicegame.online.resets import is_peer_reset

_log = logging.getLogger(__name__)
_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")


@contextmanager
def catching_stop_signals(stop: Callable[[], None]) -> Iterator[None]:
    loop = asyncio.get_running_loop()
    numbers = [getattr(signal, name) for name in _STOP_SIGNALS if hasattr(signal, name)]
    # The plain handler, since the loop's own kind does not exist on Windows.
    before = [signal.signal(n, lambda *_: loop.call_soon_threadsafe(stop)) for n in numbers]
    try:
        yield
    finally:
        for number, handler in zip(numbers, before, strict=True):
            signal.signal(number, handler)


def report_failures(failed: Callable[[], None]) -> None:
    """Windows also reports here whenever a peer resets a connection, which is no failure."""

    def handle(_: asyncio.AbstractEventLoop, details: dict[str, Any]) -> None:
        if not is_peer_reset(details):
            # Not asyncio's own message, which quotes the arguments of the call that failed.
            _log.error("The loop met a fault", exc_info=details.get("exception"))
            if "exception" in details:
                failed()

    asyncio.get_running_loop().set_exception_handler(handle)


def system_language() -> str:
    """A code such as "es". It need not be one that the game speaks."""
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    chosen = next(filter(None, names), "")
    if sys.platform == "win32" and not chosen:
        import ctypes

        chosen = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return locale.normalize(chosen.partition(":")[0]).partition("_")[0].lower()
