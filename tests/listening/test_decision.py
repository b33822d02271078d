"""The decision stage alone, on made-up hearings."""

from dataclasses import replace

import pytest

from tests.listening.scene import HAND
from voicegame.dialogue.hearing.context import Certainty, Context, Topic, Verdict
from voicegame.dialogue.hearing.decision import grammar_for, judge
from voicegame_models.hearing import Guess, Hearing

SURE, UNSURE, NEAR_MISS, IGNORE = Certainty
CONTEXT = Context(frozenset({Topic.ALWAYS, Topic.SETTINGS, Topic.GAME}), HAND)


def hearing(scores, **fields):
    guesses = None if scores is None else [Guess(text=t, score=s) for t, s in scores.items()]
    return Hearing(**{"text": next(iter(scores or [""])), "guesses": guesses, **fields})


@pytest.mark.parametrize(
    ("scores", "certainty", "text"),
    [
        ({"five": 25}, SURE, "five"),
        ({"five": 25, "the five": 24}, SURE, "five"),
        ({"five": 25, "king": 18}, UNSURE, "five"),
        ({"ace as one": 60, "ace as eleven": 55}, UNSURE, "ace as one"),
        ({"play the king": 60, "don't play the king": 55}, UNSURE, "play the king"),
        ({"five": -10, "king": -30}, UNSURE, "five"),
        ({"eleven": 25}, UNSURE, "eleven"),
        ({"five": -30}, UNSURE, "five"),
        ({"nine": 20, "five": -10}, SURE, "nine"),
        ({"nine": -18, "five": -25}, UNSURE, "five"),
        ({"queen king five": 40}, UNSURE, "king"),
        ({"undo": -12}, UNSURE, "undo"),
        ({"undo": -35}, NEAR_MISS, "undo"),
        ({"undo": -60}, IGNORE, ""),
        ({}, IGNORE, ""),
    ],
)
def test_scores_decide(scores, certainty, text):
    assert judge(hearing(scores), CONTEXT) == Verdict(certainty, text)


def test_a_hearing_without_evidence_is_taken_at_its_word():
    assert judge(Hearing(text="five"), CONTEXT) == Verdict(SURE, "five")


def test_recent_talk_raises_the_bar_except_for_the_wake_word():
    assert judge(hearing({"five": 30}, since_talk=0.3), CONTEXT).certainty is UNSURE
    assert judge(hearing({"five": 2}, since_talk=4), CONTEXT).certainty is UNSURE
    assert judge(hearing({"five": 30}, since_talk=4), CONTEXT).certainty is SURE
    assert judge(hearing({"undo": -35}, since_talk=4), CONTEXT).certainty is IGNORE
    addressed = hearing({"hey dealer five": 60}, since_talk=0.3)
    assert judge(addressed, replace(CONTEXT, wake_word="hey dealer")).certainty is SURE


@pytest.mark.parametrize(
    ("scores", "transcript", "confidence", "certainty"),
    [
        ({"five": 25}, None, 0.6, SURE),
        ({"five": -20}, None, 1, SURE),
        ({"five": -20}, None, 0.6, UNSURE),
        ({"king": 25}, "five", 1, UNSURE),
        ({}, "the weather is fine", 1, IGNORE),
        (None, "five", 1, SURE),
        (None, "dive", 1, UNSURE),
        (None, "hmm", 1, NEAR_MISS),
        (None, "the weather is fine", 1, IGNORE),
    ],
)
def test_vosk_is_sure_only_with_a_second_opinion(scores, transcript, confidence, certainty):
    heard = hearing(scores, text="five", transcript=transcript, confidence=confidence)
    assert judge(heard, CONTEXT).certainty is certainty


def test_the_hand_changes_the_weights_but_not_the_sentences():
    weights = grammar_for(CONTEXT).sentences
    assert weights["five of hearts"] > weights["nine of hearts"] > 0
    assert weights.keys() == grammar_for(replace(CONTEXT, hand=())).sentences.keys()
