import pytest

from tests.support import hearings
from tests.support.conversation import WORKING, game
from voicegame.dialogue.inputs import TimerFired, Typed
from voicegame_models.hearing import VoiceEnded, VoiceStarted


def test_a_turn_gives_the_total_the_hand_and_the_tokens():
    assert game().lines[-1] == (
        "Your turn. Total 22. Ace of spades, plus 1 or 11. Five of hearts, plus 5."
        " King of clubs, plus 13. You have 9 tokens, Robin 9."
    )


def test_a_missing_choice_is_asked_for_and_survives_queries_and_bad_answers():
    talk = game()
    assert talk.say("ace") == "Plus 1 for 23, or plus 11 for 33?"
    assert talk.say("total") == "Total 22."
    assert talk.say("five") == "Plus 1 for 23, or plus 11 for 33?"
    assert talk.type("gibberish") == "Pardon? Plus 1 for 23, or plus 11 for 33?"
    assert talk.say("eleven").startswith(
        "Ace of spades as 11. 33! Every other player loses one token. You have 9 tokens, Robin 8."
    )


@pytest.mark.parametrize(
    ("hand", "total", "card", "answer", "played"),
    [
        ("AS 5H KC", 22, "ace", "thirty three", "AS +11"),
        ("AS 5H KC", 22, "ace", "1", "AS +1"),
        ("AS 5H KC", 22, "ace", "the second one", "AS +11"),
        ("AS 5H KC", 22, "ace", "first", "AS +1"),
        ("AS 5H KC", 22, "ace", "play five", "5H"),
        ("AS 5H KC", 2, "ace", "king", "KC"),
        ("2S 5H KC", 10, "two", "five", "2S halve"),
        ("2S 5H KC", 10, "two", "double", "2S double"),
        ("2S 5H KC", 0, "two", "zero", "2S double"),
        ("10S 5H KC", 15, "ten", "five", "10S -10"),
        ("10S 5H KC", 15, "ten", "-", "10S -10"),
        ("10S 10H KC", 15, "ten of hearts", "plus", "10H +10"),
        ("10S 2H KC", 15, "ten", "halve it", "2H halve"),
        ("9S JH KC", 15, "make 15", "jack", "JH"),
    ],
)
def test_answers_to_the_question(hand, total, card, answer, played):
    talk = game(hand, total)
    talk.type(card)
    talk.type(answer)
    assert talk.own_plays == [played]


def test_cancel_closes_the_question():
    talk = game()
    talk.say("ace")
    assert talk.say("cancel") == "Not played. Still your turn."
    talk.say("five")
    assert talk.own_plays == ["5H"]


def test_an_unsure_move_is_asked_about():
    talk = game()
    assert talk.mumble("five") == "Five of hearts?"
    assert talk.say("no") == "Not played. Still your turn."
    talk.mumble("five")
    talk.mumble("yes")
    assert talk.own_plays == []
    talk.say("yes")
    assert talk.own_plays == ["5H"]


def test_another_card_answers_a_confirmation():
    talk = game(total=2)
    talk.mumble("five")
    talk.say("no king")
    assert talk.own_plays == ["KC"]


def test_a_misheard_choice_returns_to_the_question():
    talk = game()
    talk.say("ace")
    assert talk.mumble("one") == "Ace of spades as 1?"
    assert talk.say("no") == "Plus 1 for 23, or plus 11 for 33?"


def test_a_confirmation_lapses_so_that_a_television_cannot_answer_it():
    talk = game()
    talk.mumble("five")
    assert talk.wait(9) == ""
    assert talk.wait(2) == "Not played. Still your turn."
    talk.say("yes")
    assert talk.own_plays == []


def test_a_timer_waits_for_words_already_begun():
    talk = game()
    talk.mumble("five")
    talk.give(VoiceStarted())
    talk.give(TimerFired("lapse"))
    talk.give(VoiceEnded(hearing=hearings.clear("yes")))
    assert talk.own_plays == ["5H"]


