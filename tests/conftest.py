import pytest

from tests.support.sound_card import SoundCard, require_programs


@pytest.fixture
def card(tmp_path, monkeypatch):
    require_programs("espeak-ng", "flite")
    with SoundCard(tmp_path / "card") as card:
        for name, value in card.env.items():
            monkeypatch.setenv(name, value)
        yield card
