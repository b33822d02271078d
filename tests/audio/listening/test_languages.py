"""Whisper alone in the other languages, in a simulated room, with synthetic voices."""

import pytest

from tests.audio.listening.scene import HAND, listener_for
from tests.support.hub_models import hub_model
from tests.support.readout import readout
from tests.support.room import Room, at_level
from tests.support.voices import synthesize
from voicegame.dialogue.set_position import SetPosition
from voicegame_audio.listening.recognizers.engines import Engines
from voicegame_models.hearing import VoiceStarted


# espeak-ng is too indistinct in these languages to check which word was heard.
@pytest.mark.parametrize(("language", "words"), [("es", "silencio"), ("fr", "stop"), ("hi", "रुको")])
def test_the_narrator_pauses_for_the_player_and_never_hears_itself(language, words):
    engines = Engines("auto", language, {"whisper": hub_model("whisper")})
    room = Room(listener_for(engines, SetPosition(HAND, 0, language).context), echo=-6, drift=50)
    narration = at_level(synthesize(readout(HAND, language), "espeak", language))
    assert (room.turn(narration), room.events) == ([], [])
    assert room.turn(narration, at_level(synthesize(words, "espeak", language)), at=2)
    assert room.events[0] == VoiceStarted()
    assert room.paused_for > 0
