"""However the program ends, the game is saved and nothing is left behind."""

import os
import signal
import sys
from pathlib import Path

import psutil
import pytest

from tests.support.program import InTerminal, Running, run, wait_for

pytestmark = pytest.mark.usefixtures("posix")

POSITION = ("play", "--total", 22, "--hand", "AS 5H KC", "--seed", 1, "--no-mic")


def play_one_card(game):
    game.expect("Your turn")
    game.type("five")
    game.expect("Your turn")
    return game.children


def assert_saved_and_tidy(home, workers):
    assert workers
    wait_for(lambda: all(map(has_ended, workers)), "the workers to end")
    assert "Robin played" in run(home, "resume", "--no-mic").stdout
    assert not (home / "errors.log").exists()


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("ending", ["\x03", "\x04", "SIGTERM", "SIGHUP", "SIGINT"])
def test_a_control_key_or_a_signal(home, ending):
    with InTerminal(home, *POSITION) as game:
        workers = play_one_card(game)
        if ending.startswith("SIG"):
            game.process.send_signal(getattr(signal, ending))
        else:
            game.send(ending)
        assert game.ended() == 0
        assert "Saved." in game.output and "Traceback" not in game.output
        assert game.modes == game.modes_before
    assert_saved_and_tidy(home, workers)


class Hangs(InTerminal):
    """Read only on demand, since a terminal stays open while a thread is reading it."""

    def _read(self):
        while "Robin plays" not in self.output:
            self.output += os.read(self._source, 65536).decode()


def test_a_closed_terminal(home):
    with Hangs(home, *POSITION) as game:
        game.expect("Your turn")
        workers = game.children
        game.type("five")
        game.expect("Robin plays")
        with Path(os.devnull).open() as nothing:
            os.dup2(nothing.fileno(), game._source)
        assert game.ended() == 0
    assert_saved_and_tidy(home, workers)


class StopsReading(Running):
    _read = Hangs._read


def test_a_closed_pipe(home):
    with StopsReading(home, *POSITION) as game:
        game.type("five")
        game.expect("Robin plays")
        workers = game.children
        game.process.stdout.close()
        game.type("total")
        assert game.ended() == 0
    assert_saved_and_tidy(home, workers)


def test_ctrl_c_while_the_program_loads_leaves_no_traceback(home):
    for module in ("argparse", "pydantic", "asyncio", "voicegame.terminal.app"):
        impatient = (
            "import signal, sys; from voicegame.cli import main;"
            "signal.signal(signal.SIGINT, signal.default_int_handler);"
            f"sys.addaudithook(lambda event, about: event == 'import' and about[0] == {module!r}"
            " and signal.raise_signal(signal.SIGINT)); sys.exit(main())"
        )
        with Running(home, start=[sys.executable, "-c", impatient, *map(str, POSITION)]) as game:
            status = game.ended()
        if module.startswith("voicegame"):
            assert status == 0 and game.output.endswith("Saved.\n")
        else:
            assert (status, game.output) == (130, "")


def test_what_windows_reports_of_a_peers_reset_is_no_failure_of_the_game(home):
    reset = """
import asyncio, sys
from voicegame.cli import main
from voicegame.terminal.transcript import Transcript

def _call_connection_lost():
    raise ConnectionResetError(10054, "An existing connection was forcibly closed")

def show_and_reset(transcript, text, show=Transcript.show):
    show(transcript, text)
    loop = asyncio.get_running_loop()
    loop.call_soon(_call_connection_lost)
    details = {"message": "Accept failed", "exception": OSError(64, "Gone"), "socket": None}
    loop.call_soon(loop.call_exception_handler, details)

Transcript.show = show_and_reset
sys.exit(main())
"""
    with Running(home, start=[sys.executable, "-c", reset, *map(str, POSITION)]) as game:
        play_one_card(game)
        game.type("quit")
        assert game.ended() == 0
    assert "went wrong" not in game.output and "Menu" not in game.output


def test_an_unexpected_error_is_told_logged_and_survived(home):
    broken = (
        "import sys; from voicegame_engine import coach; from voicegame.cli import main;"
        "coach.appraise.__code__ = (lambda *_, **__: len(None)).__code__; sys.exit(main())"
    )
    with Running(home, start=[sys.executable, "-c", broken, *map(str, POSITION)]) as game:
        play_one_card(game)
        game.type("hint")
        game.expect("Something went wrong inside the game. Your game is saved")
        game.type("total")
        game.expect(r"Total \d+")
        assert "Traceback" not in game.output
    assert "TypeError" in (home / "errors.log").read_text()
    assert str(home / "errors.log") in run(home, "doctor").stdout
    assert "Robin played" in run(home, "resume", "--no-mic").stdout