def test_a_spoken_losing_move_is_confirmed_until_the_player_objects():
    talk = game()
    assert talk.say("king") == "King makes 35, over 33: you lose one token. Play it?"
    talk.say("no")
    talk.say("stop warning me")
    talk.say("king")
    assert talk.own_plays == ["KC"]


def test_no_warning_when_typed_or_when_nothing_is_safe():
    typed, trapped = game(), game("QS 5H KC", 32)
    typed.type("king")
    trapped.say("king")
    assert typed.own_plays == trapped.own_plays == ["KC"]


def test_the_confirmation_setting():
    always, never = game(confirmation="always"), game(confirmation="never")
    assert always.say("five") == "Five of hearts?"
    never.mumble("five")
    assert (always.own_plays, never.own_plays) == ([], ["5H"])


def test_what_if_answers_and_plays_nothing():
    talk = game()
    assert talk.say("what if i play the ace") == (
        "Ace as 1 makes 23. Ace as 11 makes 33: everyone else loses one token."
    )
    assert talk.say("safe cards") == "Safe: ace as 1, ace as 11 and five."
    assert talk.say("don't play the five") == "Not played. Still your turn."
    assert talk.own_plays == []


def test_pass_offers_a_nine():
    assert game("9S 5H KC").say("pass") == "Nine of spades?"
    assert game().say("pass") == "Only a nine passes, and you have none."


def test_a_line_typed_twice_in_haste_plays_one_card():
    talk = game("JS JH 5C")
    talk.type("jack")
    assert talk.type("jack").startswith("That came twice")
    assert talk.own_plays == ["JS"]
    talk.wait(1)
    talk.type("jack")
    assert len(talk.own_plays) == 2


def test_piped_input_has_no_guard_against_haste():
    talk = game("JS JH 5C")
    talk.give(Typed("jack", piped=True))
    talk.give(Typed("jack", piped=True))
    assert len(talk.own_plays) == 2


def test_a_move_out_of_turn_is_answered_and_not_stored_up():
    talk = game(patient=False)
    talk.type("five")
    assert talk.type("king") == "Not yet. Robin's turn."
    talk.listen()
    assert talk.own_plays == ["5H"]


@pytest.mark.parametrize(
    "words", ["king, no wait, the five", "king, actually five", "the five instead of the king"]
)
def test_a_change_of_mind_is_asked_about(words):
    assert game().type(words) == "Five of hearts?"


@pytest.mark.parametrize("words", ["one", "play 1"])
def test_the_number_one_may_not_mean_the_ace(words):
    assert game("5H AS KC").type(words) == "Ace of spades as 1?"


def test_a_number_that_fits_both_choices_is_asked_about():
    talk = game(total=10)
    talk.type("ace")
    assert talk.type("eleven") == "Ace of spades as 11?"


def test_when_the_speakers_come_back_the_position_is_said_again():
    talk = game()
    talk.give(WORKING.model_copy(update={"speaking": False}))
    assert talk.give(WORKING).startswith("Your turn. Total 22.")


def test_a_hint_for_another_card_closes_the_question_about_this_one():
    talk = game(hand="AS 5H KC", total=28)
    talk.type("ace")
    assert talk.type("hint").startswith("Five")
    assert talk.session.question is None


def test_cancel_just_after_a_play_offers_to_take_it_back():
    talk = game()
    talk.type("five")
    assert talk.type("cancel that") == "Take back five of hearts?"


def test_skip_with_nothing_being_said_still_gets_words():
    assert game().type("skip").startswith("Still your turn")


def test_a_word_about_the_television_changes_no_setting():
    talk = game(language="fr")
    before = talk.session.settings
    assert talk.type("Gérard, tu peux baisser la télé, j'entends rien") != ""
    assert talk.session.settings == before
