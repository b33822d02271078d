"""Slow work that runs beside the game."""

import asyncio
import importlib
import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from voicegame.dialogue.inputs import DownloadEnded, DownloadProgressed, Input
from voicegame.dialogue.parser import parse
from voicegame.storage import LOG_NAME
from voicegame.terminal.launch import Launch
from voicegame.terminal.presenter import Presenter
from voicegame_audio.catalogue.install import InstallError, install
from voicegame_models.settings import Settings

_log = logging.getLogger(__name__)
_PROGRESS_STEP = 10
_WARM_UP_DELAY = 1.5  # Seconds. The first sound comes first.


async def warm_up() -> None:
    """Loads what the first command and the first hint would otherwise have to wait for."""
    await asyncio.sleep(_WARM_UP_DELAY)
    for module in ("hassil", "numpy"):
        await asyncio.to_thread(importlib.import_module, module)
    parse("hello")


async def check_sound(launch: Launch, settings: Settings, presenter: Presenter) -> None:
    """The doctor opens the devices itself, so the game lets go of them first."""
    from voicegame.cli.doctor import examine

    await presenter.sound.close()
    log, show = launch.home / LOG_NAME, presenter.transcript.show
    await examine(launch.home, settings.sound, log, launch.recognizer, launch.model, True, show)


async def download_model(home: Path, deliver: Callable[[Input], None]) -> Path | None:
    loop = asyncio.get_running_loop()
    ended: asyncio.Queue[Path | str] = asyncio.Queue()
    reported = 0

    def progress(percent: int) -> None:
        nonlocal reported
        if reported + _PROGRESS_STEP <= percent < 100:
            reported = percent - percent % _PROGRESS_STEP
            loop.call_soon_threadsafe(deliver, DownloadProgressed(reported))

    def fetch() -> None:
        result: Path | str
        try:
            result = install(home, None, progress)
        except InstallError as error:
            result = str(error)
        except Exception:
            _log.exception("The download failed")
            result = 'The download failed. Say "improve recognition" to try again.'
        with suppress(RuntimeError):  # The game has been closed.
            loop.call_soon_threadsafe(ended.put_nowait, result)

    # A daemon, so that quitting does not wait for the network.
    threading.Thread(target=fetch, daemon=True).start()
    result = await ended.get()
    deliver(DownloadEnded(result if isinstance(result, str) else ""))
    return result if isinstance(result, Path) else None
