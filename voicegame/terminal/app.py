"""The one event loop. It feeds inputs to the dialogue, and carries out the effects."""

import asyncio
import logging
import signal
import sys
from collections import deque
from collections.abc import Callable, Coroutine
from functools import partial
from random import SystemRandom
from typing import TYPE_CHECKING, Any

from voicegame.dialogue import effects
from voicegame.dialogue.hearing.context import Context
from voicegame.dialogue.hearing.decision import grammar_for
from voicegame.dialogue.inputs import (
    Closing,
    Failed,
    Input,
    KeyPressed,
    ReaderLost,
    SavingChanged,
    Tell,
    TimerFired,
    Typed,
    Typing,
)
from voicegame.dialogue.manager import Dialogue
from voicegame.dialogue.session import Remembered
from voicegame.language.language import load_language
from voicegame.storage.record import Recorder
from voicegame.storage.store import Store
from voicegame.terminal.errands import check_sound, download_model, warm_up
from voicegame.terminal.launch import STOP_SIGNALS, Launch
from voicegame.terminal.piped import PipedInput
from voicegame.terminal.presenter import Presenter
from voicegame.terminal.transcript import Transcript, has_keyboard
from voicegame_audio.catalogue.install import installed_model
from voicegame_audio.system import SoundSystem
from voicegame_models.settings import Settings

if TYPE_CHECKING:
    from voicegame.runtime.connection import Connection
    from voicegame.terminal.keyboard import Keyboard

_log = logging.getLogger(__name__)
_GOODBYE_AFTER_SIGNAL_SECONDS = 1.5
_MOST_FAILURES_AT_ONCE = 3
_STILL_HOSTING = "Your friends are still playing, so I will stay open until they finish."


