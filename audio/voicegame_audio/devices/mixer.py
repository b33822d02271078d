"""One line of narration, with effects on top. All samples are ready before the callback asks."""

import threading
from collections import deque
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]

_FADE_SECONDS = 0.005
_REWIND_SECONDS = (0.9, 0.4)  # A held sentence resumes at the quietest moment between these.


@dataclass
class _Clip:
    item: int
    samples: Samples
    effect: Samples | None
    background: bool
    position: int = 0


@dataclass
class _Effect:
    samples: Samples
    narrated: bool
    background: bool = False
    position: int = 0  # Negative until it starts.

    @property
    def frames_left(self) -> int:
        return len(self.samples) - self.position


class Mixer:
    def __init__(self, rate: int) -> None:
        self.rate = rate
        self.finished: deque[int] = deque()
        self._lock = threading.Lock()
        self._clips: deque[_Clip] = deque()
        self._effects: list[_Effect] = []
        self._fading: Samples = np.zeros(0, np.float32)
        self._held = False
        self._speech_gain = self._effects_gain = 1.0

    @property
    def silent(self) -> bool:
        return not (self._clips or self._effects or len(self._fading))

    def set_volumes(self, speech: int, effects: int) -> None:
        """From 0 to 100, on a curve that makes equal steps sound about equal."""
        self._speech_gain, self._effects_gain = (
            (min(max(volume, 0), 100) / 100) ** 1.5 for volume in (speech, effects)
        )

    def queue(
        self, item: int, samples: Samples, effect: Samples | None = None, background: bool = False
    ) -> None:
        """Mono narration. The stereo effect starts with it, and may outlast it.

        One for the background waits for the other effects, while the narration goes on.
        """
        with self._lock:
            self._clips.append(_Clip(item, samples, effect, background))

    def play(self, effect: Samples) -> None:
        with self._lock:
            self._effects.append(_Effect(effect, narrated=False))

    def hush(self) -> None:
        with self._lock:
            self._fade_out()
            self._clips.clear()
            self._effects = [effect for effect in self._effects if not effect.narrated]
            self._held = False

    def hold(self, held: bool) -> None:
        with self._lock:
            if held and not self._held and self._clips:
                self._fade_out()
                self._rewind(self._clips[0])
            if held:
                self._effects = [effect for effect in self._effects if not effect.background]
            self._held = held

    def read(self, frames: int) -> Samples:
        """The next stereo block."""
        block = np.zeros((frames, 2), np.float32)
        if self.silent:
            return block
        with self._lock:
            if len(self._fading) or (self._clips and not self._held):
                block += self._narration(frames)[:, None] * self._speech_gain
            for effect in self._effects:
                wait = max(-effect.position, 0)
                part = effect.samples[effect.position + wait : max(effect.position + frames, 0)]
                block[wait : wait + len(part)] += part * self._effects_gain
                effect.position += frames
            self._effects = [effect for effect in self._effects if effect.frames_left > 0]
        return block.clip(-1, 1, out=block)

    def _narration(self, frames: int) -> Samples:
        line = np.zeros(frames, np.float32)
        filled = min(frames, len(self._fading))
        line[:filled], self._fading = self._fading[:filled], self._fading[filled:]
        while self._clips and not self._held and filled < frames:
            clip = self._clips[0]
            if clip.effect is not None:
                others = self._effects if clip.background else ()
                wait = max([filled, *(effect.frames_left for effect in others)])
                self._effects.append(_Effect(clip.effect, True, clip.background, -wait))
                clip.effect = None
            part = clip.samples[clip.position : clip.position + frames - filled]
            line[filled : filled + len(part)] = part
            filled += len(part)
            clip.position += len(part)
            if clip.position == len(clip.samples):
                self.finished.append(self._clips.popleft().item)
        return line

    def _fade_out(self) -> None:
        """A wave that is cut off clicks."""
        if self._clips and not self._held:
            clip = self._clips[0]
            tail = clip.samples[clip.position : clip.position + int(_FADE_SECONDS * self.rate)]
            self._fading = tail * np.linspace(1, 0, len(tail), dtype=np.float32)

    def _rewind(self, clip: _Clip) -> None:
        earliest, latest = (clip.position - int(back * self.rate) for back in _REWIND_SECONDS)
        if earliest <= 0:
            clip.position = 0
            return
        step = self.rate // 50
        stretch = clip.samples[earliest : latest - (latest - earliest) % step]
        loudness = np.abs(stretch).reshape(-1, step).sum(axis=1)
        clip.position = earliest + int(loudness.argmin()) * step
