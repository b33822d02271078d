"""A read-back never goes ahead over speech that was not understood."""

import pytest

from tests.dialogue.online.test_table import playing, sent
from tests.support import hearings
from voicegame.dialogue.hearing.decision import grammar_for
from voicegame_models import messages


@pytest.mark.parametrize(
    "hearing",
    [
        hearings.nothing(),
        hearings.nothing(since_talk=0.5),
        hearings.nothing(start=1, end=7),
        hearings.of({"no": 0.2}),
        hearings.of({"no": 0.45}),
        hearings.doubtful("no"),
        hearings.doubtful("yes"),
        hearings.transcribed("Oh dear me."),
    ],
)
@pytest.mark.parametrize("listening", ["open", "wake-word"])
def test_a_voice_holds_the_move_back(hearing, listening):
    talk = playing(listening=listening)
    talk.say("hey dealer five")
    assert grammar_for(talk.dialogue.ears.context()).vigilant
    assert "Not played." in talk.hear(hearing)
    talk.wait(5)
    assert sent(talk, messages.Play) == []


def test_a_far_quieter_television_does_not():
    talk = playing()
    talk.say("five", decibels=-20)
    talk.hear(hearings.nothing(decibels=-40))
    talk.wait(5)
    assert len(sent(talk, messages.Play)) == 1
