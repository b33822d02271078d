"""The mixer, the earcons, and the samples that go to and from them."""

import io
from itertools import combinations

import numpy as np
import pytest
import soundfile

from voicegame_audio.devices.capture import Capture
from voicegame_audio.devices.lull import Lull
from voicegame_audio.devices.mixer import Mixer
from voicegame_audio.speaking import earcons
from voicegame_audio.speaking.clips import sentence_clip
from voicegame_models.sound import Earcon

RATE = 16_000


def steady(seconds, level=0.5):
    return np.full(int(seconds * RATE), level, np.float32)


def test_clips_follow_one_another_without_a_gap():
    mixer = Mixer(RATE)
    mixer.queue(1, steady(0.01, 0.1))
    mixer.queue(2, steady(0.02, 0.2))
    assert mixer.read(320)[:, 0] == pytest.approx([0.1] * 160 + [0.2] * 160)
    assert list(mixer.finished) == [1]


def test_an_effect_starts_with_its_clip_and_overlaps_the_next():
    mixer = Mixer(RATE)
    mixer.queue(1, steady(0.01, 0))
    mixer.queue(2, steady(0.01, 0), effect=np.full((320, 2), 0.1, np.float32))
    mixer.queue(3, steady(0.02, 0.2))
    heard = np.concatenate([mixer.read(200)[:, 0] for _ in range(4)])
    assert heard == pytest.approx(np.repeat([0, 0.1, 0.3, 0.2, 0], 160))


def test_hush_fades_within_a_block_and_spares_an_immediate_sound():
    mixer = Mixer(RATE)
    mixer.queue(1, steady(1), effect=np.full((RATE, 2), 0.2, np.float32))
    mixer.read(320)
    mixer.play(np.full((RATE, 2), 0.1, np.float32))
    mixer.hush()
    block = mixer.read(320)[:, 0]
    assert np.abs(np.diff(block)).max() < 0.01
    assert block[0] == pytest.approx(0.6)
    assert block[-1] == pytest.approx(0.1)
    assert not mixer.finished


def test_a_held_sentence_resumes_from_the_gap_before_the_interrupted_word():
    mixer = Mixer(RATE)
    mixer.queue(1, np.concatenate([steady(1, 0.3), steady(0.05, 0), steady(2, 0.6)]))
    mixer.read(int(1.6 * RATE))
    mixer.hold(True)
    assert not mixer.read(RATE)[160:].any()
    mixer.hold(False)
    rest = mixer.read(3 * RATE)[:, 0]
    assert np.count_nonzero(rest) == np.count_nonzero(rest > 0.5) == 2 * RATE


@pytest.mark.parametrize("kind", ["WAV", "AIFF"])
def test_a_sentence_starts_at_once_whatever_its_format(kind):
    file = io.BytesIO()
    soundfile.write(file, np.pad(steady(1), RATE), RATE * 2, format=kind)
    audible = np.flatnonzero(np.abs(sentence_clip(file.getvalue(), 200, RATE)) > 0.1)
    assert audible[0] < 0.01 * RATE
    assert len(audible) == pytest.approx(RATE / 2, abs=4)


@pytest.mark.parametrize("rate", [48_000, 44_100, 16_000, 8_000])
def test_the_output_stays_aligned_with_the_microphone(rate):
    capture = Capture(rate, rate)
    noise = np.random.default_rng(0).normal(size=(200, rate // 50, 1)).astype(np.float32)
    delivered = 0
    for block in noise:
        capture.add_output(np.repeat(block, 2, axis=1))
        heard, played = capture.pair(block)
        assert np.allclose(heard, played, atol=1e-5)
        delivered += len(heard)
    assert delivered == pytest.approx(4 * RATE, abs=RATE / 1000)


@pytest.mark.parametrize("rate", [48_000, 44_100])
@pytest.mark.parametrize(("hertz", "level"), [(300, 1), (6_000, 1), (9_000, 0), (15_000, 0)])
def test_speech_passes_and_higher_sounds_do_not_fold_into_it(rate, hertz, level):
    capture = Capture(rate, rate)
    tone = np.sin(2 * np.pi * hertz / rate * np.arange(rate)).astype(np.float32)
    heard = np.concatenate([capture.pair(block)[0] for block in tone.reshape(50, -1, 1)])
    assert heard[100:].std() * np.sqrt(2) == pytest.approx(level, abs=0.01)


def test_output_from_a_faster_clock_never_falls_far_behind():
    capture = Capture(RATE, RATE)
    for second in range(50):
        capture.add_output(np.full((RATE + 200, 2), second, np.float32))
        _, played = capture.pair(np.zeros((RATE, 1), np.float32))
    assert played[RATE // 10] == pytest.approx(49, abs=0.1)


def picture(earcon, **options):
    """Loudness by time and pitch, in mono."""
    mono = earcons.synthesize(earcon, RATE, **options).mean(axis=1)
    frames = np.pad(mono, (0, 2 * RATE - len(mono))).reshape(-1, 400)
    spectra = np.abs(np.fft.rfft(frames * np.hanning(400)))
    return spectra / np.linalg.norm(spectra)


def test_earcons_are_distinct_in_mono():
    for first, second in combinations(Earcon, 2):
        assert (picture(first) * picture(second)).sum() < 0.6, (first, second)


@pytest.mark.parametrize("earcon", Earcon)
def test_earcons_are_short_and_soft(earcon):
    samples = earcons.synthesize(earcon, 48_000, tension=1)
    assert len(samples) < 1.3 * 48_000
    assert 0.1 < np.abs(samples).max() <= 0.5
    assert np.abs(samples[[0, 1, -1]]).max() < 0.005


def test_the_card_sound_is_placed_in_stereo_and_rises_with_tension():
    levels = [np.abs(earcons.synthesize(Earcon.CARD, RATE, pan)).max(axis=0) for pan in (-1, 0, 1)]
    assert [np.sign(round(float(right - left), 3)) for left, right in levels] == [-1, 0, 1]
    assert np.min(levels) > 0.05
    pitches = [picture(Earcon.CARD, tension=t).sum(axis=0).argmax() for t in (0, 0.5, 1)]
    assert pitches[0] < pitches[1] < pitches[2]


def test_a_lull_begins_in_steady_noise_and_ends_with_the_first_block_of_a_soft_voice():
    lull, blocks = Lull(), np.random.default_rng(0).normal(0, 0.003, (250, 960, 1))
    assert all([lull.goes_on(block) for block in blocks][200:])
    assert not lull.goes_on(blocks[0] + 0.007 * np.sin(np.arange(960) / 20)[:, None])
    assert not any(lull.goes_on(block) for block in blocks[:50])
