"""Renders text to a sound file with pyttsx3, whose own playback cannot be stopped or cancelled."""

import threading
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import pyttsx3

SLOWEST, FASTEST = 80, 600
_SAPI_FASTEST = 450  # pyttsx3 maps this to 10, the top of SAPI's scale.
_MOST_VOICES = 24
_RENDER_SECONDS = 3.0
_HEADER_BYTES = 100
_ENGLISH_LANGUAGE_ID = 0x09
# espeak's English voices are all male; a variant after the plus sign changes the speaker.
_ESPEAK_VARIANTS = {"female": "f3", "Klatt": "klatt"}


class Voice(NamedTuple):
    id: str
    name: str
    english: bool


class Synthesizer:
    """Must live on a process's main thread, where the system's speech objects expect to be."""

    def __init__(self, scratch_file: Path, driver: str | None = None) -> None:
        self._file = scratch_file
        self._engine = pyttsx3.init(driver)
        self._kind: str = self._engine.driver_name
        # The engine queues its setters and hides their errors; the driver does neither.
        self._driver = self._engine.proxy._driver
        self._finished = threading.Event()
        self._engine.connect("finished-utterance", lambda **_: self._finished.set())
        self._engine.connect("error", lambda **_: self._finished.set())
        if self._kind == "espeak":
            # The engine calls stop() as each job starts, which races with espeak's own thread.
            self._driver.stop = lambda: None
        elif self._kind == "sapi5":
            self._driver._tts.EventInterests = 0  # Nothing here would collect the events.
        self._voice_id = ""
        self.voices = self._list_voices()

    def render(self, text: str, rate: int, voice: Voice) -> bytes:
        """A WAV file, or on macOS an AIFF file. Raises if the voice gives no sound."""
        if voice.id != self._voice_id:
            self._voice_id = ""
            self._driver.setProperty("voice", voice.id)
            self._voice_id = voice.id
        fastest = _SAPI_FASTEST if self._kind == "sapi5" else FASTEST
        self._driver.setProperty("rate", max(SLOWEST, min(rate, fastest)))
        try:
            self._save(text)
            sound = self._file.read_bytes()
        finally:
            self._file.unlink(missing_ok=True)
        if len(sound) <= _HEADER_BYTES:
            raise RuntimeError(f"{voice.name} rendered nothing")
        return sound

    def _save(self, text: str) -> None:
        if self._kind == "sapi5":
            # SAPI saves at once and sends no event; the engine's loop would only add 50 ms.
            self._driver.save_to_file(text, str(self._file))
            return
        self._finished.clear()
        # An idle engine ends its loop before the job has run, which drops or cuts the speech.
        self._engine.proxy.setBusy(True)
        self._engine.save_to_file(text, str(self._file))
        self._engine.runAndWait()
        if not self._finished.wait(_RENDER_SECONDS):
            raise TimeoutError("the voice did not finish")

    def _list_voices(self) -> list[Voice]:
        """The English voices if there are any, led by the system's own choice."""
        # On Windows and macOS, pyttsx3's own list fails whole if one voice is broken.
        listers = {"sapi5": self._sapi_voices, "nsss": self._mac_voices}
        found = list(listers.get(self._kind, self._espeak_voices)())
        voices = [voice for voice in found if voice.english] or found
        default = self._driver.getProperty("voice")
        voices.sort(key=lambda voice: voice.id != default)
        if voices and self._kind == "espeak":
            voices[1:1] = [
                Voice(f"{voices[0].id}+{variant}", f"English, {name}", True)
                for name, variant in _ESPEAK_VARIANTS.items()
            ]
        by_name: dict[str, Voice] = {}
        for voice in voices:
            by_name.setdefault(voice.name, voice)
        return list(by_name.values())[:_MOST_VOICES]

    def _espeak_voices(self) -> Iterator[Voice]:
        return map(_from_pyttsx3, self._driver.getProperty("voices"))

    def _mac_voices(self) -> Iterator[Voice]:
        system = self._engine.proxy._module.NSSpeechSynthesizer
        for identifier in system.availableVoices():
            with suppress(Exception):
                yield _from_pyttsx3(self._driver._toVoice(system.attributesForVoice_(identifier)))

    def _sapi_voices(self) -> Iterator[Voice]:
        for token in self._driver._tts.GetVoices():
            with suppress(Exception):
                name = token.GetDescription().split(" - ")[0]
                yield Voice(token.Id, name, _speaks_english(token))


def _from_pyttsx3(voice: Any) -> Voice:
    english = any(str(code).startswith("en") for code in voice.languages)
    return Voice(str(voice.id), str(voice.name), english)


def _speaks_english(token: Any) -> bool:
    # A voice may list several languages, as in "409;9".
    codes = token.GetAttribute("Language").split(";")
    return any(int(code, 16) & 0x3FF == _ENGLISH_LANGUAGE_ID for code in codes if code)
