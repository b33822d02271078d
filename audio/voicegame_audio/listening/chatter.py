"""Remembers sound that was not meant for the game, such as a television."""

from collections import deque
from typing import NamedTuple

_PATIENCE = 20.0
_MEMORY = 10.0
_SAME_BREATH = 1.0
_SHORTEST_REMARK = 0.7
_SHORTEST_TALK = 2.5  # Anything less may be the player, putting a command in other words.
STANDS_OUT = 8  # In power, 9 dB.


class _Talk(NamedTuple):
    start: float
    end: float
    peak: float

    @property
    def lasting(self) -> bool:
        return self.end - self.start >= _SHORTEST_TALK

    def remembered(self, now: float) -> bool:
        return now - self.end < (_MEMORY if self.lasting else _SAME_BREATH)


class Chatter:
    """Times are in seconds of audio."""

    def __init__(self) -> None:
        self._false_alarms: deque[float] = deque(maxlen=2)
        self._talk: deque[_Talk] = deque(maxlen=16)

    def false_alarm(self, end: float) -> None:
        self._false_alarms.append(end)

    def talk(self, start: float, end: float, peak: float) -> bool:
        """Whether it has gone on for too long to be meant for the game."""
        if end - start < _SHORTEST_REMARK:
            return False
        before = self._continued(start, peak)
        follows = before and start - before.end < _SAME_BREATH
        self._talk.append(_Talk(before.start if before and follows else start, end, peak))
        return self._talk[-1].lasting or before is not None

    def constant(self, now: float) -> bool:
        """Whether the narrator should no longer pause for every voice."""
        return len(self._false_alarms) == 2 and now - self._false_alarms[0] < _PATIENCE

    def level(self, now: float) -> float:
        return max((talk.peak for talk in self._talk if talk.remembered(now)), default=0.0)

    def since_talk(self, start: float, peak: float) -> float | None:
        """The time since talk that a voice of this power could be more of."""
        before = self._continued(start, peak)
        return max(start - before.end, 0.0) if before else None

    def _continued(self, start: float, peak: float) -> _Talk | None:
        recent = (talk for talk in reversed(self._talk) if talk.remembered(start))
        return next((talk for talk in recent if peak < STANDS_OUT * talk.peak), None)
