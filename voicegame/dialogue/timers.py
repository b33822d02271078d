"""The dialogue has no clock. It asks for timers, and is told when they run out."""

from collections.abc import Callable

from voicegame.dialogue.effects import Effect, SetTimer

Action = Callable[[], None]


class Timers:
    def __init__(self, emit: Callable[[Effect], None]) -> None:
        self._emit = emit
        self._actions: dict[str, Action] = {}
        self._patient: set[str] = set()
        self._overdue: set[str] = set()
        self._someone_speaks = False

    def start(self, name: str, seconds: float, action: Action, patient: bool) -> None:
        self._actions[name] = action
        self._patient |= {name} if patient else set()
        self._overdue.discard(name)
        self._emit(SetTimer(name, seconds))

    def cancel(self, name: str) -> None:
        self._actions.pop(name, None)

    def pending(self, name: str) -> bool:
        return name in self._actions

    def ran_out(self, name: str) -> None:
        if self._someone_speaks and name in self._patient:
            self._overdue.add(name)
        elif action := self._actions.pop(name, None):
            action()

    def voice_started(self) -> None:
        self._someone_speaks = True

    def voice_ended(self) -> None:
        self._someone_speaks = False
        while self._overdue:
            name = min(self._overdue)
            self._overdue.remove(name)
            self.ran_out(name)


class Alarm:
    """Does one thing later. A patient one waits for the end of words that have begun."""

    def __init__(self, timers: Timers, name: str, patient: bool = False) -> None:
        self._timers, self._name, self._patient = timers, name, patient

    def set(self, seconds: float, action: Action) -> None:
        self._timers.start(self._name, seconds, action, self._patient)

    def ensure(self, seconds: float, action: Action) -> None:
        """Leaves it running if it is set already."""
        if not self._timers.pending(self._name):
            self.set(seconds, action)

    def cancel(self) -> None:
        self._timers.cancel(self._name)


class Interval:
    """A state that holds for a while, and then ends by itself."""

    def __init__(self, timers: Timers, name: str, patient: bool = False) -> None:
        self._alarm = Alarm(timers, name, patient)
        self.holds = False

    def begin(self, seconds: float) -> None:
        self.holds = True
        self._alarm.set(seconds, self.end)

    def end(self) -> None:
        self.holds = False
        self._alarm.cancel()
