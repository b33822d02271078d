"""Opens the speakers and the microphone in the best way that they accept."""

import math
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import product
from typing import Any

import numpy as np
import sounddevice

from voicegame_audio.devices.capture import Capture
from voicegame_audio.devices.listing import Device
from voicegame_audio.devices.lull import Lull
from voicegame_audio.devices.mixer import Mixer, Samples

_BLOCK_SECONDS = 0.02
# PortAudio's default is several times this. Each reopening adds a step, for a machine that lags.
_LATENCY_SECONDS = 0.04
_MOST_LATENCY_STEPS = 3
_STALL_SECONDS = 1.5
_RATES = (48_000, 44_100, 32_000, 16_000, 8_000)
_MOST_BLOCKS = 500
_BLOCKS_AT_ONCE = 20
_MOST_SLIP_SECONDS = 0.06
_SLIP_BLOCKS = 5


class Streams:
    """One duplex stream where possible, since a single clock keeps the echo in its place."""

    def __init__(
        self, speakers: Device | None, microphone: Device | None, on_block: Callable[[], None]
    ) -> None:
        self._speakers, self._microphone = speakers, microphone
        self._on_block = on_block
        self._lull = Lull()
        self._latency_steps = 1
        self._blocks: deque[tuple[Samples | None, Samples | None]] = deque(maxlen=_MOST_BLOCKS)
        self._recipes: list[Callable[[], Any]] = []
        self._streams: list[Any] = []
        self._last_call: dict[str, float] = {}
        self._round_trips: deque[float] = deque(maxlen=_SLIP_BLOCKS)
        self._shortest_trip = math.inf
        self._silent_frames: int | None = None  # Counted while draining.
        self.mixer = Mixer(_RATES[0])
        self.output_rate = self.input_rate = 0
        if speakers and microphone:
            rate = self._open(sounddevice.Stream, self._duplex, microphone, speakers)
            self.output_rate = self.input_rate = rate
        self._open_apart()

    @property
    def output_latency(self) -> float:
        latency = self._streams[0].latency if self.output_rate else 0
        return float(latency[1] if isinstance(latency, tuple) else latency)

    @property
    def stalled(self) -> bool:
        """A stream that fails says nothing: its callbacks just stop."""
        overdue = time.monotonic() - _STALL_SECONDS
        return any(not stream.active for stream in self._streams) or any(
            called < overdue for called in tuple(self._last_call.values())
        )

    @property
    def slipping(self) -> bool:
        """Whether the microphone has fallen behind.

        A duplex stream reads one block for each that it writes. Under PulseAudio and PipeWire,
        each gap in the output therefore delays the microphone for good, and moves the echo.
        """
        trips = tuple(self._round_trips)
        if len(trips) < _SLIP_BLOCKS:
            return False
        self._shortest_trip = min(self._shortest_trip, max(trips))
        return min(trips) > self._shortest_trip + _MOST_SLIP_SECONDS

    def split(self) -> None:
        """For a busy machine: two streams with long buffers, where neither waits for the other."""
        (duplex,) = self._streams
        self._drain()
        duplex.close()
        self._silent_frames = None
        self._streams, self._recipes, self._last_call = [], [], {}
        self._blocks.clear()  # The new streams may have another rate.
        self._round_trips.clear()
        self._latency_steps = _MOST_LATENCY_STEPS
        self.output_rate = self.input_rate = 0
        self._open_apart()
        if not (self.output_rate and self.input_rate):
            raise RuntimeError("the devices did not open again")

    def reopen(self) -> None:
        """Keeps the mixer, so the narration goes on from where it was."""
        for stream in self._streams:
            stream.close()  # Unlike stop(), this does not wait for a dead device to drain.
        self._latency_steps = min(self._latency_steps + 1, _MOST_LATENCY_STEPS)
        self._round_trips.clear()
        self._shortest_trip = math.inf
        self._streams = [recipe() for recipe in self._recipes]

    def recorded(self) -> Iterator[tuple[Samples, Samples]]:
        """The microphone and the output since the last call, in equal lengths at 16 kHz."""
        while self._blocks:
            count = min(len(self._blocks), _BLOCKS_AT_ONCE)
            blocks = [self._blocks.popleft() for _ in range(count)]
            if played := [block for _, block in blocks if block is not None]:
                self._capture.add_output(np.concatenate(played))
            if heard := [block for block, _ in blocks if block is not None]:
                yield self._capture.pair(np.concatenate(heard))

    def _drain(self) -> None:
        """Pushes the queued sound out with silence. On ALSA, even stop() would discard it."""
        self._silent_frames = 0
        queued = (self.output_latency + _BLOCK_SECONDS) * self.output_rate
        while self._silent_frames <= queued and not self.stalled:
            time.sleep(_BLOCK_SECONDS / 2)

    def _open_apart(self) -> None:
        """Opens whatever is not open yet."""
        speakers, microphone = self._speakers, self._microphone
        if speakers and not self.output_rate:
            self.output_rate = self._open(sounddevice.OutputStream, self._play, None, speakers)
        if microphone and not self.input_rate:
            self.input_rate = self._open(sounddevice.InputStream, self._record, microphone, None)
        self._capture = Capture(self.input_rate or _RATES[0], self.mixer.rate, self.output_latency)

    def _open(
        self, kind: Any, callback: Any, microphone: Device | None, speakers: Device | None
    ) -> int:
        """Starts the first format that works, and returns its rate, or 0."""
        devices = [device for device in (microphone, speakers) if device]
        # A telephone-quality microphone must not drag the speakers down to its rate.
        slowest = min(speakers.rate, 32_000) if speakers and microphone else 0
        rates = dict.fromkeys([self.mixer.rate, devices[-1].rate, *_RATES])
        counts = []
        if microphone:
            counts.append(dict.fromkeys([1, min(microphone.channels, 2), microphone.channels]))
        if speakers:
            counts.append(dict.fromkeys([min(speakers.channels, 2), speakers.channels]))

        for rate, *channels in product([rate for rate in rates if rate >= slowest], *counts):

            def start(rate: int = rate, channels: list[int] = channels) -> Any:
                least = _LATENCY_SECONDS * (self._latency_steps if speakers else 1)
                stream = kind(
                    samplerate=rate,
                    blocksize=round(rate * _BLOCK_SECONDS),
                    device=_one_or_pair([device.number for device in devices]),
                    channels=_one_or_pair(channels),
                    latency=_one_or_pair([max(device.latency, least) for device in devices]),
                    dtype="float32",
                    callback=callback,
                )
                try:
                    stream.start()
                except sounddevice.PortAudioError:
                    stream.close()
                    raise
                self._last_call["output" if speakers else "input"] = time.monotonic()
                return stream

            if speakers and rate != self.mixer.rate:
                self.mixer = Mixer(rate)
            with suppress(sounddevice.PortAudioError):
                self._streams.append(start())
                self._recipes.append(start)
                return rate
        return 0

    def _duplex(self, heard: Samples, output: Samples, frames: int, when: Any, _: object) -> None:
        self._blocks.append((heard.copy(), self._fill(output, frames)))
        self._round_trips.append(when.outputBufferDacTime - when.inputBufferAdcTime)
        self._report(heard)

    def _play(self, output: Samples, frames: int, *_: object) -> None:
        played = self._fill(output, frames)
        if self.input_rate:
            self._blocks.append((None, played))
        if self.mixer.finished:
            self._on_block()

    def _record(self, heard: Samples, *_: object) -> None:
        self._last_call["input"] = time.monotonic()
        self._blocks.append((heard.copy(), None))
        self._report(heard)

    def _report(self, heard: Samples) -> None:
        """In a lull the blocks wait to be fetched."""
        if self.mixer.finished or not self.mixer.silent:
            self._lull.end()
        if not self._lull.goes_on(heard):
            self._on_block()

    def _fill(self, output: Samples, frames: int) -> Samples:
        self._last_call["output"] = time.monotonic()
        if self._silent_frames is None:
            block = self.mixer.read(frames)
        else:
            block = np.zeros((frames, 2), np.float32)
            self._silent_frames += frames
        if output.shape[1] == 1:
            output[:, 0] = block.mean(axis=1)
        else:
            output[:, :2] = block
            output[:, 2:] = 0
        return block


def _one_or_pair(values: list[Any]) -> Any:
    return values[0] if len(values) == 1 else tuple(values)
