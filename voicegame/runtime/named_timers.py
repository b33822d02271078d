"""Timers of which a new one replaces any of the same name."""

from collections.abc import Callable

from voicegame.runtime.ports import Cancellable, TimerPort


class NamedTimers:
    def __init__(self, port: TimerPort) -> None:
        self._port = port
        self._running: dict[str, Cancellable] = {}

    def set(self, name: str, seconds: float, action: Callable[[], None]) -> None:
        def fire() -> None:
            # Where timers run on another thread, one may go off as it is being cancelled.
            if self._running.get(name) is timer:
                del self._running[name]
                action()

        if name in self._running:
            self._running[name].cancel()
        timer = self._running[name] = self._port.call_later(seconds, fire)

    def cancel_all(self) -> None:
        while self._running:
            self._running.popitem()[1].cancel()
