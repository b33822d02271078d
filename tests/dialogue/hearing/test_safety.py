"""What may play a card unasked, and what must never meet silence, on made-up hearings."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import hearings
from tests.support.conversation import game
from voicegame.dialogue.hearing.context import Certainty, Verdict
from voicegame.dialogue.hearing.decision import grammar_for, judge
from voicegame.dialogue.set_position import SetPosition
from voicegame_audio.listening.recognizers.findings import Findings
from voicegame_audio.listening.recognizers.recognizer import weigh
from voicegame_audio.listening.recognizers.vote import Vote
from voicegame_models.cards import parse_cards

CONTEXT = SetPosition(parse_cards("AS 5H KC")).context
GRAMMAR = grammar_for(CONTEXT)


def contested(text):
    return hearings.of({text: 0.999}, contested=True)


def test_a_contested_card_is_asked_about_and_saying_it_again_plays_it():
    talk = game(total=2)
    assert talk.hear(contested("five")) == "Five of hearts?"
    assert talk.hear(contested("king")) == "King of clubs?"
    assert talk.own_plays == []
    talk.hear(contested("king"))
    assert talk.own_plays == ["KC"]


def test_the_answer_to_a_choice_needs_no_second_question():
    talk = game(total=2)
    talk.say("ace")
    talk.hear(contested("eleven"))
    assert talk.own_plays == ["AS +11"]


def test_a_question_about_something_else_lets_no_contested_card_through():
    talk = game(total=2)
    talk.say("quit")
    talk.hear(contested("five"))
    assert talk.own_plays == []


def verdict(scores, shortfall, *votes):
    findings = Findings(0.4, scores, clarity=30, shortfalls=dict.fromkeys(scores, shortfall))
    return judge(weigh(findings._replace(votes=votes), GRAMMAR, "en"), CONTEXT)


def vote(text, confidence=1.0):
    return Vote(text, confidence, can_hear=lambda _: True, second_opinion=lambda: 1.0)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.floats(-70, 30), st.floats(0, 60), st.floats(0, 60), st.sampled_from(["five", "king"]))
def test_a_vote_never_turns_a_question_into_a_play(score, lead, shortfall, voted):
    scores = {"five": score, "king": score - lead}
    aided = verdict(scores, shortfall, vote(voted))
    assert aided.certainty is not Certainty.SURE or aided == verdict(scores, shortfall)


def test_a_vote_may_agree_cast_doubt_and_propose():
    assert verdict({"five": 28}, 0, vote("five")).certainty is Certainty.SURE
    assert verdict({"five": 28}, 0, vote("king")).certainty is Certainty.UNSURE
    faint = {"king": -20, "five": -25}
    assert verdict(faint, 50).text == "king"
    assert verdict(faint, 50, vote("five")) == Verdict(Certainty.UNSURE, "five", assumed=True)


@pytest.mark.parametrize("words", ["What would you do?", "Who's winning?"])
def test_words_written_down_beyond_doubt_work_as_if_typed(words):
    heard = hearings.of({words: 0.45}, free=True, transcript=words)
    assert game().hear(heard) == game().type(words) != ""
    assert game().hear(heard.model_copy(update={"since_talk": 3.0})) == ""


def test_a_held_card_that_was_written_down_is_at_least_asked_about():
    faint = {"chances": {"five": 0.1}, "contested": True}
    assert game(total=2).hear(hearings.of(**faint, transcript="Five.")) == "Five of hearts?"
    assert game(total=2).hear(hearings.of(**faint, transcript="Size.")) == ""


def test_a_doubtful_quit_gets_the_question_that_a_clear_one_does():
    assert game().mumble("quit") == "Quit?"


@pytest.mark.parametrize(
    "words", ["The Egyptian background is", "I am hugely pleased that you have seen my lady."]
)
def test_talk_of_other_things_gets_no_answer(words):
    assert game().type(words) != ""
    assert game().hear(hearings.transcribed(words)) == ""


def test_one_word_written_down_for_a_long_sound_is_asked_about():
    assert game().say("five", start=1.0, end=2.3) == "Five of hearts?"
    assert game().say("five", start=1.0, end=1.6).startswith("Five of hearts, plus 5.")
