"""Gathers the licences of all that the download holds."""

import csv
import re
import shutil
import sys
from collections.abc import Iterable
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path

_LICENCE_FILE = re.compile(
    r"licen[cs]e|copying|notice"
    r"|portaudio-binaries/README|model/en-us/en-us/README",  # These two state theirs there.
    re.IGNORECASE,
)
_APACHE = "Apache 2.0, whose text is in the folder requests."
# For wheels that come with no text.
_NOTES = {
    "fluent.runtime": _APACHE,
    "fluent.syntax": _APACHE,
    "vosk": f"{_APACHE} So are Kaldi and OpenFst, which are built into it. It also holds OpenBLAS "
    "and GCC's runtime libraries, whose texts are in the folder numpy, and mingw-w64's "
    "winpthreads, under the MIT and BSD licences.",
}
_HEADING = """Ninety-Nine comes with the software below. The texts are in the folder of each name.
Some of it is under the LGPL, the MPL or the GPL. Its source code is at the address given, under
the version given, and is unchanged. The game's own source can build this download again with
any of it replaced.
"""
_WHISPER = f"Whisper tiny, by OpenAI, converted to 8-bit ONNX, in the folder models. {_APACHE}"
_OWES_SOURCE = re.compile(
    r"General Public License|Mozilla Public License|\b(L?GPL|MPL)", re.IGNORECASE
)
_SOURCE_LABELS = ("source", "source code", "repository", "github", "homepage", "home")
_UNLISTED_SOURCES = {"prismatoid": "https://github.com/ethindp/prism"}
_GCC = "GCC's runtime libraries: https://gcc.gnu.org/releases.html"
# Other people's work that is built into a wheel, under one of those licences.
_SOURCES_WITHIN = {
    "numpy": _GCC,
    "onnxruntime": "Eigen: https://gitlab.com/libeigen/eigen",
    "piper-tts": "eSpeak NG: https://github.com/espeak-ng/espeak-ng",
    "prismatoid": "NVDA's controller client: https://github.com/nvaccess/nvda",
    "soundfile": "libsndfile, mpg123 and LAME: https://github.com/bastibe/libsndfile-binaries",
    "soxr": "libsoxr: https://sourceforge.net/projects/soxr/",
    "vosk": _GCC,
}


def write(folder: Path, bundled_files: Iterable[str]) -> None:
    bundled = {Path(file) for file in bundled_files if file}
    libraries = {each.name: each for each in distributions() if _contributes(each, bundled)}
    libraries["pyinstaller"] = distribution("pyinstaller")  # Its loader starts the program.
    del libraries["ninety-nine"]
    _copy_pythons(folder / "Python")
    python = f"Python {sys.version.split()[0]}, with Microsoft's Visual C++ runtime."
    lines = [_HEADING, python, _WHISPER]
    for name in sorted(libraries, key=str.lower):
        if not _copy_texts(libraries[name], folder / name) and name not in _NOTES:
            raise SystemExit(f"{name} comes with no licence. Add a note for it in {__file__}.")
        lines.append(entry(libraries[name]))
    (folder / "README.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")


def entry(library: Distribution) -> str:
    """Its line in the index. One whose licence asks for it must say where its source is."""
    name = library.name
    source = _source_of(library) or _UNLISTED_SOURCES.get(name)
    fields = ("License", "License-Expression", "Classifier")
    terms = " ".join(value for field in fields for value in library.metadata.get_all(field, []))
    if not source and _OWES_SOURCE.search(terms):
        raise SystemExit(f"{name} does not say where its source is, and its licence asks for that.")
    parts = [
        f"{name} {library.version}.",
        _NOTES.get(name),
        source and f"Source: {source}",
        name in _SOURCES_WITHIN and f"Within it, {_SOURCES_WITHIN[name]}",
    ]
    return " ".join(part for part in parts if part)


def _source_of(library: Distribution) -> str:
    links = (link.partition(",") for link in library.metadata.get_all("Project-URL", []))
    addresses = {label.lower(): address.strip() for label, _, address in links}
    named = [addresses[label] for label in _SOURCE_LABELS if label in addresses]
    return str(next(iter([*named, *library.metadata.get_all("Home-page", [])]), ""))


def _files(library: Distribution) -> dict[Path, Path]:
    """Each listed path, and where it is. `library.files` would ask the disk about every one."""
    listed = [row[0] for row in csv.reader((library.read_text("RECORD") or "").splitlines())]
    return {Path(name): Path(str(library.locate_file(name))) for name in listed}


def _contributes(library: Distribution, bundled: set[Path]) -> bool:
    return not bundled.isdisjoint(_files(library).values())


def _copy_texts(library: Distribution, folder: Path) -> bool:
    for file, source in _files(library).items():
        if _LICENCE_FILE.search(file.as_posix()) and file.suffix not in (".py", ".pyc"):
            copy = folder.joinpath(*file.parts[1:] or file.parts)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(source, copy)
    return folder.exists()


def _copy_pythons(folder: Path) -> None:
    """python.org's one file covers the libraries that come with it. conda-forge's do not."""
    python = Path(sys.base_prefix)
    if (python / "licences").is_dir():
        shutil.copytree(python / "licences", folder)
    else:
        folder.mkdir(parents=True)
        shutil.copy(python / "LICENSE.txt", folder)
