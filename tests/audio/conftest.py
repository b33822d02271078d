import json
import os
import sys
from pathlib import Path

import pytest

from tests.audio.rig import Rig
from tests.support.sound_card import require_programs

SIMULATED = Path(__file__).parent / "simulated"


@pytest.fixture
def start():
    rigs = []

    def start(*arguments, **options):
        rigs.append(Rig(*arguments, **options))
        return rigs[-1]

    yield start
    for rig in rigs:
        rig.close()


@pytest.fixture
def hide(monkeypatch):
    def hide(*names):
        monkeypatch.setenv("HIDDEN", " ".join(names))
        monkeypatch.setenv("PYTHONPATH", str(SIMULATED / "bare"), prepend=os.pathsep)

    return hide


@pytest.fixture
def plug_in(tmp_path, monkeypatch):
    """Sets the simulated card's devices. The voice is the system's real one."""
    if sys.platform == "linux":
        require_programs("espeak-ng")
    file = tmp_path / "card.json"
    monkeypatch.setenv("SIMULATED_CARD", str(file))
    monkeypatch.setenv("PYTHONPATH", str(SIMULATED / "card"), prepend=os.pathsep)

    def plug_in(*devices, **quirks):
        draft = tmp_path / "draft.json"
        draft.write_text(json.dumps({"devices": devices, **quirks}))
        draft.replace(file)

    return plug_in
