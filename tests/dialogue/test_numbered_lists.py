"""An answer to a numbered list picks from it, and never plays a card behind it."""

import pytest

from tests.support.conversation import Conversation
from tests.support.household import Household
from voicegame.dialogue import openings
from voicegame_models.cards import parse_cards
from voicegame_models.game import Level


def asked_who_is_next():
    hand = parse_cards("5H 3S KC 4D 2C")
    talk = Conversation(openings.Play((Level.MEDIUM,) * 2, None, False, 4, 50, hand, "five-card"))
    assert talk.type("five").startswith("Who goes next?")
    return talk


@pytest.mark.parametrize("words", ["the second one", "the last one", "two", "Maya"])
def test_the_next_player_is_chosen_by_place_number_or_name(words):
    talk = asked_who_is_next()
    talk.type(words)
    assert talk.own_plays == ["5H"]
    assert talk.session.memory.own_moves[-1][1].chosen == 2


@pytest.mark.parametrize(
    ("words", "still_asks"), [("three", True), ("the fourth one", True), ("no", False)]
)
def test_what_is_not_on_the_list_plays_nothing(words, still_asks):
    talk = asked_who_is_next()
    assert talk.type(words)
    assert (talk.own_plays, bool(talk.session.question)) == ([], still_asks)


def test_the_older_game_is_the_one_that_is_deleted(tmp_path):
    house = Household(tmp_path)
    for level in (Level.EASY, Level.HARD):
        opening = openings.Play((level,), 6, seed=1, total=22, hand=parse_cards("AS 5H KC"))
        house.open(opening).type("king")
        house.wait(hours=1)
    talk = house.open()
    assert talk.type("delete the older one").startswith("Delete which?")
    assert "on easy" in talk.type("the older one")
    talk.type("yes")
    assert [save.record.players[1].bot for save in talk.session.memory.saves] == [Level.HARD]
