"""Full duplex, in a simulated room."""

import pytest

from tests.audio.listening.scene import CONTEXT, READOUT, listener_for, react, silence, voice
from tests.support.plain_loop import PlainLoop
from tests.support.room import Room, made_up_impulse
from tests.support.voices import RATE
from voicegame.dialogue.hearing.decision import grammar_for
from voicegame_audio.listening.listener import TAKING_TURNS
from voicegame_models.sound import SoundNotice


def played(heard):
    reaction = react(heard)
    return reaction.card if reaction.action == "play" else None


def test_without_cancellation_the_game_would_play_its_own_voice(sphinx):
    loop = PlainLoop()
    loop.expect(grammar_for(CONTEXT))
    assert played(Room(loop, echo=0).turn(voice("King of clubs.", "awb"))) == "KC"


@pytest.mark.parametrize(("echo", "delay"), [(-20, 0.02), (6, 0.25), (0, 0.5)])
def test_its_own_voice_is_never_heard_though_the_path_changes(sphinx, echo, delay):
    room = Room(listener_for(sphinx), echo, delay, drift=50)
    assert room.turn(voice("King of clubs.", "awb")) == []
    for seed in (1, 2):
        room.move(made_up_impulse(seed), seconds=0.1, after=seed)
        assert room.turn(voice(READOUT, "awb")) == []
    assert room.ears.echo_state == "cancelled"
    assert room.paused_for < 3


@pytest.mark.parametrize(("echo", "drift", "at"), [(None, 0, 0.1), (-6, 0, 2), (-6, 50, 3)])
def test_a_command_is_heard_over_the_narrator(sphinx, echo, drift, at):
    room = Room(listener_for(sphinx), echo, drift=drift)
    assert room.ears.echo_state == "unknown"
    assert played(room.turn(voice(READOUT, "awb"), voice("play the five of hearts"), at)) == "5H"
    assert room.ears.echo_state == ("none" if echo is None else "cancelled")


def test_headphones_can_come_off_and_go_on_again(sphinx):
    listener, readout = listener_for(sphinx), voice(READOUT, "awb")
    for echo, state in [(None, "none"), (0, "cancelled"), (None, "none")]:
        room = Room(listener, echo)
        assert room.turn(readout) + room.turn(readout) == []
        assert listener.echo_state == state


def test_an_echo_that_cannot_be_cancelled_means_taking_turns(sphinx):
    room, readout = Room(listener_for(sphinx), echo=0, overdrive=1.2), voice(READOUT, "awb")
    assert [played(room.turn(readout)) for _ in range(3)] == [None] * 3
    assert room.ears.echo_state == "taking turns"
    assert [e.phrase for e in room.events if isinstance(e, SoundNotice)] == [TAKING_TURNS]
    assert react(room.turn(silence(0), voice("king"))).card == "KC"


def test_a_player_who_cuts_in_from_the_first_sentence_can_go_on_doing_so(sphinx):
    room = Room(listener_for(sphinx), echo=-6, delay=0.19, drift=50)
    words = voice("play the five of hearts")
    readout = voice(READOUT, "awb")[: RATE + len(words)]
    assert [played(room.turn(readout, words, at=1)) for _ in range(4)] == ["5H"] * 4
