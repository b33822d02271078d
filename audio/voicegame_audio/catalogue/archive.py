"""Copies a model out of a zip file or a folder, trusting neither."""

import lzma
import shutil
import stat
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path, PureWindowsPath

from voicegame_models.phrase import Phrase, PhrasedError

MOST_BYTES = 1_000_000_000
MOST_FILES = 1000


def unpack(archive: Path, target: Path, progress: Callable[[float], None]) -> None:
    target.mkdir()
    try:
        with zipfile.ZipFile(archive) as zipped:
            members = [member for member in zipped.infolist() if not member.is_dir()]
            # zipfile reads no more than a member's declared size, so the sizes cannot lie.
            _check_size([member.file_size for member in members])
            paths = [target.joinpath(*_safe_parts(member)) for member in members]
            for done, (member, path) in enumerate(zip(members, paths, strict=True), start=1):
                path.parent.mkdir(parents=True, exist_ok=True)
                with zipped.open(member) as packed, path.open("wb") as file:
                    shutil.copyfileobj(packed, file)
                progress(done / len(members))
    # RuntimeError is an encrypted member, or an unknown kind of compression.
    except (
        zipfile.BadZipFile,
        zlib.error,
        lzma.LZMAError,
        EOFError,
        RuntimeError,
        ValueError,
    ) as error:
        raise PhrasedError(Phrase("model-bad-zip")) from error


def copy_folder(source: Path, target: Path, progress: Callable[[float], None]) -> None:
    files = [path for path in source.rglob("*") if path.is_file()]
    _check_size([path.stat().st_size for path in files])
    for done, path in enumerate(files, start=1):
        copy = target / path.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)
        progress(done / len(files))


def _check_size(sizes: list[int]) -> None:
    if len(sizes) > MOST_FILES or sum(sizes) > MOST_BYTES:
        raise PhrasedError(Phrase("model-too-large"))


def _safe_parts(member: zipfile.ZipInfo) -> tuple[str, ...]:
    # Read as Windows would, the strictest way: both slashes divide, and a colon names a drive.
    path = PureWindowsPath(member.filename)
    escapes = path.anchor or any(":" in part or not part.strip(". ") for part in path.parts)
    if escapes or not path.parts or stat.S_ISLNK(member.external_attr >> 16):
        raise PhrasedError(Phrase("model-unsafe-zip"))
    return path.parts
