"""Remembers sound that was not meant for the game, such as a television."""

from collections import deque

_PATIENCE = 20.0
_MEMORY = 10.0
_SHORTEST_TALK = 0.7
STANDS_OUT = 8  # In power, 9 dB.


class Chatter:
    """Times are in seconds of audio."""

    def __init__(self) -> None:
        self._false_alarms: deque[float] = deque(maxlen=2)
        self._talk: deque[tuple[float, float]] = deque(maxlen=16)  # Its end and its peak power.

    def false_alarm(self, end: float) -> None:
        self._false_alarms.append(end)

    def talk(self, start: float, end: float, peak: float) -> None:
        if end - start >= _SHORTEST_TALK:
            self._talk.append((end, peak))

    def constant(self, now: float) -> bool:
        """Whether the narrator should no longer pause for every voice."""
        return len(self._false_alarms) == 2 and now - self._false_alarms[0] < _PATIENCE

    def level(self, now: float) -> float:
        return max((peak for end, peak in self._talk if now - end < _MEMORY), default=0.0)

    def since_talk(self, start: float, peak: float) -> float | None:
        """The time since talk that a voice of this power could be more of."""
        gaps = [start - end for end, level in self._talk if peak < STANDS_OUT * level]
        return max(gaps[-1], 0.0) if gaps and gaps[-1] < _MEMORY else None
