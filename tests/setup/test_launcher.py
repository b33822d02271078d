"""The launcher for each system. Those that are shell commands are run."""

import plistlib
import shlex
import subprocess
import sys

import pytest

from voicegame.cli import launcher

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="simulates the others on Linux")


def program(path, script):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    return str(path)


def output_of(command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_DESKTOP_DIR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    python = program(tmp_path / "Zoë's games" / "python", 'echo "python $*"')
    monkeypatch.setattr(sys, "executable", python)
    return tmp_path


def test_linux_gets_a_menu_entry_and_a_desktop_icon(home):
    (home / "Desktop").mkdir()
    assert "on the desktop" in launcher.create()
    entry = (home / ".local/share/applications/ninety-nine.desktop").read_text()
    assert entry == (home / "Desktop/ninety-nine.desktop").read_text()
    fields = dict(line.split("=", 1) for line in entry.splitlines()[1:])
    assert (fields["Name"], fields["Terminal"]) == ("Ninety-Nine", "true")
    assert output_of(shlex.split(fields["Exec"])) == "python -P -m voicegame\n"


def test_macos_gets_an_application_that_opens_a_terminal(home, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    program(home / "bin" / "open", '[ "$2" = Terminal ] && exec "$3"')
    assert "Applications" in launcher.create()
    contents = home / "Applications/Ninety-Nine.app/Contents"
    name = plistlib.loads((contents / "Info.plist").read_bytes())["CFBundleExecutable"]
    assert output_of([contents / "MacOS" / name]) == "python -P -m voicegame\n"


def test_windows_asks_powershell_for_a_shortcut_and_explains_a_refusal(home, monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    program(home / "bin" / "powershell", 'echo "$LAUNCHER_FILE $LAUNCHER_TARGET" > "$HOME/asked"')
    assert "Start menu" in launcher.create()
    assert (home / "asked").read_text() == f"Ninety-Nine.lnk {sys.executable}\n"
    program(home / "bin" / "powershell", "exit 1")
    assert "did not let me" in launcher.create()
