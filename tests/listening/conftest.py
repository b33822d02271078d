import pytest

from voicegame_audio.listening.recognizers import open_recognizer


@pytest.fixture(scope="session")
def sphinx():
    pytest.importorskip("pocketsphinx")
    return open_recognizer("sphinx", None)
