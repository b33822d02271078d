"""The launchers that are shell commands. .ci/windows tries the one for Windows."""

import plistlib
import shlex
import subprocess
import sys

import pytest

from tests.support.conversation import Conversation, said
from tests.support.program import run
from voicegame.cli import launcher
from voicegame.dialogue import openings
from voicegame.dialogue.effects import Run
from voicegame.dialogue.inputs import LauncherTried
from voicegame.dialogue.memory import Remembered
from voicegame.dialogue.session import Surroundings
from voicegame_models.phrase import Phrase


def program(path, script):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    return str(path)


def output_of(command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


@pytest.fixture
def home(tmp_path, monkeypatch):
    if sys.platform != "linux":
        pytest.skip("uses Linux's folders and shell")
    monkeypatch.setenv("HOME", str(tmp_path))
    for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_DESKTOP_DIR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    python = program(tmp_path / "Zoë's games" / "python", 'echo "python $*"')
    monkeypatch.setattr(sys, "executable", python)
    return tmp_path


def test_linux_gets_a_menu_entry_and_a_desktop_icon(home):
    (home / "Desktop").mkdir()
    assert "on the desktop" in said(launcher.create())
    entry = (home / ".local/share/applications/ninety-nine.desktop").read_text()
    assert entry == (home / "Desktop/ninety-nine.desktop").read_text()
    fields = dict(line.split("=", 1) for line in entry.splitlines()[1:])
    assert (fields["Name"], fields["Terminal"]) == ("Ninety-Nine", "true")
    assert output_of(shlex.split(fields["Exec"])) == "python -P -m voicegame\n"


def test_macos_gets_an_application_that_opens_a_terminal(home, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    program(home / "bin" / "open", '[ "$2" = Terminal ] && exec "$3"')
    assert "Applications" in said(launcher.create())
    contents = home / "Applications/Ninety-Nine.app/Contents"
    name = plistlib.loads((contents / "Info.plist").read_bytes())["CFBundleExecutable"]
    assert output_of([contents / "MacOS" / name]) == "python -P -m voicegame\n"


@pytest.mark.skipif(sys.platform != "linux", reason="would write to the real menu")
def test_the_command_says_where_it_went_or_that_it_was_refused(tmp_path):
    places = {"HOME": str(tmp_path), "XDG_CONFIG_HOME": str(tmp_path)}
    made = run(tmp_path, "launcher", XDG_DATA_HOME=str(tmp_path), **places)
    assert (made.returncode, "in the applications menu." in made.stdout) == (0, True)
    a_file = tmp_path / "applications" / "ninety-nine.desktop"
    refused = run(tmp_path, "launcher", XDG_DATA_HOME=str(a_file), **places)
    assert (refused.returncode, "did not let me" in refused.stdout) == (1, True)


def at_the_offer():
    talk = Conversation(
        openings.Menu(), Remembered(), surroundings=Surroundings(offer_launcher=True)
    )
    assert "Start menu" in [talk.say("skip") for _ in range(3)][-1]
    return talk


def test_the_download_offers_one_and_gives_the_outcome_before_the_next_question():
    talk = at_the_offer()
    assert talk.say("yes") == ""
    assert talk.of_kind(Run) == [Run.LAUNCHER]
    reply = talk.give(LauncherTried(Phrase("launcher-made", place="start_menu")))
    assert reply.endswith("on the desktop. Open it by that name. Would you like the tutorial?")


@pytest.mark.parametrize("answer", ["no", "skip", "I don't know"])
def test_only_a_yes_makes_one(answer):
    talk = at_the_offer()
    assert talk.type(answer) == "Would you like the tutorial?"
    assert not talk.of_kind(Run)
