"""Backups, through the command line and through the game's own commands."""

import json
import os
import subprocess
import sys

import pytest

from tests.support.conversation import said
from voicegame.dialogue.effects import RestoreBackup, StoreSettings
from voicegame.storage.backup.keeper import Backups
from voicegame.storage.settings_file import read_settings
from voicegame.storage.store import Store
from voicegame_models.capability import Capability
from voicegame_models.phrase import PhrasedError

PLAY = ("play", "--seed", "1", "--total", "10", "--hand", "3S 5H 6C")
QUIET = ("--no-mic", "--output", "text")


def run(home, *arguments, lines=()):
    user = str(home.parent)
    moved = {"NINETY_NINE_HOME": str(home), "HOME": user, "XDG_CONFIG_HOME": user}
    return subprocess.run(
        [sys.executable, "-m", "voicegame", *map(str, arguments)],
        input="".join(f"{line}\n" for line in lines),
        env={k: v for k, v in os.environ.items() if not k.startswith("XDG_")} | moved,
        capture_output=True,
        encoding="utf-8",
    )


@pytest.fixture(scope="module")
def backup(tmp_path_factory):
    """Of a finished game, a saved one, two settings and a family's rules."""
    home = tmp_path_factory.mktemp("old") / "home"
    run(home, *PLAY, *QUIET, lines=["five", "resign", "yes", "no", "new game", "coach on"])
    Store(home).apply(StoreSettings({"rate": 500}))
    (home / "rules").mkdir()
    (home / "rules" / "Mémé.toml").write_bytes('name = "Mémé"\n'.encode("cp1252"))
    made = run(home, "backup", home.parent / "mine.json")
    assert made.returncode == 0 and made.stdout.startswith("Backed up to mine.json")
    return home.parent / "mine.json"


def test_everything_moves_to_a_new_home_and_only_once(backup, tmp_path):
    old, new = backup.parent / "home", tmp_path / "home"
    report = "Restored 1 saved game, 1 finished game, 1 rules file and 2 settings.\n"
    assert run(new, "restore", backup).stdout == report
    assert "up to date" in run(new, "restore", backup).stdout
    assert Store(new).remembered(read_settings(new)[0]) == Store(old).remembered(
        read_settings(old)[0]
    )
    assert (new / "rules/Mémé.toml").read_bytes() == (old / "rules/Mémé.toml").read_bytes()


def test_nothing_newer_is_overwritten(backup, tmp_path):
    home = tmp_path / "home"
    Backups(Store(home)).restore(backup)
    run(home, "resume", *QUIET, lines=["coach off", "warnings off", "first card", "high", "yes"])
    (home / "rules/Mémé.toml").write_text("tokens = 3\n")
    before = Store(home).remembered(read_settings(home)[0])
    assert len(before.saves[0].record.moves) > 1 and not before.settings.coach
    Backups(Store(home)).restore(backup)
    assert Store(home).remembered(read_settings(home)[0]) == before
    assert (home / "rules/Mémé.toml").read_text() == "tokens = 3\n"


def test_a_game_that_went_two_ways_is_kept_as_two(tmp_path):
    first, second, file = tmp_path / "a", tmp_path / "b", tmp_path / "file.json"
    run(first, *PLAY, *QUIET)
    Backups(Store(first)).write(file)
    Backups(Store(second)).restore(file)
    run(first, "resume", *QUIET, lines=["three"])
    run(second, "resume", *QUIET, lines=["five"])
    Backups(Store(first)).write(file)
    for _ in range(2):
        Backups(Store(second)).restore(file)
    assert [str(save.record.moves[0].card) for save in Store(second).saves()] == ["5H", "3S"]


def changed(backup, **parts):
    return json.dumps(json.loads(backup.read_bytes()) | parts).encode()


def escaping(backup):
    [file] = json.loads(backup.read_bytes())["rules"]
    return changed(backup, rules=[file | {"name": "../settings.toml"}])


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda backup: backup.read_bytes()[:-40], "is damaged"),
        (escaping, "is damaged"),
        (lambda backup: changed(backup, version=2), "is from a newer version"),
        (lambda backup: changed(backup, progress={"version": 9}), "is from a newer version"),
        (lambda _: b'{"version": 1}', "is not a Ninety-Nine backup"),
        (lambda _: b"\x89PNG\xff" * 9, "is not a Ninety-Nine backup"),
        (lambda _: b"[" * 100_000, "is not a Ninety-Nine backup"),
        (lambda _: b" " * 32_000_001, "is over 32 megabytes"),
    ],
)
def test_a_bad_file_is_refused_by_name(backup, tmp_path, spoil, fault):
    (tmp_path / "bad.json").write_bytes(spoil(backup))
    with pytest.raises(PhrasedError) as refused:
        Backups(Store(tmp_path / "home")).restore(tmp_path / "bad.json")
    assert said(refused.value.phrase).startswith(f"bad.json {fault}")
    assert not (tmp_path / "home").exists()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_one_that_an_editor_saved_again_still_opens(backup, tmp_path, encoding):
    (tmp_path / "again.json").write_text(backup.read_text("utf-8"), encoding)
    Backups(Store(tmp_path)).restore(tmp_path / "again.json")
    assert len(Store(tmp_path).saves()) == 1


def test_another_file_is_never_written_over(tmp_path):
    (letter := tmp_path / "letter.txt").write_text("Dear all")
    refused = run(tmp_path / "home", "backup", letter)
    assert (refused.returncode, letter.read_text()) == (1, "Dear all")
    assert refused.stderr.startswith("letter.txt is some other file")


def test_the_commands_use_the_documents_folder(tmp_path):
    made = run(tmp_path / "old", *PLAY, *QUIET, lines=["five", "make a backup"])
    assert f"in {tmp_path / 'Documents'}." in made.stdout
    lines = ["restore a backup", "yes", "continue"]
    heard = run(tmp_path / "new", "resume", *QUIET, lines=lines).stdout
    assert "Restored 1 saved game." in heard and "Your turn" in heard.partition("Restored")[2]


def test_a_running_game_takes_no_setting_that_could_cut_the_player_off(backup, tmp_path):
    backups = Backups(Store(tmp_path), Capability.PAGE)
    restored = backups.answer(RestoreBackup("mine.json", backup.read_bytes()))
    assert restored.changed_settings == {"coach": True}
