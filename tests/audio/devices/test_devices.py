"""Awkward hardware, simulated in place of PortAudio. Everything above it is real."""

import numpy as np
import pytest
import soxr

from tests.audio.rig import FAST, sounding
from tests.support.sound_card import require_programs
from tests.support.voices import synthesize
from voicegame_audio.devices.headsets import hands_free_output
from voicegame_audio.devices.names import find_name
from voicegame_audio.listening.echo.blocks import BLOCK
from voicegame_audio.listening.microphone_faults import MicrophoneFaults

SPEAKERS = {"name": "Laptop Speakers", "output": [1, 2], "rates": [48_000, 8_000]}
MICROPHONE = {"name": "Laptop Microphone", "input": [1], "rates": [48_000]}
HEADSET = {"name": "USB Headset", "input": [2], "output": [2], "rates": [44_100]}
TELEPHONE = {"name": "Telephone", "input": [1], "output": [1], "rates": [8_000]}


@pytest.fixture
def played(tmp_path):
    def played(device, rate):
        file = tmp_path / f"{device['name']} {rate}.f32"
        return sounding(np.fromfile(file, "f4"), rate) if file.exists() else 0

    return played


@pytest.mark.parametrize(
    ("devices", "rate", "warned"),
    [
        pytest.param([HEADSET], 44_100, False, id="refuses 16 kHz and mono"),
        pytest.param([TELEPHONE], 8_000, True, id="only 8 kHz"),
        pytest.param([SPEAKERS, TELEPHONE], 48_000, True, id="8 kHz microphone, good speakers"),
    ],
)
def test_a_fussy_device_speaks_and_listens(plug_in, start, played, devices, rate, warned):
    plug_in(*devices)
    rig = start(listen=True)
    rig.say_whole("Your turn.")
    assert played(devices[0], rate) > 0.1
    assert rig.settled().listening
    rig.until(rig.system.take_microphone_peak)
    assert ["telephone quality" in notice for notice in rig.notices] == [True] * warned


def test_a_stream_that_dies_at_start_is_reopened_and_loses_nothing(plug_in, start, played):
    plug_in(SPEAKERS, stillborn_streams=1)
    start().say_whole("Your turn.")
    assert played(SPEAKERS, 48_000) > 0.1


def test_a_microphone_that_kills_the_stream_does_not_silence_the_game(plug_in, start, played):
    plug_in(SPEAKERS, MICROPHONE, dying_microphone=True)
    rig = start(listen=True)
    rig.say_whole("Your turn.")
    assert played(SPEAKERS, 48_000) > 0.1
    assert len(rig.notice("microphone keeps failing")) == 1
    assert (rig.status.speaking, rig.status.listening) == (True, False)


def test_a_missing_microphone_is_named_and_used_once_plugged_in(plug_in, start, played):
    plug_in(SPEAKERS)
    rig = start(listen=True)
    assert rig.settled().speaking
    assert not rig.status.listening
    plug_in(SPEAKERS, MICROPHONE)
    rig.until(lambda: rig.status.listening)
    assert len(rig.notice("no microphone") + rig.notice("working now")) == len(rig.notices) == 2


def test_without_speakers_it_listens_and_never_waits(plug_in, start):
    plug_in(MICROPHONE)
    rig = start(listen=True)
    rig.finish(rig.say("Your turn.", 3600.0))
    assert rig.settled().listening
    assert len(rig.notice("no speakers")) == len(rig.notices) == 1


@pytest.mark.parametrize("listen", [False, True])
def test_text_alone_needs_no_speakers_until_speech_is_chosen(plug_in, start, listen):
    plug_in(MICROPHONE)
    rig = start(speak=False, listen=listen)
    assert rig.settled().no_microphone is not listen
    assert rig.notices == []
    rig.call(rig.system.start_voice)
    assert len(rig.notice("no speakers")) == 1


def test_speakers_change_live_by_part_of_their_name(plug_in, start, played):
    plug_in(SPEAKERS, HEADSET, {**HEADSET, "name": "USB Headset, by WASAPI", "hostapi": 2})
    rig = start()
    assert rig.settled().speakers == ("Laptop Speakers", "USB Headset")
    rig.call(rig.system.configure, FAST.model_copy(update={"speakers": "headSET"}))
    rig.say_whole("Your turn.")
    assert played(HEADSET, 44_100) > 0.1
    assert played(SPEAKERS, 48_000) == 0
    assert rig.notices == []


def test_a_bluetooth_microphone_is_paired_with_the_output_that_it_leaves_sounding(
    plug_in, start, played
):
    stereo = {"name": "Headphones (WH-1000XM4 Stereo)", "output": [2], "rates": [48_000]}
    whole = "Headset (WH-1000XM4 Hands-Free AG Audio)"
    hands_free = {"name": whole[:31], "input": [1], "output": [1], "rates": [16_000]}
    plug_in(stereo, hands_free, {**hands_free, "name": whole, "hostapi": 2})
    rig = start(listen=True)
    rig.say_whole("Your turn.")
    assert (played(hands_free, 16_000) > 0.1, played(stereo, 48_000)) == (True, 0)
    assert rig.settled().microphones == (whole,)
    rig.close()
    start(listen=False).say_whole("Your turn.")
    assert played(stereo, 48_000) > 0.1


@pytest.mark.parametrize(
    ("speakers", "microphone", "paired"),
    [
        ("Casque (Jabra 45 Stéréo)", "Micro-casque (Jabra 45 Hands-Free AG Audio)", True),
        ("Speakers (Realtek Audio)", "Headset (Jabra 45 Hands-Free AG Audio)", False),
        ("Headphones (Jabra 45 Stereo)", "Microphone (Realtek Audio)", False),
        ("Headphones (Jabra 45)", "Headset (Jabra 45)", False),  # Windows 11 switches by itself.
    ],
)
def test_only_a_headsets_own_stereo_output_is_replaced(speakers, microphone, paired):
    found = hands_free_output(speakers, microphone, [speakers, microphone])
    assert found == (microphone if paired else None)


@pytest.mark.parametrize(("rate", "warned"), [(8_000, True), (16_000, False)])
def test_telephone_quality_is_judged_by_the_signal(rate, warned):
    require_programs("flite")
    speech = np.tile(synthesize("play the six of spades", "awb"), 8)
    heard = soxr.resample(soxr.resample(speech, 16_000, rate), rate, 16_000)
    blocks = (np.round(heard * 32767) / 32767)[: len(heard) // BLOCK * BLOCK].reshape(-1, BLOCK)
    found = filter(None, map(MicrophoneFaults().check, blocks))
    assert [fault.id for fault in found] == ["sound-telephone-quality"] * warned


@pytest.mark.parametrize(
    ("wanted", "found"),
    [
        ("english america", "English (America)"),
        ("NEW YORK", "English (America, New York)"),
        ("english", None),
        ("french", None),
        ("", None),
    ],
)
def test_names_match_whole_or_by_a_unique_part(wanted, found):
    assert find_name(wanted, ["English (America, New York)", "English (America)"]) == found
