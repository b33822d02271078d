"""The real prismatoid library, with back ends registered by the test in place of real readers."""

import io
import sys
from unittest.mock import Mock

import pytest

from tests.support.conversation import game
from voicegame.dialogue.inputs import Typed
from voicegame.terminal.presenter import Presenter
from voicegame.terminal.transcript import Transcript
from voicegame_audio.speaking.voices.screen_reader import open_screen_reader


def test_without_prismatoid_there_is_no_reader(monkeypatch):
    monkeypatch.setitem(sys.modules, "prism", None)
    assert open_screen_reader() is None


@pytest.fixture
def running(monkeypatch):
    """Registers back ends, the first with the highest priority, and returns all that they get."""
    prism = pytest.importorskip("prism")
    calls = []

    class Voice(prism.CustomBackend):
        def speak(self, text, interrupt):
            if text == "fail":
                raise RuntimeError("the reader has closed")
            calls.append(("speak", text, interrupt))

    class Reader(Voice):
        def output(self, text, interrupt):
            self.speak(text, interrupt)
            self.braille(text)

        def braille(self, text):
            calls.append(("braille", text))

        def stop(self):
            calls.append(("stop",))

    class Closed(Reader):
        def is_supported(self):
            return False

    def running(**backends):
        kinds = {"voice": Voice, "reader": Reader, "closed": Closed}
        builder = prism.RegistryBuilder()
        for place, (name, kind) in enumerate(backends.items()):
            builder.add_backend(name, kinds[kind], priority=1000 - place)
        context = prism.Context(builder.freeze())
        monkeypatch.setattr(prism, "Context", lambda: context)
        return calls

    return running


# Elsewhere these names are taken by the real back ends.
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs NVDA's name to be free")


@linux_only
def test_the_running_reader_gets_speech_and_braille(running):
    calls = running(SAPI="voice", JAWS="closed", NVDA="reader")
    reader = open_screen_reader()
    assert reader.name == "NVDA"
    assert reader.say("Your\x00turn.", interrupt=True)
    assert reader.say("", interrupt=False)
    assert reader.hush()
    assert calls == [
        ("speak", "Your turn.", True),
        ("braille", "Your turn."),
        ("stop",),
    ]
    assert not reader.say("fail", interrupt=False)


@linux_only
def test_a_reader_without_braille_only_speaks(running):
    calls = running(NVDA="voice")
    reader = open_screen_reader()
    assert reader.say("22: A 5 K", interrupt=False)
    assert reader.hush()
    assert calls == [("speak", "22: A 5 K", False)]


@linux_only
def test_a_plain_voice_is_not_a_reader(running):
    running(SAPI="voice")
    reader = open_screen_reader()
    assert reader is None or reader.name == "Orca"  # The developer's own may be running.


@linux_only
def test_a_reader_gets_one_batch_and_nothing_is_said_a_second_time(running):
    calls, printed, sound = running(NVDA="voice"), io.StringIO(), Mock()
    presenter = Presenter(sound, Transcript(printed, pytest.fail), pytest.fail)
    talk = game(output="screen-reader")
    presenter.present(talk.dialogue.handle(Typed("five")), talk.session.settings)
    ((_, text, interrupts),) = calls
    assert text.startswith("Five of hearts") and "Robin plays" in text and "Your turn" in text
    assert interrupts and printed.getvalue() == ""
    parts = [part for call in sound.say.call_args_list for part in call.args[1]]
    assert parts and not any(isinstance(part, str) for part in parts)
