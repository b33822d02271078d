import hashlib
import io
import json
import os
import signal
import subprocess
import sys

import psutil
import pytest

from tests.engine.positions import move, position
from voicegame.cli import arena
from voicegame.storage.record import Recorder, open_record
from voicegame_engine.game import apply
from voicegame_models.events import GameStarted
from voicegame_models.game import Level
from voicegame_models.rule_set import BAAZI, built_in

LEVELS = (Level.MEDIUM, Level.RANDOM, Level.GREEDY)


def test_the_record_is_on_disk_at_once_and_replaces_an_older_one(tmp_path):
    path = tmp_path / "game.jsonl"
    path.write_text("older\n" * 100)
    _, events = apply(position(22, "AS 7C 8C"), move("AS +11"))
    with open_record(path) as stream:
        Recorder(stream).write([GameStarted(tokens=(9, 9), leader=0), *events], "baazi")
        assert path.read_text().splitlines() == [
            '{"event": "start", "tokens": [9, 9], "rules": "baazi"}',
            '{"event": "play", "seat": 0, "card": "AS", "choice": "+11", "before": 22, '
            '"total": 33, "tokens": [9, 8]}',
        ]


def test_a_play_that_ends_the_round_is_recorded_with_its_own_total():
    stream = io.StringIO()
    Recorder(stream).write(apply(position(95, "KS 7C 8C"), move("KS"))[1], "baazi")
    line = json.loads(stream.getvalue())
    assert (line["choice"], line["total"], line["tokens"]) == (None, 108, [7, 9])


def read_games(path):
    games = []
    for line in map(json.loads, path.read_text().splitlines()):
        if line["event"] == "start":
            games.append([])
        games[-1].append(line)
    return games


def test_a_match_is_the_same_on_any_number_of_cores(tmp_path, monkeypatch, capsys):
    for cores in (1, 3):
        monkeypatch.setattr(os, "cpu_count", lambda cores=cores: cores)
        assert arena.report_match(LEVELS, 24, 5, tmp_path / f"{cores}.jsonl", BAAZI) == 0
        results, progress = capsys.readouterr()
    games = read_games(tmp_path / "3.jsonl")
    assert games == read_games(tmp_path / "1.jsonl")
    assert [game[0]["tokens"] for game in games] == [[9, 9, 9]] * 24
    assert [game[1]["seat"] for game in games] == [0, 1, 2] * 8
    assert all(game[-1]["tokens"].count(0) == 2 for game in games)
    for seat, (level, line) in enumerate(zip(LEVELS, results.splitlines(), strict=True)):
        wins = sum(game[-1]["tokens"][seat] > 0 for game in games)
        assert line.startswith(f"Seat {seat}, {level}, won {wins} of 24")
    assert progress.splitlines() == [f"Played {count} of 24 games." for count in (6, 12, 18)]


@pytest.mark.parametrize(
    ("match", "digest"),
    [
        ("hard medium", "7e4fa48a21faa9ba"),
        ("easy rule-of-thumb medium", "42de481c4d100c70"),
        ("hard random greedy easy medium hard", "b6513055422d24ca"),
    ],
)
def test_seeded_baazi_games_are_those_of_the_first_release(match, digest):
    levels = [Level(name) for name in match.split()]
    records = "".join(arena.play_game(levels, 7, True, game, BAAZI).record for game in range(8))
    as_released = records.replace(', "rules": "baazi"', "")
    assert hashlib.sha256(as_released.encode()).hexdigest()[:16] == digest


def test_a_record_names_its_rules_and_only_the_choices_that_they_give(tmp_path):
    assert arena.report_match(LEVELS, 3, 0, tmp_path / "games.jsonl", built_in("classic")) == 0
    for start, *plays in read_games(tmp_path / "games.jsonl"):
        assert start == {"event": "start", "tokens": [3, 3, 3], "rules": "classic"}
        assert all((play["choice"] is not None) == play["card"].startswith("A") for play in plays)


def test_another_seed_gives_another_game():
    assert (
        arena.play_game(LEVELS, 1, True, 0, BAAZI).record
        != arena.play_game(LEVELS, 2, True, 0, BAAZI).record
    )


def test_the_interval_is_wilsons():
    assert arena.describe_wins(50, 100).endswith("50.0%, with a 95% interval from 40.4% to 59.6%")
    assert arena.describe_wins(0, 10).endswith("from 0.0% to 27.8%")


def run_arena(*arguments):
    command = [sys.executable, "-m", "voicegame", "arena", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("easy", "2 to 6 seats"),
        ("easy " * 7, "2 to 6 seats"),
        ("easy easy --games 0", "from 1 to"),
        ("easy easy --rules poker", "no rules called poker"),
    ],
)
def test_an_impossible_match_is_explained(arguments, cause):
    match = run_arena(*arguments.split())
    assert match.returncode == 2
    assert cause in match.stderr


def test_a_match_can_be_played_by_a_rules_file(tmp_path):
    rules, record = tmp_path / "Ours.toml", tmp_path / "games.jsonl"
    rules.write_text('based_on = "classic"\n[cards]\nking = 0\nnine = "set 99"')
    run_arena("easy", "random", "--games", 1, "--rules", rules, "--record", record)
    ((start, *plays),) = read_games(record)
    assert start["rules"] == "Ours"
    assert {play["total"] for play in plays if play["card"].startswith("9")} == {99}


def test_a_record_that_cannot_be_written_is_explained(tmp_path, capsys):
    assert arena.report_match(LEVELS, 5, 0, tmp_path / "missing" / "game.jsonl", BAAZI) == 1
    assert "game.jsonl" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform == "win32", reason="sends Ctrl+C to a process group")
def test_ctrl_c_leaves_no_process_and_no_traceback():
    code = (
        "import signal, sys; from voicegame.cli.arena import Level, Path, report_match;"
        "from voicegame_models.rule_set import BAAZI;"
        "signal.signal(signal.SIGINT, signal.default_int_handler);"
        "sys.exit(report_match([Level.EASY] * 2, 10**6, 0, Path('/dev/stdout'), BAAZI))"
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", code], start_new_session=True, **pipes) as match:
        match.stdout.readline()
        children = psutil.Process(match.pid).children()
        os.killpg(match.pid, signal.SIGINT)
        _, errors = match.communicate(timeout=60)
    assert (match.returncode, errors) == (130, "The match was stopped.\n")
    assert children
    _, left = psutil.wait_procs(children, timeout=2)
    assert all(child.status() == psutil.STATUS_ZOMBIE for child in left)
