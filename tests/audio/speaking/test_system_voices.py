"""pyttsx3's real Windows and macOS drivers, over simulated system speech objects."""

import sys
from pathlib import Path
from types import SimpleNamespace as Namespace

import numpy as np
import pytest
import soundfile

from voicegame_audio.speaking.clips import sentence_clip
from voicegame_audio.speaking.voices.system import SystemDriver
from voicegame_audio.supervision.messages import Render
from voicegame_audio.workers.speech import render

RATE = 16_000


def write_speech(path, text, kind):
    """A hundredth of a second for each letter, so that a cut or stale file shows."""
    soundfile.write(path, np.full(len(text) * RATE // 100, 0.5), RATE, format=kind)


def letters_in(sound_file):
    return round(np.count_nonzero(sentence_clip(sound_file, 200, RATE) > 0.2) / RATE * 100)


@pytest.fixture
def with_modules(monkeypatch, tmp_path):
    def synthesizer(driver, modules):
        for name, module in modules.items():
            monkeypatch.setitem(sys.modules, name, module)
        return SystemDriver(tmp_path / "sentence.wav", driver)

    yield synthesizer
    for driver in ("sapi5", "nsss"):
        sys.modules.pop(f"pyttsx3.drivers.{driver}", None)
    sys.modules["pyttsx3"]._activeEngines.clear()


class Token:
    def __init__(self, description, language):
        self.Id, self._language = description, language

    def GetDescription(self):
        return self.Id

    def GetAttribute(self, name):
        if self._language is None:
            raise OSError("SPERR_NOT_FOUND")
        return self._language


class SapiVoice:
    AudioOutputStream = None
    Rate = 0

    def __init__(self):
        self.tokens = [
            Token("Microsoft Hedda - German", "407"),
            Token("Half removed", None),
            Token("Microsoft Sam - English", "409;9"),
            Token("Mute - English", "809"),
        ]
        self.Voice = self.tokens[0]

    def GetVoices(self):
        return self.tokens

    def Speak(self, text):
        assert -10 <= self.Rate <= 10
        write_speech(self.AudioOutputStream.path, "" if "Mute" in self.Voice.Id else text, "WAV")


class SapiFile:
    def Open(self, path, mode):
        self.path = path

    def close(self):
        pass


@pytest.fixture
def windows(with_modules):
    client = Namespace(
        CreateObject=lambda name: SapiFile() if "File" in name else SapiVoice(),
        GetEvents=lambda source, sink: None,
    )
    modules = {
        "comtypes": Namespace(client=client),
        "comtypes.client": client,
        "comtypes.gen": Namespace(SpeechLib=Namespace(SSFMCreateForWrite=3)),
        "pythoncom": Namespace(),
    }
    return with_modules("sapi5", modules)


class Cocoa:
    """One object plays the run loop, its stopper, the timer and the synthesizer."""

    def __init__(self):
        self.events, self.running, self.job = [], False, None

    def __getattr__(self, name):
        # alloc, init and the many calls whose effect does not matter here.
        return lambda *_: self

    def scheduledTimerWithTimeInterval_target_selector_userInfo_repeats_(self, _, target, *rest):
        self.running = True
        self.events.append(lambda: target.onPumpFirst_(None))

    def runMode_beforeDate_(self, mode, date):
        assert self.events, "the run loop would wait for ever"
        self.events.pop(0)()
        return True

    def stopEventLoop(self):
        self.running = False

    def setDelegate_(self, delegate):
        self.delegate = delegate

    def availableVoices(self):
        return ["com.apple.Amelie", "com.apple.Broken", "com.apple.Daniel", "com.apple.Samantha"]

    def attributesForVoice_(self, voice):
        name = voice.split(".")[-1]
        language = "fr_CA" if name == "Amelie" else "en_US"
        details = {"VoiceIdentifier": voice, "VoiceName": name, "VoiceLocaleIdentifier": language}
        return None if name == "Broken" else details

    def voice(self):
        return "com.apple.Samantha"

    def fileURLWithPath_(self, path):
        return Path(path)

    def startSpeakingString_toURL_(self, text, url):
        self.job = (url, text)
        self.events.append(self._finish)

    def stopSpeaking(self):
        self.job = None

    def _finish(self):
        if self.job:
            write_speech(*self.job, "AIFF")
        self.delegate.speechSynthesizer_didFinishSpeaking_(self, True)


@pytest.fixture
def macos(with_modules):
    cocoa = Cocoa()

    class NSObject:
        alloc = classmethod(lambda cls: cls())

        def init(self):
            return self

    class Stopper(NSObject):
        addRunLoopStopper_toRunLoop_ = removeRunLoopStopperFromRunLoop_ = lambda *_: None

        def shouldRun(self):
            return cocoa.running

    foundation = dict.fromkeys(["NSURL", "NSDate", "NSRunLoop", "NSTimer"], cocoa)
    modules = {
        "objc": Namespace(python_method=lambda method: method, super=super),
        "AppKit": Namespace(NSSpeechSynthesizer=cocoa),
        "Foundation": Namespace(NSObject=NSObject, NSDefaultRunLoopMode="", **foundation),
        "PyObjCTools": Namespace(AppHelper=cocoa),
        "PyObjCTools.AppHelper": Namespace(PyObjCAppHelperRunLoopStopper=Stopper),
    }
    return with_modules("nsss", modules)


@pytest.mark.parametrize(
    ("system", "names"),
    [("windows", ["Microsoft Sam", "Mute"]), ("macos", ["Samantha", "Daniel"])],
)
def test_english_voices_are_listed_past_a_broken_one_and_every_line_is_whole(
    request, system, names
):
    synthesizer = request.getfixturevalue(system)
    assert [voice.name for voice in synthesizer.voices] == names
    for text, rate in [("Your turn.", 190), ("Robin plays queen of clubs.", 600), ("Ace.", 80)]:
        assert letters_in(synthesizer.render(text, rate, synthesizer.voices[0])) == len(text)


def test_a_listed_voice_that_makes_no_sound_gives_way_to_another(windows):
    sound, trouble = render(windows, Render(1, "Your turn.", 190, "mute"))
    assert letters_in(sound) == len("Your turn.")
    assert trouble == "The voice Mute does not work, so I am using another."
