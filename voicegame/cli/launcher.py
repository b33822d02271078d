"""The `launcher` command, so that the system's own menu and voice control can open the game."""

import argparse
import plistlib
import re
import shlex
import sys
from pathlib import Path

import platformdirs

from voicegame.language.language import load_language
from voicegame.storage.settings_file import read_settings
from voicegame_models.phrase import Phrase

NAME = "Ninety-Nine"
_REFUSED = Phrase("launcher-refused")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It has none."""


def run(arguments: argparse.Namespace, home: Path) -> int:
    language = load_language(arguments.language or read_settings(home)[0].language)
    report = create()
    print(language.render(report))
    return int(report == _REFUSED)


def create() -> Phrase:
    """Returns what to tell the player, whether or not it worked."""
    make = {"win32": _for_windows, "darwin": _for_macos}.get(sys.platform, _for_linux)
    frozen = getattr(sys, "frozen", False)
    try:
        place = make(sys.executable, [] if frozen else ["-P", "-m", "voicegame"])
    except (OSError, UnicodeError):
        return _REFUSED
    return Phrase("launcher-made", place=place)


def _for_windows(program: str, arguments: list[str]) -> str:
    import pythoncom
    from win32com.shell import shell, shellcon

    try:
        pythoncom.CoInitialize()  # The game calls this on a thread of its own.
        link = pythoncom.CoCreateInstance(
            shell.CLSID_ShellLink, None, pythoncom.CLSCTX_INPROC_SERVER, shell.IID_IShellLink
        )
        link.SetPath(program)
        link.SetArguments(" ".join(arguments))
        for place in (shellcon.CSIDL_PROGRAMS, shellcon.CSIDL_DESKTOPDIRECTORY):
            path = Path(shell.SHGetFolderPath(0, place, None, 0), f"{NAME}.lnk")
            link.QueryInterface(pythoncom.IID_IPersistFile).Save(str(path), True)
    except pythoncom.com_error as error:
        raise OSError(str(error)) from error
    return "start_menu"


def _for_macos(program: str, arguments: list[str]) -> str:
    # Siri and Voice Control open only applications. This one hands over to Terminal, which
    # gives the game a keyboard and already knows how to ask for the microphone.
    contents = Path.home() / "Applications" / f"{NAME}.app" / "Contents"
    game = contents / "Resources" / f"{NAME}.command"
    _write_program(game, f"#!/bin/sh\nexec {shlex.join([program, *arguments])}\n")
    opener = f"#!/bin/sh\nexec open -a Terminal {shlex.quote(str(game))}\n"
    _write_program(contents / "MacOS" / NAME, opener)
    details = {
        "CFBundleName": NAME,
        "CFBundleExecutable": NAME,
        "CFBundleIdentifier": "local.ninety-nine",
        "CFBundlePackageType": "APPL",
    }
    (contents / "Info.plist").write_bytes(plistlib.dumps(details))
    return "applications_folder"


def _for_linux(program: str, arguments: list[str]) -> str:
    entry = (
        "[Desktop Entry]\n"
        "Type=Application\n"
        f"Name={NAME}\n"
        "Comment=A card game played by voice\n"
        f"Exec={_desktop_quoted(program)} {' '.join(arguments)}\n"
        "Terminal=true\n"
        "Categories=Game;CardGame;\n"
    )
    _write_program(platformdirs.user_data_path() / "applications" / "ninety-nine.desktop", entry)
    desktop = platformdirs.user_desktop_path()
    if not desktop.is_dir():
        return "menu"
    _write_program(desktop / "ninety-nine.desktop", entry)
    return "menu_and_desktop"


def _desktop_quoted(argument: str) -> str:
    """A desktop entry is unescaped twice: once as a string, and once as a command."""
    escaped = re.sub(r'["`$\\]', r"\\\g<0>", argument)
    return '"' + escaped.replace("\\", "\\\\").replace("%", "%%") + '"'


def _write_program(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8", newline="\n")
    path.chmod(0o755)
