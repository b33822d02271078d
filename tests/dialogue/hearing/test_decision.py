"""The decision stage alone, on made-up hearings."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from tests.support import hearings
from voicegame.dialogue.hearing.context import Certainty, Context, Verdict
from voicegame.dialogue.hearing.decision import grammar_for, judge
from voicegame.language.intents import Topic
from voicegame.language.language import load_language
from voicegame_models.cards import parse_cards
from voicegame_models.hearing import Candidate, Hearing

SURE, UNSURE, NEAR_MISS, IGNORE = Certainty
TOPICS = frozenset({Topic.ALWAYS, Topic.SETTINGS, Topic.GAME})
CONTEXT = Context(load_language(), TOPICS, parse_cards("AS 5H KC"))


def certainty(hearing, context=CONTEXT):
    return judge(hearing, context).certainty


@pytest.mark.parametrize(
    ("chances", "expected", "text"),
    [
        ({"five": 0.99}, SURE, "five"),
        ({"five": 0.5, "the five": 0.49}, SURE, "five"),
        ({"five of hearts": 0.6, "five of clubs": 0.39}, SURE, "five of hearts"),
        ({"five five": 0.6, "five": 0.39}, SURE, "five"),
        ({"five": 0.85, "king": 0.14}, UNSURE, "five"),
        ({"ace as one": 0.8, "ace as eleven": 0.19}, UNSURE, "ace as one"),
        ({"play the king": 0.8, "don't play the king": 0.19}, UNSURE, "play the king"),
        ({"eleven": 0.99}, UNSURE, "eleven"),
        ({"five": 0.3}, UNSURE, "five"),
        ({"nine": 0.95, "five": 0.04}, SURE, "nine"),
        ({"nine": 0.55, "five": 0.4}, UNSURE, "five"),
        ({"queen king five": 0.99}, UNSURE, "king"),
        ({"total": 0.8}, SURE, "total"),
        ({"undo": 0.8}, UNSURE, "undo"),
        ({"undo": 0.4}, NEAR_MISS, "undo"),
        ({"undo": 0.1}, IGNORE, ""),
        ({}, IGNORE, ""),
    ],
)
def test_chances_and_costs_decide(chances, expected, text):
    assert judge(hearings.of(chances), CONTEXT) == Verdict(expected, text)


def test_words_without_a_probability_are_no_hearing():
    with pytest.raises(ValidationError):
        Hearing(text="five")
    with pytest.raises(ValidationError):
        Candidate(text="five")


def test_recent_talk_raises_the_bar_except_for_the_wake_word():
    assert certainty(hearings.clear("five", since_talk=0.3)) is UNSURE
    assert certainty(hearings.fairly_clear("five", since_talk=4)) is UNSURE
    assert certainty(hearings.clear("five", since_talk=4)) is SURE
    assert certainty(hearings.of({"undo": 0.4}, since_talk=4)) is IGNORE
    addressed = hearings.fairly_clear("hey dealer five", since_talk=0.3)
    assert certainty(addressed, replace(CONTEXT, wake_word="hey dealer")) is SURE


@pytest.mark.parametrize(
    ("words", "details", "expected"),
    [
        ("Who's winning?", {}, SURE),
        ("Speak up.", {}, SURE),
        ("Speak up.", {"since_talk": 5}, UNSURE),
        ("Put down the 5.", {}, UNSURE),
        ("The kettle has just boiled.", {}, IGNORE),
    ],
)
def test_a_free_transcript_counts_as_far_as_it_is_a_command(words, details, expected):
    assert certainty(hearings.transcribed(words, **details)) is expected


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.floats(0, 0.87), st.sampled_from(["king", "nine", "don't play the five", "total"]))
def test_no_card_is_played_while_an_eighth_of_the_chance_lies_elsewhere(chance, rival):
    verdict = judge(hearings.of({"five": chance, rival: 1 - chance}), CONTEXT)
    assert verdict != Verdict(SURE, "five")


def test_the_hand_changes_the_weights_but_not_the_sentences():
    weights = grammar_for(CONTEXT).sentences
    assert weights["five of hearts"] > weights["nine of hearts"] > 0
    assert weights.keys() == grammar_for(replace(CONTEXT, hand=())).sentences.keys()


def test_every_language_can_be_asked_for_even_while_spelling():
    spelling = Context(CONTEXT.language, frozenset({Topic.SPELLING}), repeatable=("alpha",))
    assert {name.lower() for name in CONTEXT.language.switches} <= {
        *grammar_for(spelling).sentences
    }


@pytest.mark.parametrize("words", ["Ah", "ah!", "K"])
def test_a_sigh_is_not_the_shorthand_for_a_card(words):
    assert CONTEXT.language.parse(words).move
    assert certainty(hearings.transcribed(words)) is IGNORE
