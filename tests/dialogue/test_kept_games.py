"""What a finished or unfinished game leaves on disk, and what the next run makes of it."""

import shutil
from pathlib import Path

import pytest

from tests.support.conversation import finish_game, move_words
from tests.support.household import Household, recklessly
from voicegame.dialogue import openings
from voicegame.dialogue.play.moves import outcome_of
from voicegame.storage.store import Store
from voicegame_models.cards import parse_cards
from voicegame_models.game import Level

SHORT_GAME = openings.Play(tokens=3, seed=1)


def test_each_coached_game_has_a_result_of_its_own(tmp_path):
    house = Household(
        shutil.copytree(Path(__file__).parents[1] / "fixtures/home-v2", tmp_path / "h")
    )
    for resumed in (True, False, False):
        talk = house.open(openings.Tutorial("15"))
        assert any("Continuing" in line for line in talk.lines) == resumed
        finish_game(talk, recklessly)
    assert [result.level for result in Store(house.home).results()].count("easy") == 4


def test_a_review_is_the_same_after_a_restart(tmp_path):
    house = Household(tmp_path)
    talk = house.open(SHORT_GAME)
    finish_game(talk, recklessly)
    review = talk.type("review")
    assert "Better:" in review
    assert house.open().type("review") == review


@pytest.mark.parametrize("writes", range(5))
def test_a_kill_at_the_end_leaves_either_the_game_or_its_result(tmp_path, writes):
    house = Household(tmp_path)
    talk = house.open(SHORT_GAME)
    while talk.session.scene.unfinished:
        move = recklessly(talk.view)
        if outcome_of(move, talk.view).mover_loses >= talk.view.tokens[0]:
            talk.writes_left = writes
        talk.wait(1)
        talk.type(move_words(move))
    assert talk.writes_left < 5
    memory = house.open().session.memory
    assert (len(memory.saves), len(memory.results)) == ((1, 0) if writes < 2 else (0, 1))


@pytest.mark.parametrize("writes", range(3))
def test_a_kill_while_the_last_play_is_taken_back_loses_nothing(tmp_path, writes):
    house = Household(tmp_path)
    talk = house.open(SHORT_GAME)
    finish_game(talk, recklessly)
    talk.writes_left = writes
    talk.type("undo")
    memory = house.open().session.memory
    assert len(memory.saves) + len(memory.results) == 1


def test_no_unfinished_game_is_ever_left_out(tmp_path):
    house = Household(tmp_path)
    talk = house.open()
    for _ in range(23):
        talk.type("new game")
        talk.wait(1)
        talk.type(move_words(recklessly(talk.view)))
    assert len(house.open().session.memory.saves) == 23


def test_a_game_that_one_window_finishes_can_go_on_in_another(tmp_path):
    house = Household(tmp_path)
    first, second = house.open(SHORT_GAME), house.open(openings.Resume())
    finish_game(first, recklessly)
    second.type(move_words(recklessly(second.view)))
    assert house.open(openings.Resume()).view == second.view


def test_saved_games_are_told_apart_and_one_is_deleted_by_taps(tmp_path):
    house = Household(tmp_path)
    for hours, bots in ((72, ["easy"]), (23, ["hard", "medium"]), (1, ["medium"])):
        levels = tuple(map(Level, bots))
        house.open(openings.Play(levels, 6, seed=1, total=22, hand=parse_cards("AS 5H KC"))).type(
            "king"
        )
        house.wait(hours=hours)
    talk = house.open()
    talk.tap("More", "Saved games")
    assert talk.offers == [
        "1, today at 18:30, against Robin on medium, round 1, total 41, tokens 5 to 6",
        "2, yesterday at 19:30, against Robin on hard, Maya on medium, round 1, "
        "total 49, tokens 5 to 6 and 6",
        "3, March 1, against Robin on easy, round 1, total 25, tokens 5 to 6",
        "Delete a saved game",
        "Cancel",
    ]
    talk.tap("Delete a saved game")
    talk.tap(talk.offers[1], "Yes")
    assert [len(save.record.players) for save in house.open().session.memory.saves] == [2, 2]
