"""The `hear` command."""

import io
import json
import subprocess
import sys

import numpy as np
import pytest
import soundfile
import soxr

from tests.audio.listening.scene import silence, voice
from tests.support.hub_models import give_models
from tests.support.voices import RATE
from voicegame.cli import main

HEAR = ["hear", "--hand", "AS 5H KC"]


@pytest.fixture
def hear(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("NINETY_NINE_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("NINETY_NINE_MODELS", raising=False)

    def hear(*arguments):
        status = main([*HEAR, *map(str, arguments)])
        printed, complaints = capsys.readouterr()
        return status, list(map(json.loads, printed.splitlines())), complaints

    return hear


def flac(samples):
    soundfile.write(file := io.BytesIO(), samples, RATE, format="FLAC")
    return file.getvalue()


def test_every_readable_file_gets_its_line(sphinx, tmp_path, hear):
    names = ("stereo.wav", "text.wav", "phone.flac", "absent.wav", "empty.wav", "two.wav", "cut")
    stereo, text, phone, _, empty, two, cut = files = [tmp_path / name for name in names]
    king = soxr.resample(voice("play the king", "kal16"), RATE, 44_100)
    soundfile.write(stereo, np.stack((0 * king, king), axis=1), 44_100)
    text.write_text("not sound")
    soundfile.write(phone, soxr.resample(voice("how many tokens", "rms"), RATE, 8000), 8000)
    soundfile.write(empty, silence(0), RATE)
    soundfile.write(two, np.concatenate((voice("total"), silence(1), voice("ace", "rms"))), RATE)
    cut.write_bytes(flac(voice("play the five of hearts"))[:9000])

    status, lines, complaints = hear(*files)

    assert status == 1
    assert [tuple(line.values())[:4] for line in lines] == [
        (str(stereo), "play the king", "play", "KC"),
        (str(phone), "how many tokens", "command", None),
        (str(empty), "", "ignore", None),
        (str(two), "ace", "ask", "AS"),
    ]
    assert lines[2] == {
        **{"file": str(empty), "heard": "", "action": "ignore", "card": None},
        **{"reply": "", "cue": False},
    }
    assert lines[3]["reply"] == "Total 0. Plus 1, or plus 11?"
    assert "text.wav. Not a WAV or FLAC" in complaints
    assert "absent.wav. No such file" in complaints
    assert "cut. The recording is cut short" in complaints


@pytest.mark.parametrize(
    ("scale", "subtype"), [(32768, "FLOAT"), (1e38, "FLOAT"), (1e300, "DOUBLE")]
)
def test_floats_beyond_full_scale_are_heard(sphinx, tmp_path, hear, scale, subtype):
    samples = voice("play the king", "kal16").astype(float) * scale
    soundfile.write(file := tmp_path / "huge.wav", samples, RATE, subtype)
    status, [line], complaints = hear(file)
    assert (status, line["action"], line["card"], complaints) == (0, "play", "KC", "")


def test_a_miss_is_a_cue_alone(sphinx, tmp_path, hear):
    (file := tmp_path / "a.flac").write_bytes(flac(voice("the kettle has just boiled")))
    _, [line], _ = hear(file)
    assert (line["action"], line["reply"], line["cue"]) == ("ignore", "", True)


def test_the_rules_decide_what_a_card_does(sphinx, tmp_path, hear):
    (file := tmp_path / "a.flac").write_bytes(flac(voice("play the king", "kal16")))
    replies = [hear(file, "--rules", rules)[1][0]["reply"] for rules in ("baazi", "playroom")]
    assert ["Total 13" in replies[0], "Total 10" in replies[1]] == [True, True]


@pytest.mark.skipif(sys.platform == "win32", reason="there is no /dev/stdin")
def test_a_pipe_of_stereo_in_opposite_phase_is_heard(sphinx, hear):
    king = voice("play the king", "kal16")
    command = [sys.executable, "-m", "voicegame", *HEAR, "/dev/stdin"]
    printed = subprocess.check_output(command, input=flac(np.stack((king, -king), axis=1)))
    assert json.loads(printed)["card"] == "KC"


def test_an_installed_whisper_answers_everyday_words(tmp_path, hear):
    give_models(tmp_path / "home", "whisper")
    (file := tmp_path / "a.flac").write_bytes(flac(voice("get rid of the five", "rms")))
    _, [line], _ = hear(file)
    assert (line["action"], line["card"], line["reply"]) == ("ask", "5H", "Five of hearts?")


def test_a_bad_or_missing_model_is_explained(tmp_path, hear):
    (empty := tmp_path / "empty").mkdir()
    status, _, complaints = hear("any.wav", "--model", empty)
    assert (status, "folder is empty" in complaints) == (1, True)
    assert "Whisper has no speech model" in hear("any.wav", "--recognizer", "whisper")[2]
