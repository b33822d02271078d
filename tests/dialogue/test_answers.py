import pytest

from tests.support.conversation import finish_game, game
from voicegame_engine.coach import appraise


@pytest.mark.parametrize(
    ("words", "reply"),
    [
        ("how many games have I won", "No games finished yet."),
        ("how far to the next milestone", "11 more makes 33."),
        ("how far is 99", "77 more makes 99."),
        ("who's next", "Robin is next."),
        ("how many cards are left in the deck", "43 cards are left in the deck."),
        ("what cards have been played", "No card has been played this round."),
        ("who is playing", "You are playing against Robin and Maya on medium."),
        ("who's winning", "The lead is shared. You have 9 tokens, Robin 9, Maya 9."),
        ("what round is it", "Round 1."),
        ("what's the pile at", "Total 22."),
        ("stop reading my hand", "I will leave out the suits."),
        ("you're talking too fast", "160 words a minute."),
        ("save the game", "Saved."),
    ],
)
def test_a_question_gets_its_own_answer_and_play_goes_on(words, reply):
    talk = game(bots=2)
    assert talk.type(words) == reply
    talk.type("five")
    assert talk.own_plays == ["5H"]


def test_a_term_is_explained():
    assert game().type("what's a token").startswith("Tokens are your lives.")


def test_what_was_played_by_whom():
    talk = game(total=0, bots=2)
    talk.type("five")
    robin = talk.plays[1]
    assert talk.type("what did Robin play").endswith(f"making {robin.total}.")
    assert talk.lines[-1].startswith("Robin played") and "Maya" not in talk.lines[-1]
    assert talk.type("what cards have been played").endswith(", five.")


def test_the_count_of_the_deck_is_right_through_a_whole_game():
    talk = game(bots=5, tokens=3, seed=4)
    scene = talk.session.scene

    def check(view):
        left = len(scene.table.state.draw_pile)
        assert talk.type("deck").startswith(f"{left} card" if left else "The deck is empty")
        return appraise(view)[0].move

    finish_game(talk, check)
    assert 0 in talk.plays[-1].tokens


def test_short_keeps_the_sentences_and_drops_the_suits():
    talk = game(total=0, verbosity="short")
    assert talk.lines[-1] == "Your turn. Total 0. Ace, five, king."
    assert talk.type("hand") == "Ace, plus 1 or 11. Five. King, plus 13."
    reply = talk.type("five")
    assert reply.startswith("Five. Total 5. You draw an eight. Robin plays a")
    assert reply.endswith("Your turn. Ace, eight, king.") and " of " not in reply


def test_no_number_is_said_twice_and_two_seats_hear_no_reverse():
    assert game(total=0).type("ace") == "Plus 1, or plus 11?"
    assert "reverse" not in game("4S 5H KC", patient=False).type("four")
    assert "Play reverses." in game("4S 5H KC", bots=2, patient=False).type("four")


def test_the_help_key_covers_the_keys():
    assert "Left and Right" in game().press("f1")
    assert "Left and Right" not in game().say("help")
