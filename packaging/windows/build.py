"""The steps of the build."""

import argparse
import os
import shutil
import subprocess
from pathlib import Path

import run
from windows.pythons import WORK, WindowsPython, windows_python

FOLDER = run.ROOT / "dist" / "ninety-nine"
_SPEC = "packaging/windows/ninety-nine.spec"


def main() -> int:
    parser = argparse.ArgumentParser(description="Builds the Windows download.")
    parser.add_argument(
        "--natural-voice",
        action="store_true",
        help="include Piper, whose GPL then applies to whoever passes the download on",
    )
    try:
        archive = build(parser.parse_args().natural_voice)
    except (run.SetupError, subprocess.CalledProcessError) as error:
        run.tell(str(error))
        return 1
    size = sum(path.stat().st_size for path in FOLDER.rglob("*") if path.is_file())
    print(f"{FOLDER}: {size / 1e6:.0f} MB\n{archive}: {archive.stat().st_size / 1e6:.0f} MB")
    return 0


def build(natural_voice: bool) -> Path:
    python = windows_python()
    run.tell("Installing the game and its libraries for Windows.")
    extras = "screen-reader,natural-voice" if natural_voice else "screen-reader"
    python.install(extras, "pyinstaller>=6.10,<7", "pillow")  # Pillow is for the icon.
    run.tell("Gathering them into one folder.")
    work = str((WORK / "pyinstaller").relative_to(run.ROOT))
    options = ["--noconfirm", "--log-level=WARN", "--workpath", work]
    for_spec = ["--", "--natural-voice"] if natural_voice else []
    # -P keeps the checkout off the path, so that what is bundled is what a wheel holds.
    if python.call("-P", "-m", "PyInstaller", *options, _SPEC, *for_spec):
        raise run.SetupError("PyInstaller failed, for the reason above.")
    _add_whisper(python)
    run.tell("Making the zip.")
    name = str(FOLDER.with_name("ninety-nine-windows"))
    return Path(shutil.make_archive(name, "zip", FOLDER.parent, FOLDER.name))


def _add_whisper(python: WindowsPython) -> None:
    """The game looks for models beside its program."""
    run.tell("Adding the speech model.")
    home = WORK / "home"
    os.environ.update(NINETY_NINE_HOME=str(home.relative_to(run.ROOT)), NINETY_NINE_MODELS="")
    if python.call("-P", "-m", "voicegame", "model", "get", "whisper"):
        raise run.SetupError("The download must carry Whisper, which could not be installed.")
    shutil.copytree(home / "models" / "whisper", FOLDER / "models" / "whisper")
