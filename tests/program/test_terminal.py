"""The keyboard, in a real pseudo-terminal."""

import time

import pytest

from tests.support.program import InTerminal, cards_in, recorded
from voicegame.dialogue.play.seat import HASTE_SECONDS

pytestmark = pytest.mark.usefixtures("posix")

UP, DOWN, RIGHT, LEFT, ENTER = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\r"
POSITION = ("play", "--total", 22, "--hand", "AS 5H KC", "--seed", 1, "--no-mic")
TURN_OR_END = r"Your turn\.(.*)\n|the game!"


def test_typing_editing_and_history_only_ever_append(home):
    with InTerminal(home, *POSITION) as game:
        game.wait_for_keyboard().type("totak\x7fl")
        game.expect(r"\nTotal 22\.\n")
        game.send(UP + ENTER)
        game.expect(r"> total\nTotal 22\.\n")
        game.send("tkens" + LEFT * 4 + "o" + ENTER)
        game.expect(r"You have 9 tokens, Robin 9\.\n")
        game.send("\x1b[15~")
        game.expect(r"Total 22\.\n")
        game.type("ace")
        game.expect("plus 11 for 33")
        for _ in range(2):  # The first may only silence.
            game.send("\x1b")
            time.sleep(0.3)
        game.expect("Not played")
        game.type("quit")
        assert game.ended() == 0
        assert "\x1b" not in game.output
        assert game.modes == game.modes_before


def test_a_whole_game_from_the_menu_with_only_arrows_and_enter(home):
    with InTerminal(home, "--no-mic") as game:
        game.wait_for_keyboard()
        for question in ("screen reader", "tutorial"):
            game.expect(question)
            game.send(UP + ENTER)
        game.expect("Menu:")
        game.send(DOWN * 2 + ENTER + (DOWN + ENTER) * 3)
        game.expect("3 tokens each")
        while (turn := game.expect(TURN_OR_END))[1]:
            has_choice = cards_in(turn[1])[-1] in ("ace", "two", "ten")
            game.send(LEFT + ENTER + (RIGHT + ENTER) * has_choice)
            if (
                game.expect(r"came twice|You draw|Over 99|Boom|the game!|You are out")[0]
                == "the game!"
            ):
                break
        game.expect("say less")


def test_a_whole_game_with_only_single_keys(home):
    home.mkdir()
    (home / "settings.toml").write_text("quick_keys = true\n")
    with InTerminal(home, "play", "--tokens", 3, "--seed", 4, "--no-mic") as game:
        game.wait_for_keyboard()
        place = 0
        while (turn := game.expect(TURN_OR_END))[1]:
            has_choice = cards_in(turn[1])[place] in ("ace", "two", "ten")
            game.send(str(place + 1) + "1" * has_choice)
            place = 1 if place == 2 else 2
        game.expect("say less")
        game.send("n/statistics" + ENTER)
        game.expect("Medium: 1 game")
        game.send("qy")
        assert game.ended() == 0


def test_a_key_or_a_line_sent_twice_in_haste_plays_one_card(home, tmp_path):
    record = tmp_path / "game.jsonl"
    jacks = ("play", "--hand", "JS JH JC", "--no-mic", "--record", record)
    with InTerminal(home, *jacks) as game:
        game.wait_for_keyboard().send("\x1bOQ" * 2)
        game.expect("came twice")
        time.sleep(HASTE_SECONDS)
        game.send("jack\rjack\r")
        game.expect("came twice")
    assert [play["card"][0] for play in recorded(record)] == ["J", "J"]


def test_an_unknown_key_types_nothing_and_a_key_ends_the_sound_check(home):
    with InTerminal(home, *POSITION[:-1]) as game:
        game.wait_for_keyboard().send("\x1b[1;3Q")
        game.type("total")
        game.expect(r"> total\nTotal 22\.\n")
        game.send("doctor\r\r")
        game.expect("Your turn")
        game.type("doctor")
        game.expect(r"Checking the sound(.*\n)*Your turn")
        game.type("quit")
        assert game.ended() == 0
