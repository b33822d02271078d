"""From a synthetic voice, through each recognizer, to what the game does."""

from dataclasses import replace

import pytest

from tests.audio.listening.scene import (
    CONTEXT,
    HAND,
    TALK,
    feed,
    hearings,
    listener_for,
    react,
    silence,
    voice,
)
from voicegame.dialogue.hearing.context import Certainty, Context, Verdict
from voicegame.dialogue.hearing.decision import grammar_for, judge
from voicegame.dialogue.set_position import SetPosition


def verdicts(recognizer, context, *sounds):
    heard = hearings(feed(listener_for(recognizer, context), *sounds))
    return [judge(hearing, context) for hearing in heard]


def reaction(recognizer, *sounds):
    return react(hearings(feed(listener_for(recognizer), *sounds)))[1:]


@pytest.mark.parametrize(
    ("text", "name", "expected"),
    [
        ("five", "rms", ("play", "5H")),
        ("play the five of hearts", "rms", ("play", "5H")),
        ("play ace as eleven", "rms", ("play", "AS")),
        ("please play the king", "kal16", ("play", "KC")),
        ("ace", "rms", ("ask", "AS")),
        ("king, five", "rms", ("ask", "KC")),
        ("what's the total", "slt", ("command", None)),
        ("don't play the king", "awb", ("command", None)),
        ("the kettle has just boiled", "slt", ("ignore", None)),
    ],
)
def test_what_is_said_decides_what_is_done(ears, text, name, expected):
    assert reaction(ears, voice(text, name)) == expected


@pytest.mark.parametrize(("text", "name"), [("king", "slt"), ("play ace as eleven", "awb")])
def test_a_move_that_other_words_fit_as_well_is_at_worst_asked_about(ears, text, name):
    assert reaction(ears, voice(text, name))[1] == ("KC" if text == "king" else "AS")


@pytest.mark.parametrize(
    ("text", "name"),
    [
        *((text, "rms") for text in ("sing", "dive", "ninety nine", "thirty three")),
        *((text, "rms") for text in ("play that one", "play a song", "play the thing")),
        ("play this one", "slt"),
        ("play the kinks", "slt"),
    ],
)
def test_words_that_resemble_a_move_play_nothing(ears, text, name):
    assert reaction(ears, voice(text, name))[0] != "play"


def test_the_bare_word_quit_is_heard(ears):
    position = SetPosition(HAND)
    position.react(hearings(feed(listener_for(ears), voice("quit", "awb"))))
    assert position.said == ["Quit?"]


@pytest.mark.parametrize("text", ["nine", "queen", "please play the queen", "eight of spades"])
def test_a_card_that_is_not_held_is_heard_as_itself(ears, text):
    heard = verdicts(ears, CONTEXT, voice(text, "rms"))
    assert heard == [Verdict(Certainty.SURE, text)]


def test_a_pause_inside_a_command_does_not_break_it(ears):
    assert reaction(ears, voice("play the ace"), silence(0.4), voice("as eleven")) == (
        "play",
        "AS",
    )
    assert reaction(ears, voice("don't"), silence(0.4), voice("play the king"))[0] == "command"


@pytest.mark.parametrize("text", ["hey dealer", "hey dealer play the king", "play the five"])
def test_the_wake_word_is_kept_when_it_is_said(ears, text):
    context = replace(CONTEXT, wake_word="hey dealer")
    assert verdicts(ears, context, voice(text)) == [Verdict(Certainty.SURE, text)]


@pytest.mark.parametrize("text", ["tiger", "maple seven tiger tiger river two"])
def test_repeatable_words_come_in_any_order(ears, text):
    words = ("river", "tiger", "maple", "two", "seven")
    context = Context(CONTEXT.language, frozenset(), repeatable=words, free_text=True)
    (verdict,) = verdicts(ears, context, voice(text, "rms"))
    assert verdict in (Verdict(Certainty.SURE, text), Verdict(Certainty.UNSURE, text))


def test_unknown_words_are_passed_over(ears):
    context = Context(
        CONTEXT.language,
        frozenset(),
        answers=("zoë xq", "yes", ""),
        repeatable=("qzx",),
        wake_word="vv",
    )
    assert verdicts(ears, context, voice("yes")) == [Verdict(Certainty.SURE, "yes")]


def test_an_answer_is_heard_only_while_its_question_is_open(ears):
    closed = CONTEXT
    listener = listener_for(ears, replace(closed, answers=("marmalade",)))
    assert [h.text for h in hearings(feed(listener, voice("marmalade")))] == ["marmalade"]
    listener.expect(grammar_for(closed))
    assert [h.text for h in hearings(feed(listener, voice("marmalade")))] != ["marmalade"]


def test_a_card_at_the_end_of_talk_is_not_played(ears):
    assert reaction(ears, voice(TALK), silence(0.2), voice("king"))[0] != "play"


def test_the_player_is_heard_over_a_quieter_television(ears):
    room = voice(f"{TALK} {TALK}", "awb", decibels=-18)[: 12 * 16_000]
    command = voice("play the five of hearts")
    room[8 * 16_000 :][: len(command)] += command
    assert reaction(ears, room) in (("play", "5H"), ("ask", "5H"))
