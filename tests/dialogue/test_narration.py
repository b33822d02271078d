from dataclasses import replace

import pytest

from tests.support.conversation import finish_game, game, said
from voicegame.dialogue.effects import Say
from voicegame.dialogue.play.answers import status_line
from voicegame.dialogue.play.narration import Commentary
from voicegame_engine.game import apply, arrange, new_game
from voicegame_engine.views import view_of, visible_events
from voicegame_models.cards import Move, parse_card, parse_cards
from voicegame_models.game import Rules
from voicegame_models.sound import Earcon

NAMES = ("Ann", "Robin", "Maya", "Oscar")


def told(total, card, choice=None, mover=1, tokens=(9, 9), brief=False):
    start = new_game(len(tokens), Rules(), 0, leader=mover)
    hands = {0: parse_cards("AD 5D KD"), mover: parse_cards(f"{card} 6H 7H")}
    state = arrange(start, total, hands, parse_cards("9C")).model_copy(update={"tokens": tokens})
    state, events = apply(state, Move(parse_card(card), choice))
    commentary = Commentary(NAMES, view_of(state, 0), "brief" if brief else "normal")
    lines = commentary.narrate(visible_events(events, 0))
    return [replace(line, text=said(line.text)) for line in lines]


@pytest.mark.parametrize(
    ("play", "expected"),
    [
        ((10, "QC"), "Robin plays queen of clubs. Total 22."),
        (
            (28, "5C"),
            "Robin plays five of clubs. Robin hits 33! You lose one token."
            " You have 8 tokens, Robin 9.",
        ),
        (
            (58, "KC", None, 0),
            "King of clubs, plus 13. Over 66, at 71. You lose one token."
            " You have 8 tokens, Robin 9. You draw nine of clubs.",
        ),
        (
            (88, "AC", "+11", 0),
            "Ace of clubs as 11. Boom! 99! You won the round! Every other player loses two tokens."
            " You have 9 tokens, Robin 7. Round 2. Robin leads.",
        ),
        (
            (28, "5C", None, 1, (2, 9, 1)),
            "Robin plays five of clubs. Robin hits 33! You and Maya lose one token."
            " You have 1 token, Robin 9. You are on your last token. Maya is out.",
        ),
        (
            (95, "8C", None, 1, (4, 2)),
            "Robin plays eight of clubs. Over 99, at 103. Robin loses two tokens."
            " You have 4 tokens. Robin is out. You win the game!",
        ),
        ((5, "4C", None, 1, (9, 9, 9)), "Robin plays four of clubs. Total 9. Play reverses."),
        ((5, "JC"), "Robin plays jack of clubs. Total 5. You are skipped."),
    ],
)
def test_what_the_player_hears(play, expected):
    assert told(*play)[0].text == expected


def test_brief_has_tokens_only_when_they_change():
    assert [line.text for line in told(10, "QC", brief=True)] == [
        "Robin, queen. 22.",
        "Hand: ace, five, king.",
    ]
    assert told(28, "5C", brief=True)[0].text == "Robin, five. Robin hits 33! You 8, Robin 9."


def test_opponents_sound_from_left_to_right_and_the_pitch_rises_towards_a_milestone():
    def card_sound(total, mover):
        return told(total, "3C", mover=mover, tokens=(9,) * 4)[0].sounds[0]

    assert card_sound(0, 1).pan < card_sound(0, 2).pan == 0 < card_sound(0, 3).pan
    assert card_sound(0, 1).tension < card_sound(28, 1).tension > card_sound(34, 1).tension


def test_bots_wait_for_the_narration():
    talk = game(patient=False)
    talk.type("five")
    assert talk.wait(5) == ""
    assert talk.listen().startswith("Robin plays")


def test_an_interrupted_token_change_opens_the_next_utterance_once():
    talk = game(patient=False)
    talk.type("ace as 11")
    assert talk.say("stop") == ""
    assert talk.say("total") == (
        "33! Every other player loses one token. You have 9 tokens, Robin 8. Total 33."
    )
    talk.listen()
    assert talk.say("whose turn") == "Your turn."


def test_a_bust_and_a_new_deal_are_both_heard_through_five_interruptions():
    talk = game(total=95, patient=False)
    talk.type("king")
    replies = [talk.say(words) for words in ("hand", "tokens", "direction", "stop", "total")]
    assert replies[-1].startswith("Over 99, at 108. You lose two tokens. Round 2.")


def test_repeat_gives_the_announcement_and_never_an_error():
    talk = game()
    talk.say("ace")
    talk.type("play the queen")
    assert talk.say("repeat") == "Plus 1 for 23, or plus 11 for 33?"


def test_history_steps_both_ways_and_asking_twice_answers_twice():
    talk = game()
    assert [talk.say(words) for words in ("total", "total", "whose turn")] == [
        "Total 22.",
        "Total 22.",
        "Your turn.",
    ]
    assert talk.say("earlier") + talk.press("pageup") == "Your turn.Total 22."
    assert talk.press("pagedown") + talk.say("later") == "Your turn.Nothing later."


def test_one_reminder_and_then_quiet():
    talk = game()
    assert talk.wait(3600) == "Still your turn. Total 22."


def test_questions_about_the_table():
    talk = game("4S 5H KC", 2, bots=2)
    assert talk.say("direction") == "Clockwise: you, Robin, Maya."
    assert talk.say("last plays") == "No card has been played yet."
    assert talk.say("what does the queen do") == "Queen adds 12."
    assert talk.say("hello").startswith("Your turn. Total 2. Four of spades, plus 4, reverse.")
    talk.patient = False
    talk.say("four")
    assert talk.say("direction") == "Counterclockwise: Maya, Robin, you."
    assert talk.say("last plays") == "You played four of spades, making 6."


def test_the_status_line_fits_a_braille_display():
    widest = game("10S 10H 10C", 98, bots=5, tokens=12).view
    assert said(status_line(widest)) == "98, 10 10 10, 12/12/12/12/12/12, you"
    assert len(said(status_line(widest))) <= 40


def test_sounds_explains_every_earcon():
    talk = game()
    talk.say("sounds")
    lesson = [say for say in talk.of_kind(Say) if say.sound_first]
    assert [say.sounds[0].earcon for say in lesson] == list(Earcon)


def test_with_a_screen_reader_everything_up_to_the_turn_is_one_batch():
    talk = game(bots=3, output="screen-reader", patient=False)
    assert "Your turn." in talk.type("five")


def test_a_hint_gives_a_true_reason_and_the_review_finds_the_mistake():
    talk = game("5S 8H KC", 28, tokens=3, coach=True)
    assert talk.say("hint") == "Five makes 33: everyone else loses one token."
    assert "The next best is about" in talk.say("why")
    assert "A better move: Five makes 33" in talk.type("king")
    finish_game(talk)
    assert "Round 1, on 28, you played king. Better: Five makes 33" in talk.say("review")
