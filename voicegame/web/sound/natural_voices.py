"""Piper's voice, rendered here and played by the page, which sends it back as the echo."""

import asyncio
import io
import logging
import struct
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor

import soundfile

from voicegame.dialogue.effects import Say
from voicegame.language.language import language_codes
from voicegame.online.logs import describe
from voicegame_audio.catalogue.installed import InstalledModels
from voicegame_audio.speaking.sentences import sentences
from voicegame_audio.speaking.voices.piper import PiperDriver
from voicegame_models.settings import Settings
from voicegame_models.sound import pitch_ratio

_MOST_WAITING = 4  # Past this the device's own voice is the quicker.
_CLIP_BYTES = 64_000

log = logging.getLogger(__name__)


class NaturalVoices:
    """Visitors take turns by the sentence."""

    def __init__(self, models: InstalledModels) -> None:
        found = {code: models.for_speaking(code) for code in language_codes()}
        self._folders = {code: folder for code, folder in found.items() if folder}
        self.missing = tuple(model for model in models.missing() if model.purpose == "speaking")
        self._drivers: dict[str, PiperDriver] = {}
        self._thread = ThreadPoolExecutor(1, "voice")
        self._waiting = 0

    @property
    def languages(self) -> frozenset[str]:
        return frozenset(self._folders)

    @property
    def busy(self) -> bool:
        return self._waiting >= _MOST_WAITING

    async def render(self, sentence: str, settings: Settings) -> tuple[bytes, int]:
        """16-bit samples, and their rate."""
        self._waiting += 1
        try:
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._thread, self._render, sentence, settings)
        finally:
            self._waiting -= 1

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _render(self, sentence: str, settings: Settings) -> tuple[bytes, int]:
        code = settings.language
        if code not in self._drivers:
            self._drivers[code] = PiperDriver(self._folders[code])
        file = io.BytesIO(self._drivers[code].render(sentence, settings.rate))
        samples, rate = soundfile.read(file, dtype="int16")
        return samples.astype("<i2").tobytes(), rate


class ClipSender:
    """Sends one page its lines in order. The device speaks a line that gets no samples."""

    def __init__(self, voices: NaturalVoices, send: Callable[[bytes], Awaitable[None]]) -> None:
        self._voices, self._send = voices, send
        self._lines: list[tuple[Say, Settings]] = []
        self._task: asyncio.Task[None] | None = None

    def say(self, say: Say, settings: Settings) -> None:
        self._lines.append((say, settings))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._work())

    def hush(self) -> None:
        self._lines.clear()
        if self._task:
            self._task.cancel()
            self._task = None

    async def _work(self) -> None:
        while self._lines:
            say, settings = self._lines.pop(0)
            speed = pitch_ratio(say.pitch)
            settings = settings.model_copy(update={"rate": round(settings.rate / speed)})
            try:
                for sentence in () if self._voices.busy else sentences(say.text):
                    samples, rate = await self._voices.render(sentence, settings)
                    header = struct.pack("<II", say.number, round(rate * speed))
                    for at in range(0, len(samples), _CLIP_BYTES):
                        await self._send(header + samples[at : at + _CLIP_BYTES])
            except Exception as error:
                log.error("The natural voice failed: %s.", describe(error))
            await self._send(struct.pack("<II", say.number, 0))
