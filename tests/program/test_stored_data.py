"""Whatever has happened to the game's folder, the game says so, and plays."""

import os
import shutil
from pathlib import Path

import pytest

from tests.support.program import Running, command, recorded, run

VERSION_1 = Path(__file__).parents[1] / "fixtures" / "home-v1"
QUIET = ("--no-mic", "--output", "text")
POSITION = ("play", *QUIET, "--seed", 1, "--total", 28, "--hand", "5H 4D KC")
SUBJECTS = {
    "statistics.json": "The statistics file",
    "progress.json": "The progress file",
    "saves/629f6fbed82c07cd.json": "A saved game",
}


@pytest.fixture
def files(home):
    shutil.copytree(VERSION_1, home)
    return [home / name for name in SUBJECTS]


@pytest.fixture
def unprivileged(home, posix):
    """Runs the game so that permissions bind it, which they do not for root."""
    if os.geteuid() == 0 and not shutil.which("setpriv"):
        pytest.skip("root ignores permissions")
    prefix = ["setpriv", "--inh-caps=-all", "--bounding-set=-all"] * (os.geteuid() == 0)

    def output(*arguments, line):
        with Running(home, start=[*prefix, *command(*arguments)]) as game:
            game.type(line)
            game.process.stdin.close()
            assert game.ended() == 0, game.output
        return game.output

    yield output
    for folder in (home, home / "saves"):
        folder.chmod(0o700)


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda raw: b"", "is damaged"),
        (lambda raw: raw[: len(raw) // 2], "is damaged"),
        (lambda raw: raw.replace(b'"version":1', b'"version":9'), "is from a newer version"),
    ],
    ids=["empty", "cut short", "newer"],
)
def test_each_spoiled_file_is_named_and_kept_aside(home, files, spoil, fault):
    spoiled = {file: spoil(file.read_bytes()) for file in files}
    for file, content in spoiled.items():
        file.write_bytes(content)
    done = run(home, *POSITION, lines=["four"])
    assert (done.returncode, done.stderr) == (0, "")
    assert [done.stdout.count(f"{subject} {fault}") for subject in SUBJECTS.values()] == [1] * 3
    assert "Total 32." in done.stdout
    assert {file: Path(f"{file}.kept-1").read_bytes() for file in files} == spoiled


def test_damaged_files_in_a_read_only_folder(home, files, unprivileged):
    for file in files:
        file.write_text("{")
    for folder in (home / "saves", home):
        folder.chmod(0o500)
    output = unprivileged(*POSITION, line="four")
    assert output.count("is damaged. I will go on without it.") == 3
    assert output.count("nothing is being saved") == 1
    assert "Total 32." in output and "Saved." not in output


def test_files_that_cannot_be_opened_are_named_and_left_alone(home, files, unprivileged):
    for file in (*files, home / "settings.toml"):
        file.chmod(0)
    output = unprivileged(*POSITION, line="four")
    for subject in (*SUBJECTS.values(), "The settings file"):
        assert output.count(f"{subject} cannot be opened") == 1
    assert "Total 32." in output and all(file.exists() for file in files)


def test_an_unreadable_saves_folder_is_not_taken_for_an_empty_one(home, files, unprivileged):
    (home / "saves").chmod(0)
    output = unprivileged("resume", *QUIET, line="continue")
    assert "I cannot open your saved games" in output and "No game is waiting" not in output
    assert output.count("Check the permissions") == 2  # At the start, and when asked.


@pytest.mark.parametrize("second_plays", [False, True])
def test_two_copies_lose_no_play(home, tmp_path, second_plays):
    run(home, *POSITION)
    records = [tmp_path / "first.jsonl", tmp_path / "second.jsonl"]
    first, second = (Running(home, "resume", *QUIET, "--record", record) for record in records)
    with first, second:
        first.expect("Your turn")
        second.expect("Your turn")
        for copy, lines in ((first, "four\nquit"), (second, "king\n" * second_plays + "quit")):
            copy.type(lines)
            assert copy.ended() == 0
    assert ("I am saving both" in second.output) == second_plays
    resumed = tmp_path / "resumed.jsonl"
    run(home, "resume", *QUIET, "--record", resumed, lines=["menu", "older game"] * second_plays)
    assert recorded(records[0])[0]["card"] == "4D"
    assert recorded(resumed) == recorded(records[1]) + recorded(records[0])


def test_a_name_in_another_alphabets_code_page_is_not_rewritten(home):
    home.mkdir()
    line = 'name = "\u041c\u0430\u0440\u0438\u044f"\n'.encode("cp1251")
    (home / "settings.toml").write_bytes(line)
    assert "I will be very brief" in run(home, *POSITION, lines=["brief"]).stdout
    assert (home / "settings.toml").read_bytes() == line + b'verbosity = "brief"\n'


def test_older_game_offers_all_of_twenty_saves(home):
    save = (VERSION_1 / "saves" / "629f6fbed82c07cd.json").read_text()
    (home / "saves").mkdir(parents=True)
    for game_id in (f"{number:016x}" for number in range(20)):
        (home / "saves" / f"{game_id}.json").write_text(save.replace("629f6fbed82c07cd", game_id))
    done = run(home, *QUIET, lines=["older game", "nineteen"])
    assert "Continuing against" in done.stdout
