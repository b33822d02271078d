"""Makes a launcher named Ninety-Nine, so that the system's own voice control can open the game."""

import os
import plistlib
import re
import shlex
import subprocess
import sys
from pathlib import Path

import platformdirs

NAME = "Ninety-Nine"
_ARGUMENTS = ("-P", "-m", "voicegame")

# The paths come through the environment, where they need no quoting.
_SHORTCUT_SCRIPT = (
    "$ErrorActionPreference = 'Stop'; "
    "$shell = New-Object -ComObject WScript.Shell; "
    "foreach ($place in 'Programs', 'Desktop') { "
    "$path = Join-Path ([Environment]::GetFolderPath($place)) $env:LAUNCHER_FILE; "
    "$link = $shell.CreateShortcut($path); "
    "$link.TargetPath = $env:LAUNCHER_TARGET; "
    "$link.Arguments = $env:LAUNCHER_ARGUMENTS; "
    "$link.Save() }"
)


def create() -> str:
    """Returns what to tell the player, whether or not it worked."""
    make = {"win32": _for_windows, "darwin": _for_macos}.get(sys.platform, _for_linux)
    try:
        place = make()
    except (OSError, UnicodeError, subprocess.SubprocessError):
        return "The system did not let me make the launcher. Start the game as you did this time."
    return f"{NAME} is now in {place}. Open it by that name."


def _for_windows() -> str:
    details = {
        "LAUNCHER_FILE": f"{NAME}.lnk",
        "LAUNCHER_TARGET": sys.executable,
        "LAUNCHER_ARGUMENTS": " ".join(_ARGUMENTS),
    }
    subprocess.run(
        ["powershell", "-NoProfile", "-NonInteractive", "-Command", _SHORTCUT_SCRIPT],
        env={**os.environ, **details},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        check=True,
        timeout=30,
    )
    return "the Start menu and on the desktop"


def _for_macos() -> str:
    # Siri and Voice Control open only applications. This one hands over to Terminal, which
    # gives the game a keyboard and already knows how to ask for the microphone.
    contents = Path.home() / "Applications" / f"{NAME}.app" / "Contents"
    game = contents / "Resources" / f"{NAME}.command"
    _write_program(game, f"#!/bin/sh\nexec {shlex.join([sys.executable, *_ARGUMENTS])}\n")
    opener = f"#!/bin/sh\nexec open -a Terminal {shlex.quote(str(game))}\n"
    _write_program(contents / "MacOS" / NAME, opener)
    details = {
        "CFBundleName": NAME,
        "CFBundleExecutable": NAME,
        "CFBundleIdentifier": "local.ninety-nine",
        "CFBundlePackageType": "APPL",
    }
    (contents / "Info.plist").write_bytes(plistlib.dumps(details))
    return "your Applications folder"


def _for_linux() -> str:
    entry = (
        "[Desktop Entry]\n"
        "Type=Application\n"
        f"Name={NAME}\n"
        "Comment=A card game played by voice\n"
        f"Exec={_desktop_quoted(sys.executable)} {' '.join(_ARGUMENTS)}\n"
        "Terminal=true\n"
        "Categories=Game;CardGame;\n"
    )
    _write_program(platformdirs.user_data_path() / "applications" / "ninety-nine.desktop", entry)
    desktop = platformdirs.user_desktop_path()
    if not desktop.is_dir():
        return "the applications menu"
    _write_program(desktop / "ninety-nine.desktop", entry)
    return "the applications menu and on the desktop"


def _desktop_quoted(argument: str) -> str:
    """A desktop entry is unescaped twice: once as a string, and once as a command."""
    escaped = re.sub(r'["`$\\]', r"\\\g<0>", argument)
    return '"' + escaped.replace("\\", "\\\\").replace("%", "%%") + '"'


def _write_program(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8", newline="\n")
    path.chmod(0o755)
