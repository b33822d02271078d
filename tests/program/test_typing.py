"""Text and keys as people really send them."""

import subprocess

import pytest

from tests.support.program import PATIENCE, InTerminal, command, environment, run

POSITION = (
    "play",
    "--no-mic",
    "--output",
    "text",
    "--seed",
    1,
    "--total",
    28,
    "--hand",
    "5H 4D KC",
)


def test_no_stray_code_or_odd_space_costs_what_was_typed(home, posix):
    with InTerminal(home, *POSITION) as game:
        game.wait_for_keyboard()
        for space in ("\u00a0", "\t", "\u3000"):
            game.type(f"whose{space}turn")
            game.expect(r"> whose turn\nYour turn")
        focus, alt_left, alt_f2, console_f1 = (
            "\x1b[I\x1b[O",
            "\x1b[1;3D\x1b[C",
            "\x1b[1;3Q",
            "\x1b[[Z",
        )
        for code in (focus, alt_left, alt_f2, console_f1, "\x1bb"):
            game.type(f"total{code}")
            game.expect(r"> total\nTotal 28\.\n")
        game.send("total\x1bOM")
        game.expect(r"> total\nTotal 28\.\n")
        game.send("hand\x1btotal\r")
        game.expect(r"total\nTotal 28\.\n")
        game.type("play\u00a0four")
        game.expect("Total 32")


def test_names_as_people_type_them(home):
    disguised = ["\uff39\uff4f\uff55", "Yo\u200du", "\u3164"]
    done = run(home, *POSITION, lines=[f"my name is {n}" for n in ("O\u2019Neil", *disguised)])
    assert "O'Neil" in done.stdout
    assert 'name = "O\'Neil"' in (home / "settings.toml").read_text("utf-8")


@pytest.mark.parametrize("last", [b"total\nmy name is Zo\xeb", b"my name is Zo\xeb\ntotal\n"])
def test_a_piped_line_that_is_not_text_is_refused_aloud(home, last):
    done = subprocess.run(
        command(*POSITION), input=last, env=environment(home), capture_output=True, timeout=PATIENCE
    )
    assert b"letters that I cannot read" in done.stdout and b"\nTotal 28." in done.stdout
    assert not (home / "settings.toml").exists()


@pytest.mark.parametrize("closed", ["<&-", "<&- >&- 2>&-"])
def test_a_closed_input_is_an_empty_one(home, posix, closed):
    shell = ["sh", "-c", f'exec "$@" {closed}', "sh", *command(*POSITION)]
    done = subprocess.run(shell, env=environment(home), capture_output=True, timeout=PATIENCE)
    assert (done.returncode, done.stderr) == (0, b"")
    assert len(list((home / "saves").iterdir())) == 1 and not (home / "errors.log").exists()


def test_quick_keys_work_on_other_layouts(home, posix):
    home.mkdir()
    (home / "settings.toml").write_text("quick_keys = true\n")
    with InTerminal(home, *POSITION) as game:
        game.wait_for_keyboard().send("\u0435")  # Cyrillic, where T is.
        game.expect(r"\nTotal 28\.\n")
        game.send("\u00e9")  # AZERTY, where 2 is.
        game.expect(r"Four of diamonds, plus 4|Five of hearts, plus 5")
        game.expect("Robin plays")
