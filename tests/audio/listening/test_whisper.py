"""The real Whisper: free speech, its place beside the quick ear, and its faults."""

import errno
import filecmp
import os
import shutil
import sys
from dataclasses import replace
from itertools import count
from unittest.mock import Mock

import onnx
import pytest

from tests.audio.listening.scene import CONTEXT, HAND, feed, hearings, listener_for, voice
from tests.support.conversation import game
from tests.support.hub_models import hub_model
from voicegame.dialogue.hearing.decision import judge
from voicegame.dialogue.set_position import SetPosition
from voicegame_audio.listening.recognizers import RecognizerError
from voicegame_audio.listening.recognizers.engines import Engines
from voicegame_audio.listening.recognizers.whisper.files import DECODER, ENCODER, TOKENIZER
from voicegame_models.phrase import Phrase
from voicegame_models.sound import SoundNotice


def heard(engines, text, context=CONTEXT):
    (hearing,) = hearings(feed(listener_for(engines, context), voice(text, "rms")))
    return hearing


def slow_clock():
    return count(step=30).__next__


def notices(events):
    return [event.phrase for event in events if isinstance(event, SoundNotice)]


@pytest.mark.parametrize(
    "text",
    [
        "how many cards are left in the deck",
        "you're talking too fast",
        "what round is it",
        "what would you do",
    ],
)
def test_what_works_typed_works_spoken(both, text):
    assert game().hear(heard(both, text)) == game().type(text) != ""


def test_a_move_in_other_words_is_confirmed(both):
    assert SetPosition(HAND).react([heard(both, "get rid of the king")])[1:] == ("ask", "KC")


def test_stop_does_not_wait_for_whisper(both):
    assert [(h.text, bool(h.transcript)) for h in (heard(both, "stop"), heard(both, "king"))] == [
        ("stop", False),
        ("king", True),
    ]


def test_dictation_gives_the_words_as_written(both):
    context = replace(CONTEXT, topics=frozenset(), hand=(), free_text=True)
    words = judge(heard(both, "the kettle has just boiled", context), context).text
    assert words.rstrip(".") == "The kettle has just boiled"


def test_a_slow_computer_says_so_once_and_goes_on_with_the_quick_ear(both):
    listener = listener_for(both, clock=slow_clock())
    events = [event for _ in range(5) for event in feed(listener, voice("play the king"))]
    assert notices(events) == [Phrase("recognizer-too-slow")]
    assert [h.text for h in hearings(events)] == ["play the king"] * 5
    assert not hearings(events)[-1].transcript


def test_with_no_quick_ear_a_slow_computer_keeps_whisper(whisper):
    listener = listener_for(whisper, clock=slow_clock())
    events = [event for _ in range(4) for event in feed(listener, voice("king"))]
    assert notices(events) == [Phrase("recognizer-slow")]
    assert hearings(events)[-1].text == "king"


@pytest.mark.parametrize(
    ("spoilt", "source"), [(ENCODER, TOKENIZER), (DECODER, ENCODER), (ENCODER, DECODER)]
)
def test_a_damaged_model_is_named_and_done_without(whisper, tmp_path, spoilt, source):
    for name in (ENCODER, DECODER, TOKENIZER):
        (tmp_path / name).symlink_to(hub_model("whisper") / (source if name == spoilt else name))
    told = []
    assert Engines("auto", "en", {"whisper": tmp_path}, tell=told.append).name == "sphinx"
    assert told == [Phrase("recognizer-damaged", name="Whisper")]


def products(model):
    return [node for node in model.graph.node if node.op_type == "DynamicQuantizeMatMul"]


@pytest.fixture
def first_version(whisper, tmp_path):
    """A model as the first release converted it, with no zero points."""
    (folder := tmp_path / "Zoë").mkdir()
    shutil.copy(hub_model("whisper") / TOKENIZER, folder)
    for name, old_name in ((ENCODER, "encoder-1.onnx"), (DECODER, "decoder-1.onnx")):
        model = onnx.load(hub_model("whisper") / name)
        constants = {each.name: each for each in model.graph.initializer}
        for node in products(model):
            model.graph.initializer.remove(constants[node.input[3]])
            node.input[3:] = ["", *node.input[4:]] if node.input[4:] else []
        onnx.save(model, folder / old_name)
    return folder


def test_a_model_of_the_first_version_gets_its_zero_points_in_place(whisper, first_version):
    mended = Engines("whisper", "en", {"whisper": first_version})
    assert heard(mended, "play the king") == heard(whisper, "play the king")
    assert {file.name for file in first_version.iterdir()} == {ENCODER, DECODER, TOKENIZER}
    for name in (ENCODER, DECODER):
        assert filecmp.cmp(first_version / name, hub_model("whisper") / name, shallow=False)


def test_on_a_full_disk_it_is_mended_in_memory_and_kept(first_version, monkeypatch):
    before = set(first_version.iterdir())
    monkeypatch.setattr(os, "fsync", Mock(side_effect=OSError(errno.ENOSPC, "full")))
    assert heard(Engines("whisper", "en", {"whisper": first_version}), "king").text == "king"
    assert set(first_version.iterdir()) == before


def test_without_its_library_another_language_cannot_be_heard(monkeypatch, tmp_path):
    runtime = "voicegame_audio.listening.recognizers.whisper.onnx_network"
    monkeypatch.setitem(sys.modules, runtime, None)
    told = []
    with pytest.raises(RecognizerError) as raised:
        Engines("auto", "fr", {"whisper": tmp_path}, tell=told.append)
    assert told == [Phrase("recognizer-no-library", name="Whisper")]
    assert raised.value.phrase == Phrase("recognizer-none-for-language")
