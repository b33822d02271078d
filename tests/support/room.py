"""A simulated room: a speaker, a microphone, and a narrator who pauses for the player."""

from collections import deque
from typing import Protocol

import numpy as np

from voicegame_audio.listening.echo.blocks import BLOCK, RATE, Samples
from voicegame_audio.listening.listener import Report
from voicegame_models.hearing import Grammar, Hearing, VoiceEnded, VoiceStarted

VOICE_LEVEL = 0.04  # Root mean square, of the player and of the narrator's output.

_FFT = 8192
_OMEGA = np.linspace(0, np.pi, _FFT // 2 + 1)
_PAUSE_BLOCKS = 2  # From an event to its effect on the output.
_HISS = 10 ** (-50 / 20) * VOICE_LEVEL


class Ears(Protocol):
    def expect(self, grammar: Grammar) -> None: ...
    def feed(self, microphone: Samples, output: Samples) -> list[Report]: ...


def at_level(samples: Samples, decibels: float = 0.0) -> Samples:
    """Scaled against the player's voice."""
    scale = VOICE_LEVEL * 10 ** (decibels / 20) / float(np.sqrt(np.mean(samples**2)))
    return (samples * scale).astype(np.float32)


def made_up_impulse(seed: int) -> Samples:
    """A direct path, a few reflections, and a tail 8 dB down that dies away in 0.35 s."""
    random = np.random.default_rng(seed)
    times = np.arange(int(0.35 * RATE)) / RATE
    impulse = random.standard_normal(len(times)) * 10 ** (-3 * times / 0.35)
    impulse *= 0.4 / np.linalg.norm(impulse)
    impulse[0] = 1
    impulse[random.integers(8, 160, 4)] += random.uniform(-0.4, 0.4, 4)
    return impulse.astype(np.float32)


def reverberated(samples: Samples, impulse: Samples) -> Samples:
    size = len(samples) + len(impulse)
    spectrum = np.fft.rfft(samples, size) * np.fft.rfft(impulse, size)
    return np.fft.irfft(spectrum, size).astype(np.float32)


class Room:
    """With `echo` of None the player wears headphones; otherwise it is in dB against the voice.

    `drift` is in parts per million. `overdrive` distorts the speaker, which no filter can undo.
    """

    def __init__(
        self,
        ears: Ears,
        echo: float | None,
        delay: float = 0.08,
        drift: float = 0.0,
        overdrive: float = 0.0,
        impulse: Samples | None = None,
    ) -> None:
        self.ears = ears
        self.events: list[Report] = []
        self.paused_for = 0.0
        self._gain = 0.0 if echo is None else 10 ** (echo / 20)
        self._delay = delay * RATE
        self._drift = drift * 1e-6 * BLOCK
        self._overdrive = overdrive
        self._path = self._spectrum(made_up_impulse(0) if impulse is None else impulse)
        self._next_path = self._path
        self._speed = 1.0
        self._blocks_to_move = 0
        self._played = np.zeros(_FFT + RATE, dtype=np.float32)
        self._random = np.random.default_rng(0)
        self._voice = False
        self._pausing = deque([False] * _PAUSE_BLOCKS)

    def move(self, impulse: Samples, seconds: float, after: float = 0) -> None:
        """The echo takes a new path, as when the laptop is turned or someone walks by."""
        self._next_path = self._spectrum(impulse)
        self._speed = min(1.0, BLOCK / RATE / seconds)
        self._blocks_to_move = int(after * RATE / BLOCK)

    def turn(
        self, narration: Samples, voice: Samples | None = None, at: float = 0
    ) -> list[Hearing]:
        """Plays the narration to its end, with the voice starting `at` seconds into it."""
        near = np.zeros(0, np.float32) if voice is None else np.pad(voice, (int(at * RATE), 0))
        first = len(self.events)
        remaining = int(0.9 * RATE / BLOCK) + 3
        while remaining or self._voice:
            self._pausing.append(self._voice)
            output = narration[:0] if self._pausing.popleft() else narration[:BLOCK]
            self.paused_for += BLOCK / RATE if len(narration) and not len(output) else 0
            self._step(_whole(output), _whole(near[:BLOCK]))
            narration, near = narration[len(output) :], near[BLOCK:]
            if remaining and not len(narration) and not len(near):
                remaining -= 1
        ended = (event for event in self.events[first:] if isinstance(event, VoiceEnded))
        return [event.hearing for event in ended if event.hearing]

    def _step(self, output: Samples, near: Samples) -> None:
        microphone = near + self._echo(output) + _HISS * self._random.standard_normal(BLOCK)
        for event in self.ears.feed(microphone.astype(np.float32), output):
            self.events.append(event)
            if isinstance(event, VoiceStarted | VoiceEnded):
                self._voice = isinstance(event, VoiceStarted)

    def _echo(self, output: Samples) -> Samples:
        if self._overdrive:
            output = VOICE_LEVEL * np.sin(self._overdrive * output / VOICE_LEVEL)
        self._played = np.concatenate((self._played[BLOCK:], output))
        self._delay += self._drift
        self._blocks_to_move -= 1
        if self._blocks_to_move < 0:
            self._path = self._path + self._speed * (self._next_path - self._path)
        # A margin of later samples lets the fraction of the delay be interpolated.
        margin = 256
        end = len(self._played) - int(self._delay) + margin
        played = self._played[end - _FFT : end]
        if not self._gain or not played.any():
            return np.zeros(BLOCK, dtype=np.float32)
        spectrum = np.fft.rfft(played) * self._path * np.exp(-1j * _OMEGA * (self._delay % 1))
        return np.fft.irfft(spectrum)[-BLOCK - margin : -margin].astype(np.float32)

    def _spectrum(self, impulse: Samples) -> np.ndarray:
        spectrum = np.fft.rfft(impulse[: _FFT - 2 * BLOCK], _FFT)
        in_speech = spectrum[150 * _FFT // RATE : 2000 * _FFT // RATE]
        return np.asarray(spectrum * self._gain / np.sqrt(np.mean(np.abs(in_speech) ** 2)))


def _whole(block: Samples) -> Samples:
    return np.pad(block, (0, BLOCK - len(block)))
