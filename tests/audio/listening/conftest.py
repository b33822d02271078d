import pytest

from tests.support.hub_models import hub_model
from voicegame_audio.listening.recognizers.engines import Engines


@pytest.fixture(scope="session")
def sphinx():
    pytest.importorskip("pocketsphinx")
    return Engines("sphinx", "en", {})


@pytest.fixture(scope="session")
def whisper():
    return Engines("whisper", "en", {"whisper": hub_model("whisper")})


@pytest.fixture(scope="session")
def both():
    pytest.importorskip("pocketsphinx")
    return Engines("auto", "en", {"whisper": hub_model("whisper")})


@pytest.fixture(params=["sphinx", "whisper", "both"])
def ears(request):
    return request.getfixturevalue(request.param)
