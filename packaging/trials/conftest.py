"""Trials of an installed or built program: `pytest packaging/trials/FILE --program PROGRAM`."""

import os
import re
import shutil
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.support.sound_card import SoundCard
from trials.programs import Program, UnderWine
from voicegame.storage import LOG_NAME


def pytest_addoption(parser):
    parser.addoption("--program", type=Path, help="ninety-nine, or ninety-nine.exe")


@pytest.fixture(scope="session")
def card(tmp_path_factory):
    with SoundCard(tmp_path_factory.mktemp("card")) as card:
        yield card


@pytest.fixture(scope="session")
def built(request):
    return request.config.getoption("program").absolute()


@pytest.fixture(scope="session")
def program(built, tmp_path_factory):
    if built.suffix != ".exe":
        yield Program(built)
        return
    folder = tmp_path_factory.mktemp("download") / "José's games" / "ninety-nine"
    shutil.copytree(built.parent, folder)
    if sys.platform == "win32":
        yield Program(folder / built.name)
    else:
        with UnderWine(folder / built.name) as program:
            yield program
    shutil.rmtree(folder, ignore_errors=True)


@pytest.fixture
def home(tmp_path):
    return tmp_path / "Zoë's data"


@pytest.fixture
def start(program, home, monkeypatch, request):
    # Wine cannot start PortAudio at all without a sound server.
    usual_card = request.getfixturevalue("card") if isinstance(program, UnderWine) else None
    for name in [name for name in os.environ if name.startswith(("PYTHON", "NINETY_NINE_MODELS"))]:
        monkeypatch.delenv(name)
    with ExitStack() as stack:

        def running(*arguments, home=home, card=usual_card, **options):
            game = stack.enter_context(program.start(home, *arguments, card=card, **options))
            stack.callback(program.kill, game)
            return game

        yield running
    # A worker that lacks a module says so only here.
    log = home / LOG_NAME
    assert not log.exists() or not re.search("ImportError|ModuleNotFound", log.read_text("utf-8"))
