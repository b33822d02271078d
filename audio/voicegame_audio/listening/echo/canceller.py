"""Finds out whether there is an echo, removes it, and says how much may be left."""

import math
from collections import deque
from typing import Literal

import numpy as np

from voicegame_audio.listening.echo.blocks import (
    BLOCK,
    Block,
    Samples,
    blocks_in,
    power,
    power_spectrum,
)
from voicegame_audio.listening.echo.correlation import LONGEST_DELAY, POSSIBLE_MATCH, best_match
from voicegame_audio.listening.echo.kalman import PARTS, EchoFilter

EchoState = Literal["unknown", "none", "cancelled", "taking turns"]

_AUDIBLE = 1e-7
_SEARCHED = 14  # Blocks of microphone in one search, which with the delays fill an FFT of 16,384.
_HISTORY = blocks_in(1.5)
_LONGEST_HOLD = blocks_in(0.9)
_LEAD = 160  # Taps kept ahead of the strongest echo, for drift and for weaker, earlier paths.
_LEARNING = blocks_in(2.5)  # A new filter leaks, which is no reason to take turns.
_HOPELESS_LEAK = 0.15
_GOOD_LEAK = 0.03


class EchoCanceller:
    def __init__(self) -> None:
        self.state: EchoState = "unknown"
        self._microphone = np.zeros(_HISTORY * BLOCK, dtype=np.float32)
        self._output = np.zeros(_HISTORY * BLOCK + LONGEST_DELAY, dtype=np.float32)
        self._sounding: deque[bool] = deque(maxlen=LONGEST_DELAY // BLOCK + PARTS)
        self._held: list[Block] = []
        self._since_search = 0
        self._suspected_delay = -BLOCK
        self._fruitless_searches = 0
        self._filter: EchoFilter | None = None
        self._delay = 0
        self._envelope = 0.0
        self._surprises = 0  # Blocks in a row of more echo than expected.
        self._quietest: deque[float] = deque(maxlen=blocks_in(3))
        self._leaks: deque[float] = deque(maxlen=blocks_in(4))
        self._own_leaks: deque[float] = deque(maxlen=blocks_in(4))
        self._learnt = 0  # Blocks of loud echo that the filter has had.
        self._leak = 1.0  # The share of the echo's power that gets through.

    def process(self, microphone: Samples, output: Samples) -> list[Block]:
        """Blocks come out in order. The game's first sound holds them back for up to a second."""
        self._microphone = np.concatenate((self._microphone[BLOCK:], microphone))
        self._output = np.concatenate((self._output[BLOCK:], output))
        self._sounding.append(float(output @ output) > _AUDIBLE * BLOCK)
        if self._filter:
            self._held.append(self._cancel(self._filter, 0))
        else:
            self._held.append(Block(microphone, output, leftover=0.0, foreign=1.0))
        self._search()
        if self.state == "unknown" and any(self._sounding):
            if len(self._held) < _LONGEST_HOLD:
                return []
            if sum(self._sounding) > _LONGEST_HOLD // 2:
                self.state = "none"
        ready, self._held = self._held, []
        return ready

    def leaked(self) -> None:
        """The game's own voice got through, so the path has changed."""
        if self._filter:
            self._filter.doubt(self._gain())
        else:
            self.state = "unknown"

    def _search(self) -> None:
        self._since_search += 1
        settled = self.state != "unknown" and self._suspected_delay < 0
        # Once there seemed to be no echo, only sound that the first match did not see confirms one.
        wait = 8 if settled else _SEARCHED if self.state == "none" else 3
        if self._since_search < wait or sum(self._sounding) < 3:
            return
        self._since_search = 0
        size = _SEARCHED * BLOCK
        match = best_match(self._microphone[-size:], self._output[-size - LONGEST_DELAY :])
        suspected, self._suspected_delay = self._suspected_delay, -BLOCK
        if match.strength < POSSIBLE_MATCH:
            self._fruitless_searches += 1
            if self._filter and self._fruitless_searches > 20:  # Headphones were plugged in.
                self._filter, self.state = None, "none"
            return
        self._fruitless_searches, delay = 0, match.delay
        if self._filter and min(self._delay, _LEAD // 4) <= delay - self._delay < BLOCK:
            return
        if not match.is_echo:
            return
        if abs(delay - suspected) > 8:
            self._suspected_delay = delay
        else:
            self._lock(delay)

    def _lock(self, delay: int) -> None:
        self._delay = max(0, delay - _LEAD)
        self._filter = EchoFilter(self._gain())
        self._leaks.clear()
        self._leak = 1.0
        if self.state != "taking turns":
            self.state = "cancelled"
        # What was held back is cleaned on a second pass, by a filter that has already learnt.
        for age in reversed(range(max(len(self._held), _SEARCHED) + 2)):
            self._cancel(self._filter, age)
        self._leaks.clear()
        ages = range(max(len(self._held), _SEARCHED) + PARTS)
        self._filter.rewind()
        cleaned = [self._cancel(self._filter, age) for age in reversed(ages)]
        self._held = cleaned[-len(self._held) :]

    def _gain(self) -> float:
        size = _SEARCHED * BLOCK
        heard, played = self._microphone[-size:], _ending(self._output, self._delay, size)
        return min(float(heard @ heard) / (float(played @ played) + 1e-6), 100.0)

    def _cancel(self, echo_filter: EchoFilter, age: int) -> Block:
        microphone = _ending(self._microphone, age * BLOCK)
        echo = echo_filter.echo(microphone, _ending(self._output, age * BLOCK + self._delay))
        residual = microphone - echo
        spectrum = power_spectrum(residual)
        residual_power = float(spectrum.sum())
        self._envelope = max(power(echo), 0.6 * self._envelope)
        self._quietest.append(residual_power)
        noise = min(self._quietest) + 1e-10
        # Speech is sparse: even a quiet player has frequencies that the narrator is not using.
        beyond = spectrum[spectrum > 4 * echo_filter.reach()]
        foreign = float(beyond.sum()) / (residual_power + 1e-12)
        if self._envelope > 30 * noise:
            leak = max(residual_power - 3 * noise, 0) / self._envelope
            if foreign < 0.5:  # A player who often cuts in says nothing about the echo.
                self._learn_leak(leak)
                self._choose_state(leak)
        leftover = 4 * self._leak * self._envelope
        if self.state == "taking turns" and self._envelope > noise:
            leftover = math.inf
        if residual_power > max(4 * self._leak * self._envelope, 10 * noise) and foreign < 0.1:
            self._surprises += 1
            if self._surprises == 4:
                echo_filter.doubt(self._gain())
        else:
            self._surprises = 0
        return Block(residual, _ending(self._output, age * BLOCK), leftover, foreign)

    def _learn_leak(self, leak: float) -> None:
        self._leaks.append(leak)
        if len(self._leaks) < 4:
            return
        # A high quantile, yet low enough to ignore a player who cuts in now and then.
        self._leak = max(sorted(self._leaks)[len(self._leaks) * 3 // 4], 1e-3)

    def _choose_state(self, leak: float) -> None:
        self._learnt += 1
        if self._learnt < _LEARNING:
            return
        self._own_leaks.append(leak)
        if len(self._own_leaks) == self._own_leaks.maxlen:
            usual, high = np.percentile(self._own_leaks, (50, 75))
            if high > _HOPELESS_LEAK and usual > _GOOD_LEAK:
                self.state = "taking turns"
            elif high < _GOOD_LEAK:
                self.state = "cancelled"


def _ending(history: Samples, ago: int, size: int = BLOCK) -> Samples:
    end = len(history) - ago
    return history[end - size : end]
