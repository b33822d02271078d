"""Installs Vosk's English model. A failure at any point leaves the installed one as it was."""

import errno
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

_INSTALLED = "model"
_REPLACED = "model.replaced"
_UNFINISHED = "model.unfinished"
_FETCH_SHARE = 95  # Percent. Checking the model takes the rest.


class InstallError(Exception):
    """The message is for the player to hear: the cause, and the way on."""


def installed_model(home: Path) -> Path | None:
    # The second is left alone only if the game was killed in the middle of the swap.
    for name in (_INSTALLED, _REPLACED):
        try:
            if (home / name).is_dir():
                return home / name
        except OSError:
            return None
    return None


def install(home: Path, source: Path | None, progress: Callable[[int], None]) -> Path:
    """From a zip file or a folder, or with None from the network. Each percent comes once."""
    # Imported here, as in `_prepare`, because every start of the game imports this module.
    from filelock import FileLock, Timeout

    reported = -1

    def report(percent: int) -> None:
        nonlocal reported
        if percent > reported:
            reported = percent
            progress(percent)

    work = home / _UNFINISHED
    try:
        home.mkdir(parents=True, exist_ok=True)
        with FileLock(home / "model.lock", timeout=0):
            shutil.rmtree(work, ignore_errors=True)
            try:
                work.mkdir()
                model = _prepare(source, work, lambda done: report(int(done * _FETCH_SHARE)))
                _swap_in(model, home)
            finally:
                shutil.rmtree(work, ignore_errors=True)
    except Timeout as error:
        raise InstallError("The speech model is already being installed. Wait for it.") from error
    except OSError as error:
        if error.errno == errno.ENOSPC:
            raise InstallError("The disk is full. Free 200 megabytes and try again.") from error
        raise InstallError(
            "The speech model could not be copied to the game's folder. "
            "Check the folders' permissions and try again."
        ) from error
    report(100)
    return home / _INSTALLED


def run(home: Path, source: Path | None) -> int:
    """The `model install` command."""
    last_shown = 0

    def show(percent: int) -> None:
        nonlocal last_shown
        if last_shown + 20 <= percent < 100:
            last_shown = percent - percent % 20
            print(f"{last_shown} percent.", flush=True)

    opening = "Copying the speech model." if source else "Downloading the speech model, 41 MB."
    print(opening, flush=True)
    try:
        install(home, source, show)
    except InstallError as error:
        print(error, file=sys.stderr)
        return 1
    print("The speech model is installed. The game will listen with Vosk from now on.")
    return 0


def _prepare(source: Path | None, work: Path, progress: Callable[[float], None]) -> Path:
    from voicegame_audio.catalogue.archive import copy_folder, unpack
    from voicegame_audio.catalogue.download import download
    from voicegame_audio.catalogue.trial import try_model
    from voicegame_audio.listening.recognizers import RecognizerError, find_model

    files = work / "files"
    try:
        if source is None:
            download(work / "model.zip", progress)
            unpack(work / "model.zip", files, lambda _: None)
        elif source.is_dir():
            copy_folder(find_model(source), files, progress)
        elif source.is_file():
            unpack(source, files, progress)
        else:
            raise InstallError(f"There is no file or folder called {source}. Check the name.")
        model = find_model(files)
        try_model(model)
    except RecognizerError as error:
        raise InstallError(str(error)) from error
    return model


def _swap_in(model: Path, home: Path) -> None:
    """No system can rename a folder over another, so the old one steps aside first."""
    installed, replaced = home / _INSTALLED, home / _REPLACED
    if installed.exists():
        shutil.rmtree(replaced, ignore_errors=True)
        installed.rename(replaced)
    model.rename(installed)
    shutil.rmtree(replaced, ignore_errors=True)
