"""Feeds one dialogue its inputs, one at a time, and has the ports carry out its effects.

It has no loop, thread or signal of its own. Any one thread at a time may call it.
"""

import logging
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import zip_longest

from voicegame.dialogue import effects
from voicegame.dialogue.hearing.context import Context
from voicegame.dialogue.hearing.decision import grammar_for
from voicegame.dialogue.inputs import Failed, Input, Returned, SavingChanged, Tell, TimerFired
from voicegame.dialogue.manager import Dialogue
from voicegame.dialogue.openings import Opening
from voicegame.dialogue.situation import Emitted, Situation
from voicegame.runtime.named_timers import NamedTimers
from voicegame.runtime.ports import EarPort, Ports
from voicegame_models.phrase import Phrase

_log = logging.getLogger(__name__)
_MOST_FAILURES_AT_ONCE = 3
# The reply's first sentence should be on its way before the next grammar is built.
_GRAMMAR_DELAY = 0.05
_GRAMMAR_TIMER = "grammar"


class Runtime:
    _ports: Ports
    _timers: NamedTimers

    def __init__(self, dialogue: Dialogue) -> None:
        self.situation: Situation | None = None
        self._dialogue = dialogue
        self._inbox: deque[Input] = deque()
        self._running = False
        self._handling = self._paused = False
        self._saving_works = self._recording = True
        self._context: Context | None = None

    def start(self, ports: Ports, opening: Opening, notices: Iterable[Phrase] = ()) -> None:
        """The notices, and any faults in the stored data, are said before the opening."""
        self._ports, self._timers = ports, NamedTimers(ports.timers)
        told = [Tell(phrase) for phrase in (*notices, *ports.store.take_faults())]
        self._attempt(partial(self._dialogue.open, opening, told))
        self._running = True
        self.advance()

    def deliver(self, given: Input) -> None:
        """An input that comes before the start, or in the middle of another, waits its turn."""
        self._inbox.append(given)
        self.advance()

    def advance(self) -> None:
        """Handles all that is waiting. Call it when `Ports.next_line` has something new."""
        if self._handling:
            return
        self._handling = True
        try:
            while self._running and not self._paused and (given := self._next_input()):
                self._attempt(partial(self._dialogue.handle, given))
        finally:
            self._handling = False

    def pause(self) -> None:
        """Inputs wait, while something else has the player's attention."""
        self._paused = True

    def resume(self, first: Input | None = None) -> None:
        """The ears are told afresh what to expect. Usually the player hears where things stand."""
        self._paused, self._context = False, None
        self._inbox.appendleft(first or Returned())
        self.advance()

    def close(self) -> None:
        if self._running:
            self._running = False
            self._timers.cancel_all()

    def _next_input(self) -> Input | None:
        if self._inbox:
            return self._inbox.popleft()
        if self._ports.next_line and self.situation and self.situation.takes_line:
            return self._ports.next_line(self.situation)
        return None

    def _attempt(self, step: Callable[[], Sequence[Emitted]]) -> None:
        for _ in range(_MOST_FAILURES_AT_ONCE):
            try:
                self._carry_out(step())
                return
            except Exception:
                _log.exception("The dialogue failed")
                step = partial(self._dialogue.handle, Failed())

    def _carry_out(self, outputs: Sequence[Emitted]) -> None:
        todo: list[effects.Effect] = []
        for output in outputs:
            if isinstance(output, Situation):
                self.situation = output
            else:
                todo.append(output)
        # Stored before it is announced, so that no announced play can be lost.
        self._store([effect for effect in todo if isinstance(effect, effects.Storing)])
        for effect in todo:
            self._act(effect)
        assert self.situation
        self._ports.output.present(todo, self.situation)
        if self._ports.ears:
            self._direct_ears(self._ports.ears, self.situation)

    def _store(self, todo: list[effects.Storing]) -> None:
        store = self._ports.store
        for effect, following in zip_longest(todo, todo[1:]):
            if _is_outdated(effect, following):
                continue
            stored = store.apply(effect)
            if isinstance(effect, effects.StoreSave) and stored != self._saving_works:
                self._saving_works = stored
                # Ahead of a waiting "quit", which must not answer "Saved".
                self._inbox.appendleft(SavingChanged(stored))
        self._inbox.extend(map(Tell, store.take_faults()))

    def _act(self, effect: effects.Effect) -> None:
        ports = self._ports
        if isinstance(effect, effects.SetTimer):
            self._set_timer(effect.name, effect.seconds)
        elif isinstance(effect, effects.Record | effects.RecordUndo):
            self._record(effect)
        elif isinstance(effect, effects.Linking) and ports.link:
            ports.link.apply(effect)
        elif isinstance(effect, effects.BackgroundJob) and ports.jobs:
            ports.jobs.start(effect)
        elif isinstance(effect, effects.RulesRequest) and ports.rules and self.situation:
            # Ahead of any waiting line, which must find the game that these rules begin.
            self._inbox.appendleft(ports.rules.answer(effect, self.situation.language))
        elif isinstance(effect, effects.BackupRequest) and ports.backups:
            self._inbox.appendleft(ports.backups.answer(effect))
            self._inbox.extend(map(Tell, ports.store.take_faults()))

    def _set_timer(self, name: str, seconds: float) -> None:
        fired = TimerFired(name)
        if fired in self._inbox:  # The timer that this one replaces.
            self._inbox.remove(fired)
        self._timers.set(name, seconds, partial(self.deliver, fired))

    def _record(self, effect: effects.Record | effects.RecordUndo) -> None:
        recorder = self._ports.recorder
        if recorder is None or not self._recording:
            return
        try:
            if isinstance(effect, effects.Record):
                recorder.write(effect.events, effect.rule_set)
            else:
                recorder.write_undo(effect.plays)
        except OSError:
            self._recording = False
            self._inbox.append(Tell(Phrase("storage-record-unwritable")))

    def _direct_ears(self, ears: EarPort, situation: Situation) -> None:
        ears.attend(situation.attentive)
        context = situation.context
        if context is not None and context != self._context:
            self._context = context
            self._timers.set(
                _GRAMMAR_TIMER, _GRAMMAR_DELAY, lambda: ears.expect(grammar_for(context))
            )


def _is_outdated(effect: effects.Storing, following: effects.Storing | None) -> bool:
    """When bots answer at once, only the last save is worth a flush to the disk."""
    return (
        isinstance(effect, effects.StoreSave)
        and isinstance(following, effects.StoreSave)
        and effect.save.id == following.save.id
    )
