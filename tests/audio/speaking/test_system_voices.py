"""pyttsx3's real Windows and macOS drivers, over simulated system speech objects."""

import sys
from pathlib import Path
from types import SimpleNamespace as Namespace

import numpy as np
import pytest
import soundfile

from voicegame_audio.speaking.clips import sentence_clip
from voicegame_audio.speaking.voices.driver import VoiceEntry
from voicegame_audio.speaking.voices.system import SystemDriver
from voicegame_audio.speaking.voices.system_listing import ranked
from voicegame_audio.supervision.messages import Render
from voicegame_audio.workers.speech import render
from voicegame_models.phrase import Phrase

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
    """On a computer with no sound device."""

    Rate = 0

    @property
    def AudioOutputStream(self):
        raise OSError("SPERR_NOT_FOUND")

    @AudioOutputStream.setter
    def AudioOutputStream(self, stream):
        self._stream = stream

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

    def Speak(self, text, flags):
        assert -10 <= self.Rate <= 10
        mute = "Mute" in self.Voice.Id or not (text.isascii() or "Hindi" in self.Voice.Id)
        write_speech(self._stream.path, "" if mute else text, "WAV")


class SapiCategory:
    def SetId(self, key, create):
        self.key = key

    def EnumerateTokens(self):
        return [Token("Microsoft Kalpana - Hindi", "439")] if "OneCore" in self.key else []


class SapiFile:
    def Open(self, path, mode):
        self.path = path

    def Close(self):
        pass


@pytest.fixture
def windows(with_modules):
    kinds = {"SPFileStream": SapiFile, "SPVoice": SapiVoice, "SpObjectTokenCategory": SapiCategory}
    client = Namespace(
        CreateObject=lambda name: kinds[name.removeprefix("SAPI.")](),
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
        names = "speech.synthesis.voice.Albert", "Amelie", "Broken", "Daniel", "Samantha"
        return [f"com.apple.{name}" for name in names]

    def setVoice_(self, voice):
        self.chosen = voice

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
        if self.job and "Albert" in self.chosen:
            # An empty file as macOS writes it: the header is padded out to 4 kB.
            self.job[0].write_bytes(
                b"FORM\0\0\x0f\xf8AIFFFLLR".ljust(4080, b"\0") + b"SSND\0\0\0\x08" + bytes(8)
            )
        elif self.job:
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


def named(driver, language):
    return [voice.name for voice in driver.voices if voice.language == language]


@pytest.mark.parametrize(
    ("system", "names"),
    [("windows", ["Microsoft Sam", "Mute"]), ("macos", ["Samantha", "Daniel", "Albert"])],
)
def test_english_voices_are_listed_past_a_broken_one_and_every_line_is_whole(
    request, system, names
):
    driver = request.getfixturevalue(system)
    assert named(driver, "en") == names
    for text, rate in [("Your turn.", 190), ("Robin plays queen of clubs.", 600), ("Ace.", 80)]:
        sound, trouble = render(driver, Render(1, text, rate, ""))
        assert (letters_in(sound), trouble) == (len(text), None)


@pytest.mark.parametrize(("system", "name"), [("windows", "Mute"), ("macos", "Albert")])
def test_a_listed_voice_that_makes_no_sound_gives_way_to_another(request, system, name):
    sound, trouble = render(request.getfixturevalue(system), Render(1, "Hi.", 190, name.lower()))
    assert letters_in(sound) == len("Hi.")
    assert trouble == Phrase("sound-voice-broken", voice=name)


def test_without_a_default_voice_macos_gets_samantha_and_no_novelty():
    jokes = [f"speech.synthesis.voice.Joke{number}" for number in range(30)]
    ids = [*jokes, "eloquence.en-US.Eddy", "voice.compact.en-GB.Daniel", "voice.compact.Samantha"]
    found = [
        VoiceEntry(f"com.apple.{id}", id.split(".")[-1], "en-gb" if "GB" in id else "en-us")
        for id in ids
    ]
    names = [voice.name for voice in ranked(found, default="", variants=False)]
    assert (names[:3], len(names)) == (["Samantha", "Daniel", "Eddy"], 24)


def test_a_voice_added_in_the_windows_settings_speaks_its_language(windows):
    assert named(windows, "hi") == ["Microsoft Kalpana"]
    sound, trouble = render(windows, Render(1, "इक्का", 190, "Microsoft Sam", "hi"))
    assert (letters_in(sound), trouble) == (len("इक्का"), None)


def test_a_script_that_the_voice_cannot_read_is_passed_over(windows):
    sound, trouble = render(windows, Render(1, "इक्का", 190, ""))
    assert (letters_in(sound), trouble) == (0, None)
