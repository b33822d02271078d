"""The game in a terminal: one runtime, its ports, and how its life ends."""

import asyncio
import sys
from collections.abc import Awaitable, Sequence
from random import SystemRandom
from typing import TYPE_CHECKING, Any

from voicegame.dialogue.effects import Effect, Linking
from voicegame.dialogue.inputs import Closing, Failed, Input, ReaderLost, Tell
from voicegame.dialogue.manager import Dialogue
from voicegame.dialogue.session import Surroundings
from voicegame.dialogue.situation import Situation
from voicegame.runtime.ports import Ports
from voicegame.runtime.runtime import Runtime
from voicegame.storage.backup.keeper import Backups
from voicegame.storage.record import Recorder
from voicegame.storage.rules_folder import RulesFolder
from voicegame.storage.store import Store
from voicegame.terminal.background_jobs import BackgroundJobs
from voicegame.terminal.launch import Launch
from voicegame.terminal.piped import PipedInput
from voicegame.terminal.presenter import Presenter
from voicegame.terminal.process import report_failures, system_language
from voicegame.terminal.sound import LocalSound
from voicegame.terminal.transcript import Transcript, has_keyboard
from voicegame_models.phrase import Phrase
from voicegame_models.settings import Settings

if TYPE_CHECKING:
    from voicegame.runtime.connection import Connection
    from voicegame.terminal.keyboard import Keyboard

_GOODBYE_AFTER_SIGNAL_SECONDS = 1.5


class TerminalApp:
    def __init__(self, launch: Launch, settings: Settings, sound: LocalSound) -> None:
        self._launch = launch
        self._sound = sound
        self._store = Store(launch.home)
        remembered = self._store.remembered(settings, launch.models.missing())
        surroundings = Surroundings(
            local_language="" if "language" in launch.settings else system_language(),
            offer_launcher=getattr(sys, "frozen", False),
        )
        runtime = self.runtime = Runtime(Dialogue(remembered, SystemRandom(), surroundings))
        self._transcript = Transcript(sys.stdout, self.interrupt)
        self._presenter = Presenter(
            sound.system, self._transcript, lambda: runtime.deliver(ReaderLost())
        )
        self._jobs = BackgroundJobs(launch, runtime, sound, self._transcript.show)
        self._pipe = None if has_keyboard() else PipedInput(runtime.advance)
        self._keyboard: Keyboard | None = None
        self._connection: Connection | None = None
        self._said_goodbye = asyncio.Event()
        self._interrupted = asyncio.Event()

    async def run(self, notices: list[Phrase]) -> None:
        report_failures(self._failed)
        ports = Ports(
            output=self,
            store=self._store,
            timers=asyncio.get_running_loop(),
            ears=self._sound,
            link=self,
            jobs=self._jobs,
            rules=RulesFolder(self._launch.home),
            backups=Backups(self._store),
            recorder=Recorder(self._launch.record) if self._launch.record else None,
            next_line=self._pipe.next_input if self._pipe else None,
        )
        try:
            self.runtime.start(ports, self._launch.opening, notices)
            self._open_input()
            await self._until_interrupted(self._said_goodbye.wait(), _GOODBYE_AFTER_SIGNAL_SECONDS)
            await self._see_off_guests()
        finally:
            await self._close()

    def interrupt(self) -> None:
        """Ctrl+C, a signal, or a terminal or pipe that has closed."""
        if not self._interrupted.is_set():
            self._interrupted.set()
            self.runtime.resume(Closing(hurried=True))

    def present(self, effects: Sequence[Effect], situation: Situation) -> None:
        self._sound.follow(situation.settings)
        self._presenter.sound = self._sound.system  # It is a new one after a sound check.
        self._presenter.present(effects, situation.settings)
        self._presenter.anticipate(situation)
        self._jobs.warm_up(situation.language)
        if situation.finished:
            self._said_goodbye.set()

    def apply(self, effect: Linking) -> None:
        if self._connection is None:
            from voicegame.runtime.connection import Connection

            self._connection = Connection(self._launch.home, self.runtime.deliver)
        self._connection.apply(effect)

    @property
    def _situation(self) -> Situation:
        assert self.runtime.situation, "the dialogue could not open"
        return self.runtime.situation

    def _open_input(self) -> None:
        if self._pipe:
            self._pipe.start()
            return
        from voicegame.terminal.keyboard import Keyboard

        self._keyboard = Keyboard(
            self._transcript, lambda: self._situation.keys, self._from_keyboard, self.interrupt
        )
        self._keyboard.start()

    def _from_keyboard(self, given: Input) -> None:
        if isinstance(given, Closing):
            self._jobs.end_sound_check()
        elif self._jobs.end_sound_check():  # Any key ends it, and does nothing else.
            return
        self.runtime.deliver(given)

    def _failed(self) -> None:
        if not self._situation.closing:
            self.runtime.deliver(Failed())

    async def _until_interrupted(self, job: Awaitable[Any], grace: float = 0) -> None:
        tasks = [asyncio.ensure_future(job), asyncio.ensure_future(self._interrupted.wait())]
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        await asyncio.wait(tasks[:1], timeout=grace)
        for task in tasks:
            task.cancel()

    async def _see_off_guests(self) -> None:
        if self._connection:
            await self._connection.finish()
            if self._connection.has_guests and not self._interrupted.is_set():
                self.runtime.deliver(Tell(Phrase("terminal-still-hosting")))
                await self._until_interrupted(self._connection.serve_guests())

    async def _close(self) -> None:
        self.runtime.close()
        if self._keyboard:
            self._keyboard.close()
        await self._jobs.close()
        if self._connection:
            await self._connection.close()
