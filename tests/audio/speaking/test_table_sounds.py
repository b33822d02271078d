"""The sounds of the table, and other speakers' pitch, from the narration to the samples."""

import os

import numpy as np
import pytest

from tests.audio.devices.test_devices import SPEAKERS
from tests.audio.rig import sounding
from tests.support.conversation import game
from tests.support.program import Running, wait_for
from tests.support.rendering import render
from tests.support.sound_card import require_programs
from voicegame.dialogue.effects import Say
from voicegame_audio.devices.mixer import Mixer
from voicegame_audio.speaking import earcons
from voicegame_models.sound import Earcon, Sound, SoundSettings

RATE = 16_000
LINE = "Robin hits 33! You lose one token."
BACKGROUND = [earcon for earcon in Earcon if Sound(earcon=earcon).background]


def sounds_of(talk):
    return [sound for say in talk.of_kind(Say) for sound in say.sounds if sound.background]


def test_a_game_is_shuffled_and_dealt_and_a_token_falls_on_its_losers_side():
    talk = game(bots=2, total=22, patient=False)
    assert [sound.earcon for sound in sounds_of(talk)] == [Earcon.SHUFFLE, Earcon.DEAL]
    talk.type("ace as eleven")
    left, right = sounds_of(talk)[2:]
    assert left.earcon is right.earcon is Earcon.TOKEN
    assert left.pan < 0 < right.pan


def loudness_of(earcon, recording):
    """Against the sound's own, at the place where it fits best. Only its high part is sought."""
    sound = earcons.synthesize(earcon, 48_000)[:, 0]
    size = 2 ** (len(recording) + len(sound)).bit_length()
    high = np.fft.rfft(sound, size) * (np.fft.rfftfreq(size, 1 / 48_000) > 4_000)
    fits = np.fft.irfft(np.fft.rfft(recording, size) * high.conj())
    return fits.max() / np.fft.irfft(high * high.conj())[0]


def test_the_program_plays_them_through_the_speakers(plug_in, tmp_path):
    plug_in(SPEAKERS)
    file = tmp_path / "Laptop Speakers 48000.f32"
    file.touch()
    position = ("--total", 22, "--hand", "KS 5H 6C", "--seed", 1)
    simulated = {"PYTHONPATH": os.environ["PYTHONPATH"]}

    def is_heard(earcon):
        return loudness_of(earcon, np.fromfile(file, "f4")) > 0.25

    with Running(tmp_path / "home", "play", "--no-mic", *position, **simulated) as program:
        program.expect("Your turn")
        wait_for(lambda: is_heard(Earcon.DEAL), "the deal")
        assert is_heard(Earcon.SHUFFLE) and not is_heard(Earcon.TOKEN)
        program.type("king")
        program.type("yes")
        wait_for(lambda: is_heard(Earcon.TOKEN), lambda: program.output)


def test_the_heartbeat_comes_only_near_99_and_quickens():
    far, near, nearer = (
        [sound.tension for sound in sounds_of(game(total=total)) if sound.earcon is Earcon.DANGER]
        for total in (65, 88, 97)
    )
    assert far == []
    slow, quick = (len(earcons.synthesize(Earcon.DANGER, RATE, 0, *t)) for t in (near, nearer))
    assert quick < 0.9 * slow


def test_background_sounds_take_turns_and_the_words_do_not_wait():
    mixer, nothing = Mixer(RATE), np.zeros(0, np.float32)
    for item, level in enumerate((0.1, 0.2)):
        mixer.queue(item, nothing, np.full((500, 2), level, np.float32), background=True)
    mixer.queue(2, np.full(1500, 0.5, np.float32))
    heard = np.concatenate([mixer.read(150)[:, 0] for _ in range(10)])
    assert heard == pytest.approx(np.repeat([0.6, 0.7, 0.5], 500))


def test_they_fall_silent_when_the_player_speaks():
    mixer = Mixer(RATE)
    mixer.queue(1, np.zeros(0, np.float32), np.ones((RATE, 2), np.float32), background=True)
    assert mixer.read(320).all()
    mixer.hold(True)
    assert not mixer.read(320).any()


def power_where_words_are(samples):
    hertz = np.fft.rfftfreq(len(samples), 1 / RATE)
    power = np.abs(np.fft.rfft(samples)) ** 2 / len(samples) ** 2
    return power[(hertz > 300) & (hertz < 3_400)].sum()


@pytest.mark.parametrize("earcon", BACKGROUND)
def test_at_the_usual_volumes_they_lie_25_decibels_below_the_words(earcon):
    require_programs("espeak-ng")
    usual, mixer = SoundSettings(), Mixer(RATE)
    mixer.set_volumes(usual.speech_volume, usual.effects_volume)
    speech, effect = render(LINE, usual.rate), earcons.synthesize(earcon, RATE, 1, 0.5)
    mixer.queue(1, speech)
    words = power_where_words_are(mixer.read(len(speech))[:, 1])
    mixer.play(effect)
    assert power_where_words_are(mixer.read(len(effect))[:, 1]) < words / 10**2.5


def hertz_of(samples, rate):
    """The voice's median pitch."""
    frames = samples[: len(samples) // 2048 * 2048].reshape(-1, 2048)
    loud = frames[frames.std(axis=1) > samples.std()]
    likeness = np.fft.irfft(np.abs(np.fft.rfft(loud, 4096)) ** 2)[:, rate // 200 : rate // 55]
    return rate / np.median(likeness.argmax(axis=1) + rate // 200)


def test_another_speaker_has_their_own_pitch_and_the_players_pace(plug_in, start, tmp_path):
    plug_in(SPEAKERS)
    rig, file = start(SoundSettings(rate=250)), tmp_path / "Laptop Speakers 48000.f32"
    heard, before = [], 0
    for number, pitch in enumerate((-4, 0, 4)):
        rig.call(rig.system.say, number, ["Well, all in a day, my man.", 0.1], pitch)
        rig.finish(number)
        heard.append(np.fromfile(file, "f4")[before:])
        before += len(heard[-1])
    low, usual, high = (hertz_of(samples, 48_000) for samples in heard)
    assert 12 * np.log2([low / usual, high / usual]) == pytest.approx([-4, 4], abs=1)
    lengths = [sounding(samples, 48_000) for samples in heard]
    assert lengths == pytest.approx([lengths[1]] * 3, rel=0.15)
