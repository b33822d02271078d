"""The `hear` command."""

import json

import numpy as np
import soundfile
import soxr

from tests.listening.scene import HAND, silence, voice
from tests.support.voices import RATE
from voicegame.cli import hear


def test_every_readable_file_gets_its_line(sphinx, tmp_path, capsys):
    names = ("stereo.wav", "text.wav", "phone.flac", "absent.wav", "empty.wav", "two.wav")
    stereo, text, phone, _, empty, two = files = [tmp_path / name for name in names]
    king = soxr.resample(voice("play the king"), RATE, 44_100)
    soundfile.write(stereo, np.stack((0 * king, king), axis=1), 44_100)
    text.write_text("not sound")
    soundfile.write(phone, soxr.resample(voice("how many tokens", "rms"), RATE, 8000), 8000)
    soundfile.write(empty, silence(0), RATE)
    soundfile.write(two, np.concatenate((voice("total"), silence(1), voice("ace", "rms"))), RATE)

    assert hear.run(files, HAND, 0, "auto", None) == 1

    printed, complaints = capsys.readouterr()
    assert list(map(json.loads, printed.splitlines())) == [
        {"file": str(stereo), "heard": "play the king", "action": "play", "card": "KC"},
        {"file": str(phone), "heard": "how many tokens", "action": "command", "card": None},
        {"file": str(empty), "heard": "", "action": "ignore", "card": None},
        {"file": str(two), "heard": "ace", "action": "ask", "card": "AS"},
    ]
    assert "text.wav. Not a WAV or FLAC" in complaints
    assert "absent.wav. No such file" in complaints


def test_a_bad_model_is_explained(tmp_path, capsys):
    assert hear.run([tmp_path / "any.wav"], HAND, 0, "auto", tmp_path) == 1
    assert "folder is empty" in capsys.readouterr().err
