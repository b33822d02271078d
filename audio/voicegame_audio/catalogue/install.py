"""Installs a model. A failure at any point leaves the installed one as it was."""

import errno
import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path

from filelock import FileLock, Timeout

from voicegame_audio.catalogue import archive, trial
from voicegame_audio.catalogue.download import checksum, download
from voicegame_audio.catalogue.installed import InstalledModels, set_aside
from voicegame_audio.catalogue.models import MODELS, sources_of
from voicegame_audio.speech_model import SpeechModel
from voicegame_models.phrase import Phrase, PhrasedError

_FETCH_SHARE = 95  # Percent. Preparing the model takes the rest.
_ROOM_NEEDED = 5  # Times the download: for it, its unpacked files and the prepared model.

_Share = Callable[[float], None]


def install(
    installed: InstalledModels,
    name: str,
    source: Path | None,
    progress: Callable[[int], None],
    language: str = "en",
) -> Path:
    """From a folder, a zip file, or with None the network. Each percent comes once.

    Raises `PhrasedError`.
    """
    model, place = MODELS[name], installed.place_for(name, language)
    work = place.with_name(f"{place.name}.unfinished")
    reported = -1

    def report(percent: int) -> None:
        nonlocal reported
        if percent > reported:
            reported = percent
            progress(percent)

    try:
        place.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(place.with_name(f"{place.name}.lock"), timeout=0):
            shutil.rmtree(work, ignore_errors=True)
            try:
                work.mkdir()
                folder = _gather(model, source, work, lambda done: report(int(done * _FETCH_SHARE)))
                if model.usable:
                    trial.try_model(model, folder, language)
                _swap_in(folder, place)
            finally:
                shutil.rmtree(work, ignore_errors=True)
    except Timeout as error:
        raise PhrasedError(Phrase("model-busy")) from error
    except OSError as error:
        if error.errno == errno.ENOSPC:
            needed = round(_ROOM_NEEDED * model.megabytes, -2)
            raise PhrasedError(Phrase("model-disk-full", megabytes=needed)) from error
        raise PhrasedError(Phrase("model-not-copied")) from error
    report(100)
    return place


def works(installed: InstalledModels, name: str) -> bool:
    """Whether the model is installed, and passes its trial."""
    model, folder = MODELS[name], installed.find(name)
    try:
        if folder and model.usable:
            trial.try_model(model, folder, "en")
    except PhrasedError:
        return False
    return folder is not None


def _gather(model: SpeechModel, source: Path | None, work: Path, progress: _Share) -> Path:
    """Brings the model's files into `work`, and returns the folder that holds them."""
    files = work / "files"
    if source and not source.exists():
        raise PhrasedError(Phrase("model-no-such-source", source=str(source)))
    if not model.find_inside:
        files.mkdir()
        if source:
            _copy_hub_files(model, source, files, progress)
        else:
            _download(model, work, files, progress)
        return files
    zipped = model.files[0]
    if source is None:
        _download(model, work, work, progress)
        archive.unpack(work / zipped.name, files, lambda _: None)
    elif found := _among_hub_files(source, zipped.path) if source.is_dir() else source:
        archive.unpack(found, files, progress)
    else:
        archive.copy_folder(model.find_inside(source), files, progress)
    return model.find_inside(files)


def _download(model: SpeechModel, work: Path, target: Path, progress: _Share) -> None:
    whole, done = sum(file.size for file in model.files), 0
    arrived = {}

    def report(size: int, share: float) -> None:
        progress((done + size * share) / whole)

    for source in sources_of(model):
        # Outside `work`, which does not outlast a failure.
        arrived[source.file.name] = part = work.with_suffix(f".{source.file.name}.part")
        download(source, part, partial(report, source.file.size))
        done += source.file.size
    for name, part in arrived.items():
        part.rename(target / name)


def _copy_hub_files(model: SpeechModel, source: Path, target: Path, progress: _Share) -> None:
    for done, file in enumerate(model.files, start=1):
        found = _among_hub_files(source, file.path)
        if not found:
            raise PhrasedError(Phrase("model-file-missing", file=file.name, hub=model.repository))
        if found.stat().st_size != file.size or checksum(found) != file.sha256:
            raise PhrasedError(Phrase("model-file-differs", file=file.name, hub=model.repository))
        shutil.copyfile(found, target / file.name)
        progress(done / len(model.files))


def _among_hub_files(folder: Path, path: str) -> Path | None:
    """The folder may be a copy of the whole repository, or hold only the model's files."""
    return next((f for f in (folder / path, folder / Path(path).name) if f.is_file()), None)


def _swap_in(folder: Path, place: Path) -> None:
    """No system can rename a folder over another, so the old one steps aside first."""
    replaced = set_aside(place)
    if place.exists():
        shutil.rmtree(replaced, ignore_errors=True)
        place.rename(replaced)
    folder.rename(place)
    shutil.rmtree(replaced, ignore_errors=True)
