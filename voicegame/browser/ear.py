"""The listener, in a worker of its own. Its networks are those of networks.js."""

import time
from collections.abc import Callable
from typing import Any

import numpy as np
from pyodide.ffi import to_js

from voicegame.browser.parcels import packed, unpacked
from voicegame.dialogue.hearing.context import Context
from voicegame.dialogue.hearing.decision import grammar_for
from voicegame.language.intents import Topic
from voicegame.language.language import load_language
from voicegame_audio.listening.echo.blocks import RATE, Samples
from voicegame_audio.listening.frames import FrameListener
from voicegame_audio.listening.listener import Listener
from voicegame_audio.listening.recognizers.recognizer import Recognizer
from voicegame_audio.listening.recognizers.whisper.ear import Whisper
from voicegame_audio.listening.recognizers.whisper.network import Inputs, LogProbabilities
from voicegame_audio.supervision.microphone_messages import FRAMES_PER_SECOND

_TOO_LATE_SECONDS = 6.0
# A phone that was locked leaves a few old frames. One that cannot keep up has only old ones.
_MOST_LATE_FRAMES = int(3 * FRAMES_PER_SECOND)
_USUAL_TOPICS = frozenset({Topic.ALWAYS, Topic.SETTINGS, Topic.GAME})


class BrowserEar:
    """Each call must have ended before the next begins."""

    def __init__(self, networks: Any, tokenizer: Any, report: Callable[[str], None]) -> None:
        self._networks, self._report = networks, report
        self._whisper = Whisper(tokenizer.to_bytes(), _Network(networks))
        self._stream: FrameListener | None = None
        self._language = ""
        self._tried: set[str] = set()
        self._late_frames = 0

    async def open(self, language: str) -> None:
        """With nothing left of what an earlier microphone heard."""
        if language not in self._tried:
            self._tried.add(language)
            await self._warm(language)
        detect = self._networks.voiceDetector()

        async def voice_probability(samples: Samples) -> float:
            return float(await detect(to_js(samples.astype(np.float32, copy=False))))

        recognizer = Recognizer(language, [self._whisper.ear(language)], time.monotonic)
        self._stream = FrameListener(Listener(recognizer, voice_probability))
        self._language, self._late_frames = language, 0

    async def expect(self, parcel: str) -> None:
        context: Context = unpacked(parcel)
        if context.language.code != self._language:
            await self.open(context.language.code)
        grammar = grammar_for(context)
        self._whisper.paths(grammar)  # Now, and not after the player's last word.
        if self._stream:
            await self._stream.take(grammar)

    async def feed(self, frame: Any, seconds_late: float) -> bool:
        """Returns whether this device is keeping up."""
        late = seconds_late > _TOO_LATE_SECONDS
        self._late_frames = self._late_frames + 1 if late else 0
        for report in await self._stream.take(frame.to_bytes()) if self._stream else ():
            self._report(packed(report))
        return self._late_frames < _MOST_LATE_FRAMES

    async def _warm(self, language: str) -> None:
        """The first decode is the slowest by far, and a small phone may not survive it."""
        recognizer = Recognizer(language, [self._whisper.ear(language)], None)
        recognizer.expect(grammar_for(Context(load_language(language), _USUAL_TOPICS)))
        recognizer.start()
        recognizer.add(np.sin(np.arange(RATE, dtype=np.float32) / 10))
        await recognizer.finish()


class _Network:
    def __init__(self, networks: Any) -> None:
        self._networks = networks

    def encode(self, inputs: Inputs) -> "_Decoder":
        return _Decoder(self._networks.decoderFor(_for_scripts(inputs)))


class _Decoder:
    def __init__(self, step: Any) -> None:
        self._step = step

    async def step(self, inputs: Inputs) -> LogProbabilities:
        following = await self._step(_for_scripts(inputs))
        rows = np.empty(following.length, np.float32)
        following.assign_to(rows)
        return rows.reshape(len(inputs["wanted"]), -1)


def _for_scripts(inputs: Inputs) -> Any:
    return to_js({name: (a.dtype.name, a.tobytes(), a.shape) for name, a in inputs.items()})
