"""What is heard, through the whole dialogue: pauses, misses, the wake word and a television."""

import pytest

from tests.support import hearings
from tests.support.conversation import game
from voicegame.dialogue.effects import Cue
from voicegame_models.sound import Earcon


@pytest.mark.parametrize(
    ("parts", "played"),
    [
        (["play the ace", "as eleven"], ["AS +11"]),
        (["ace", "of spades", "as eleven"], ["AS +11"]),
        (["play the", "three"], ["3H"]),
        (["make", "thirty", "three"], ["AS +11"]),
        (["make thirty", "three"], ["AS +11"]),
        (["jack", "of clubs"], ["JC"]),
        (["jack", "three of hearts"], ["JC"]),
        (["don't", "play the three"], []),
        (["what if i", "play the three"], []),
        (["what if", "three"], []),
        (["thirty", "three"], []),
    ],
)
def test_a_pause_inside_a_command_neither_breaks_it_nor_makes_a_second_move(parts, played):
    talk = game("AS 3H JC")
    for part in parts:
        talk.say(part)
        talk.wait(1)
    assert talk.own_plays == played


def test_an_unfinished_opening_is_forgotten():
    talk = game()
    talk.say("don't")
    talk.wait(2)
    talk.say("five")
    assert talk.own_plays == ["5H"]


def test_two_near_misses_offer_each_card_and_then_the_microphone_check():
    talk = game()
    assert talk.garble() == ""
    assert talk.garble().endswith("Ace of spades?")
    assert [talk.say("no") for _ in range(3)] == [
        "Five of hearts?",
        "King of clubs?",
        "Shall I check the microphone?",
    ]
    assert [cue.sound.earcon for cue in talk.of_kind(Cue)] == [Earcon.MISSED] * 2


def test_a_doubtful_word_changes_nothing():
    talk = game()
    talk.type("five")
    for words in ("undo", "faster", "quit", "no"):
        talk.mumble(words)
        talk.wait(20)
    assert (talk.view.revision, talk.session.settings.rate) == (2, 190)
    assert talk.session.question is None


def test_the_wake_word():
    talk = game(listening="wake-word")
    assert talk.say("five") == ""
    assert talk.say("hey dealer total") == "Total 22."
    assert talk.say("total") == ""
    talk.say("hey dealer")
    assert talk.say("ace").startswith("Plus 1")
    talk.say("eleven")
    assert talk.own_plays == ["AS +11"]


def test_beside_a_screen_reader_the_microphone_needs_the_wake_word_or_the_talk_key():
    talk = game(output="text")
    assert talk.lines[-1].endswith('say "hey dealer".')
    talk.say("hey dealer ace")
    talk.say("plus eleven")  # The reader's own voice, asking the question.
    assert talk.own_plays == []
    talk.press("f12")
    talk.say("one")
    assert talk.own_plays == ["AS +1"]
    assert game(output="text", headphones=True).say("total") == "Total 22."


def test_stop_listening():
    talk = game()
    assert "start listening" in talk.say("stop listening")
    assert talk.say("five") + talk.say("total") + talk.wait(100) == ""
    assert talk.type("total") == "Total 22."
    assert talk.say("start listening") == "Listening."
    assert talk.say("total") == "Total 22."


def test_a_television_cannot_keep_cutting_the_narrator_off():
    def television(words):
        return talk.hear(hearings.fairly_clear(words, since_talk=2.0))

    talk = game(patient=False)
    assert television("five") == ""
    talk.listen()
    assert television("five") == "Five of hearts?"
    talk.listen()
    assert television("king") == ""
    talk.say("yes")
    assert talk.own_plays == ["5H"]


def test_doubt_after_doubt_does_not_interrupt_but_is_heard_in_the_silence():
    talk = game(total=2, patient=False)
    assert talk.mumble("five") == "Five of hearts?"
    assert talk.mumble("king") == ""
    talk.listen()
    assert talk.mumble("king") == "King of clubs?"


@pytest.mark.parametrize(("words", "seconds"), [("five", 0.12), ("play the five", 0.2)])
def test_a_blip_over_the_narrator_is_no_command(words, seconds):
    talk = game(patient=False)
    assert talk.say(words, start=3, end=3 + seconds) == ""
    talk.say(words, start=5, end=5.5)
    assert talk.own_plays == ["5H"]


def misses(talk):
    return [cue.sound.earcon for cue in talk.of_kind(Cue)].count(Earcon.MISSED)


def test_the_first_miss_gets_the_cue_and_the_second_words():
    talk = game()
    assert (talk.hear(hearings.nothing()), misses(talk)) == ("", 1)
    assert talk.hear(hearings.nothing()).startswith("I did not understand.")
    assert talk.hear(hearings.transcribed("Purple umbrella.")).startswith(
        'I heard "Purple umbrella".'
    )
    assert [talk.hear(hearings.nothing()) for _ in range(3)] == [""] * 3
    assert (misses(talk), talk.session.question) == (6, None)


@pytest.mark.parametrize(
    "details", [{"since_talk": 2}, {"start": 1, "end": 5}, {"decibels": -45}], ids=str
)
def test_a_voice_that_is_not_the_players_gets_nothing(details):
    talk = game()
    talk.say("total", decibels=-25)
    assert [talk.hear(hearings.nothing(**details)) for _ in range(3)] == [""] * 3
    assert misses(talk) == 0


def test_a_setting_in_other_words_amid_talk_is_asked_about():
    talk = game()
    assert talk.hear(hearings.transcribed("Speak up.", since_talk=5)) == 'Did you say "Speak up"?'
    before = talk.session.settings.speech_volume
    talk.say("yes")
    assert talk.session.settings.speech_volume > before


def test_a_word_that_is_twice_heard_badly_is_asked_about():
    talk, faint = game(), hearings.of({"quit": 0.35})
    assert [talk.hear(faint), talk.hear(faint)] == ["", 'Did you say "quit"?']
    assert "Goodbye" in talk.say("yes")


def test_a_wrong_guess_gives_the_open_question_back():
    talk, faint = game(), hearings.of({"quit": 0.35})
    choice = talk.say("ace")
    assert [talk.hear(faint), talk.hear(faint)] == ["", 'Did you say "quit"?']
    assert talk.say("no") == choice
    assert talk.say("eleven").startswith("Ace of spades as 11.")
