"""Renders text to a sound file with pyttsx3, whose own playback cannot be stopped or cancelled."""

import threading
from functools import lru_cache
from pathlib import Path
from typing import Any

import pyttsx3

from voicegame_audio.speaking.voices import system_listing
from voicegame_audio.speaking.voices.driver import (
    SENTENCES_REMEMBERED,
    NothingRenderedError,
    VoiceEntry,
)

_SAPI_FASTEST = 450  # pyttsx3 maps this to 10, the top of SAPI's scale.
_SAPI_CREATE_FOR_WRITE = 3
_SAPI_NOT_XML = 16
_RENDER_SECONDS = 3.0


class SystemDriver:
    """Must live on a process's main thread, where the system's speech objects expect to be."""

    def __init__(self, scratch_file: Path, kind: str | None = None) -> None:
        self._file = scratch_file
        self._engine = pyttsx3.init(kind)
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
        self._sapi_tokens: dict[VoiceEntry, Any] = {}
        self.voices = self._list_voices()
        self._remembered = lru_cache(SENTENCES_REMEMBERED)(self._render)

    def render(self, text: str, rate: int, voice: VoiceEntry) -> bytes:
        """A WAV file, or on macOS an AIFF file. Raises if the voice gives no sound."""
        return self._remembered(text, rate, voice)

    def _render(self, text: str, rate: int, voice: VoiceEntry) -> bytes:
        if voice.id != self._voice_id:
            self._voice_id = ""
            self._select(voice)
            self._voice_id = voice.id
        self._driver.setProperty("rate", min(rate, _SAPI_FASTEST) if self._sapi_tokens else rate)
        try:
            self._save(text)
            sound = self._file.read_bytes()
        finally:
            self._file.unlink(missing_ok=True)
        if not _has_sound(sound):
            raise NothingRenderedError(voice.name)
        return sound

    def _save(self, text: str) -> None:
        if self._kind == "sapi5":
            self._save_with_sapi(text)
            return
        self._finished.clear()
        # An idle engine ends its loop before the job has run, which drops or cuts the speech.
        self._engine.proxy.setBusy(True)
        self._engine.save_to_file(text, str(self._file))
        self._engine.runAndWait()
        if not self._finished.wait(_RENDER_SECONDS):
            raise TimeoutError("the voice did not finish")

    def _save_with_sapi(self, text: str) -> None:
        """pyttsx3's own way first reads the present output, which raises with no sound device."""
        stream = self._engine.proxy._module.comtypes.client.CreateObject("SAPI.SPFileStream")
        stream.Open(str(self._file), _SAPI_CREATE_FOR_WRITE)
        try:
            self._driver._tts.AudioOutputStream = stream
            self._driver._tts.Speak(text, _SAPI_NOT_XML)  # It returns when the file is whole.
        finally:
            stream.Close()

    def _select(self, voice: VoiceEntry) -> None:
        if voice in self._sapi_tokens:
            self._driver._tts.Voice = self._sapi_tokens[voice]  # pyttsx3 knows only some.
        else:
            self._driver.setProperty("voice", voice.id)

    def _list_voices(self) -> list[VoiceEntry]:
        module = self._engine.proxy._module
        if self._kind == "sapi5":
            self._sapi_tokens = system_listing.sapi_tokens(self._driver, module)
            found = iter(self._sapi_tokens)
        elif self._kind == "nsss":
            found = system_listing.mac_voices(self._driver, module)
        else:
            found = system_listing.espeak_voices(self._driver)
        default = self._driver.getProperty("voice")
        return system_listing.ranked(found, default, variants=self._kind == "espeak")


def _has_sound(file: bytes) -> bool:
    """Size tells nothing: macOS pads an empty file to 4 kB. numpy would delay the first sound."""
    samples = file.partition(b"SSND" if file.startswith(b"FORM") else b"data")[2]
    return any(samples[12:])  # Past the chunk's own fields.
