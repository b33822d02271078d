import subprocess
import sys

import pytest

from tests.support.program import Running, cards_in, recorded, run, with_choice
from voicegame.cli import main

POSITION = ("--total", 22, "--hand", "AS 5H KC", "--seed", 1, "--no-mic")


def test_a_piped_move_is_printed_recorded_and_saved(home, tmp_path):
    record = tmp_path / "game.jsonl"
    done = run(home, "play", *POSITION, "--record", record, lines=["play ace as eleven"])
    assert (done.returncode, done.stderr) == (0, "")
    assert "33! Every other player loses one token. You have 9 tokens, Robin 8." in done.stdout
    assert recorded(record, "start") == [{"event": "start", "tokens": [9, 9], "rules": "baazi"}]
    assert recorded(record)[0] == {
        **{"event": "play", "seat": 0, "card": "AS", "choice": "+11"},
        **{"before": 22, "total": 33, "tokens": [9, 8]},
    }
    again = tmp_path / "again.jsonl"
    resumed = run(home, "resume", "--no-mic", "--record", again)
    assert f"Total {recorded(record)[-1]['total']}." in resumed.stdout
    assert again.read_text() == record.read_text()


def test_a_whole_piped_game_and_its_statistics(home):
    with Running(home, "play", "--tokens", 3, "--bots", "hard", "--output", "text") as game:
        while (turn := game.expect(r"Your turn\.(.*)\n|the game!"))[1]:
            game.type(with_choice(cards_in(turn[1])[0]))
        game.process.stdin.close()
        assert game.ended() == 0
    done = run(home, "--no-mic", lines=["menu", "statistics", "continue"])
    assert "Hard: 1 game" in done.stdout
    assert "No game is waiting" in done.stdout


def test_what_is_missing_is_named_and_the_game_goes_on(home):
    done = run(home, "play", *POSITION[:-1], lines=["five"])
    assert done.stdout.count("PortAudio") == 1
    assert "Five of hearts, plus 5. Total 27." in done.stdout


def test_without_a_screen_reader_the_game_says_so_and_falls_back(home):
    done = run(home, "play", *POSITION, "--output", "screen-reader", lines=["total"])
    assert "I cannot reach a screen reader" in done.stdout
    assert done.stdout.count("Your turn.") == 1
    assert not (home / "settings.toml").exists()


def test_an_endless_line_is_refused_and_the_next_is_read(home):
    done = run(home, "play", *POSITION, lines=["king " * 2_000_000, "\x1b[2J\x00", "total"])
    assert "That line is too long" in done.stdout
    assert "\x1b" not in done.stdout
    assert done.stdout.splitlines()[-2] == "Total 22."


def test_a_console_that_is_not_utf8(home):
    done = run(home, "play", *POSITION, lines=["name \u674e", "total"], PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stderr) == (0, "")
    assert "You are ?." in done.stdout


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("play --hand AS,AS,KC", "3 to 5 different cards"),
        ("play --hand AS,1H,KC", "'1H' is not a card"),
        ("play --total 99", "needs --rules"),
        ("play --total 100", "from 0 to 99"),
        ("play --tokens 21", "from 1 to 20"),
        ("play --bots easy clever", "Choose from easy, medium, hard"),
        ("play --bots easy easy easy easy easy easy", "2 to 6 seats"),
        ("play --record /no/such/folder/game", "cannot write the record"),
        ("play --language xx", "choose from en"),
        ("arena easy", "2 to 6 seats"),
        ("host --name ...", "at least one letter"),
    ],
)
def test_bad_arguments_are_explained(arguments, complaint, home, capsys, monkeypatch):
    monkeypatch.setenv("NINETY_NINE_HOME", str(home))
    with pytest.raises(SystemExit, match="2"):
        main(arguments.split())
    # Whether argparse quotes its choices depends on the version of Python.
    assert complaint.replace("'", "") in capsys.readouterr().err.replace("'", "")


def test_the_command_line_alone_loads_no_sound_library():
    script = "import sys, voicegame.cli; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert {b"numpy", b"voicegame_audio"}.isdisjoint(loaded.stdout.split())


def test_a_language_given_for_one_run_is_not_remembered(home):
    home.mkdir()
    (home / "settings.toml").write_text('language = "es"\n')
    done = run(home, "--language", "EN_gb", "play", *POSITION, lines=["brief"])
    assert "Your turn." in done.stdout
    assert (home / "settings.toml").read_text() == 'language = "es"\nverbosity = "brief"\n'