class App:
    def __init__(self, launch: Launch, settings: Settings, sound: SoundSystem) -> None:
        self._launch = launch
        self._loop = asyncio.get_running_loop()
        self._inbox: deque[Input] = deque()
        self._handling = True  # Until the opening has been said.
        self._transcript = Transcript(sys.stdout, self.interrupt)
        self._presenter = Presenter(sound, self._transcript, lambda: self.deliver(ReaderLost()))
        self._store = Store(launch.home)
        self._recorder = Recorder(launch.record) if launch.record else None
        has_vosk = bool(launch.model or installed_model(launch.home))
        store = self._store
        remembered = Remembered(
            settings, store.progress(), store.saves(), store.results(), has_vosk
        )
        self.dialogue = Dialogue(remembered, SystemRandom())
        self._session = self.dialogue.session
        self._sound_settings = settings.sound
        self._context: Context | None = None
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._keyboard: Keyboard | None = None
        self._pipe: PipedInput | None = None
        self._connection: Connection | None = None
        self._sound_check: asyncio.Task[None] | None = None
        self._said_goodbye = asyncio.Event()
        self._interrupted = asyncio.Event()

    async def run(self, faults: list[Any]) -> int:
        self._loop.set_exception_handler(self._unexpected)
        for number in STOP_SIGNALS:
            # The plain handler, since the loop's own kind does not exist on Windows.
            signal.signal(number, lambda *_: self._loop.call_soon_threadsafe(self.interrupt))
        try:
            notices = [*map(Tell, faults + self._store.take_faults()), *self._inbox]
            self._inbox.clear()
            self._attempt(partial(self.dialogue.open, self._launch.opening, notices))
            self._spawn(warm_up())
            self._open_input()
            self._handling = False
            self._work()
            await self._until_interrupted(self._said_goodbye.wait(), _GOODBYE_AFTER_SIGNAL_SECONDS)
            await self._see_off_guests()
        finally:
            await self._close()
        return 0

    def deliver(self, given: Input) -> None:
        if self._sound_check and isinstance(given, Typed | Typing | KeyPressed):
            self._sound_check.cancel()  # Any key ends it.
            return
        self._inbox.append(given)
        self._work()

    def interrupt(self) -> None:
        """Ctrl+C, a signal, or a terminal or pipe that has closed."""
        if not self._interrupted.is_set():
            self._interrupted.set()
            self.deliver(Closing(hurried=True))

    def _work(self) -> None:
        if self._handling:
            return
        self._handling = True
        while given := self._next_input():
            self._attempt(partial(self.dialogue.handle, given))
        self._handling = False
        if self._session.closing and not self._session.speech.backlog:
            self._said_goodbye.set()

    def _attempt(self, step: Callable[[], list[effects.Effect]]) -> None:
        for _ in range(_MOST_FAILURES_AT_ONCE):
            try:
                self._carry_out(step())
                return
            except Exception:
                _log.exception("The dialogue failed")
                step = partial(self.dialogue.handle, Failed())

    def _next_input(self) -> Input | None:
        session = self._session
        if self._sound_check and not self._interrupted.is_set():
            return None
        if self._inbox:
            return self._inbox.popleft()
        if not self._pipe or session.closing or session.status is None or session.scene.busy:
            return None
        if (line := self._pipe.take()) is not None:
            return line
        return Closing() if self._pipe.ended and not self._voice_can_go_on else None

    @property
    def _voice_can_go_on(self) -> bool:
        """A microphone that has worked may come back, so its loss does not end the game."""
        return self._context is not None or self._session.downloading

    def _carry_out(self, todo: list[effects.Effect]) -> None:
        # Stored before it is announced, so that no announced play can be lost.
        for effect in todo:
            if isinstance(effect, effects.Storing):
                stored = self._store.apply(effect)
                if isinstance(effect, effects.StoreSave) and stored != self._session.saving_works:
                    self.deliver(SavingChanged(stored))
        self._inbox.extend(map(Tell, self._store.take_faults()))
        self._follow_settings()
        for effect in todo:
            self._act(effect)
        self._presenter.present(todo, self._session.settings.output)
        self._follow_context()

    def _act(self, effect: effects.Effect) -> None:
        match effect:
            case effects.SetTimer(name, seconds):
                if name in self._timers:
                    self._timers[name].cancel()
                self._timers[name] = self._loop.call_later(seconds, self.deliver, TimerFired(name))
            case effects.Record() | effects.RecordUndo():
                self._record(effect)
            case effects.Connect() | effects.Send() | effects.Disconnect():
                self._online().apply(effect)
            case effects.Run.DOWNLOAD:
                self._spawn(self._download())
            case effects.Run.DOCTOR:
                self._start_sound_check()
            case effects.Run.LAUNCHER:
                self._spawn(self._make_launcher())

    def _record(self, effect: effects.Record | effects.RecordUndo) -> None:
        try:
            if self._recorder and isinstance(effect, effects.Record):
                self._recorder.write(effect.events)
            elif self._recorder and isinstance(effect, effects.RecordUndo):
                self._recorder.write_undo(effect.plays)
        except OSError:
            self._recorder = None
            self.deliver(Tell("The record file cannot be written to. You can play on."))

    def _follow_settings(self) -> None:
        settings, sound = self._session.settings, self._presenter.sound
        if settings.sound != self._sound_settings:
            self._sound_settings = settings.sound
            sound.configure(settings.sound)

    def _follow_context(self) -> None:
        sound = self._presenter.sound
        sound.duck_on_voice = self.dialogue.ears.attention.attentive
        if self._session.listening and (context := self.dialogue.ears.context()) != self._context:
            self._context = context
            # A moment later, so that the reply's first sentence is on its way before this work.
            self._loop.call_later(0.05, self._expect, context)

    def _expect(self, context: Context) -> None:
        if context is self._context:
            self._presenter.sound.expect(grammar_for(context))

    def _open_input(self) -> None:
        if has_keyboard():
            from voicegame.terminal.keyboard import Keyboard

            keys = self.dialogue.keys
            self._keyboard = Keyboard(
                self._transcript, keys.wants, load_language().render, self.deliver, self.interrupt
            )
            self._keyboard.start()
        else:
            self._pipe = PipedInput(self._work)
            self._pipe.start()

    def _online(self) -> "Connection":
        if self._connection is None:
            from voicegame.runtime.connection import Connection

            self._connection = Connection(self._launch.home, self.deliver)
        return self._connection

    async def _download(self) -> None:
        model = await download_model(self._launch.home, self.deliver)
        if model and self._launch.recognizer != "sphinx":
            self._presenter.sound.use_model(model)

    def _start_sound_check(self) -> None:
        if not self._launch.listen:
            self.deliver(Tell("The microphone is off. Start the game without the no-mic option."))
        elif not self._sound_check:
            check = check_sound(self._launch, self._session.settings, self._presenter)
            self._sound_check = self._spawn(check)
            # Not in the task itself, which a key may cancel before it has begun.
            self._sound_check.add_done_callback(lambda _: self._spawn(self._reopen_sound()))

    async def _reopen_sound(self) -> None:
        await self._presenter.sound.close()
        if not self._session.closing:
            self._presenter.sound = self._launch.sound_system(self._session.settings, self.deliver)
            self._sound_check = self._context = None
            self._inbox.appendleft(Typed("hello"))
            self._work()

    async def _make_launcher(self) -> None:
        from voicegame.cli.launcher import create

        self.deliver(Tell(await asyncio.to_thread(create)))

    def _spawn(self, job: Coroutine[Any, Any, None]) -> "asyncio.Task[None]":
        task = self._loop.create_task(job)
        self._tasks.add(task)
        task.add_done_callback(self._task_ended)
        return task

    def _task_ended(self, task: "asyncio.Task[None]") -> None:
        self._tasks.discard(task)
        if not task.cancelled():
            task.result()  # A failure goes on to `_unexpected`.

    def _unexpected(self, loop: asyncio.AbstractEventLoop, details: dict[str, Any]) -> None:
        _log.error(details["message"], exc_info=details.get("exception"))
        if "exception" in details and not self._session.closing:
            self.deliver(Failed())

    async def _until_interrupted(self, job: Coroutine[Any, Any, Any], grace: float = 0) -> None:
        tasks = [asyncio.create_task(job), asyncio.create_task(self._interrupted.wait())]
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        await asyncio.wait(tasks[:1], timeout=grace)
        for task in tasks:
            task.cancel()

    async def _see_off_guests(self) -> None:
        if self._connection:
            await self._connection.finish()
            if self._connection.has_guests and not self._interrupted.is_set():
                self.deliver(Tell(_STILL_HOSTING))
                await self._until_interrupted(self._connection.serve_guests())

    async def _close(self) -> None:
        self._handling = True
        if self._keyboard:
            self._keyboard.close()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self._presenter.sound.close()
        if self._connection:
            await self._connection.close()
