"""What a runtime needs from the program around it. A port answers through `Runtime.deliver`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from voicegame.dialogue.effects import (
    BackgroundJob,
    BackupRequest,
    Effect,
    Linking,
    RulesRequest,
    Storing,
)
from voicegame.dialogue.inputs import Input
from voicegame.dialogue.situation import Situation
from voicegame.language.language import Language
from voicegame.storage.record import Recorder
from voicegame_models.hearing import Grammar
from voicegame_models.phrase import Phrase


class OutputPort(Protocol):
    def present(self, effects: Sequence[Effect], situation: Situation) -> None:
        """Called once for each input, when all that it changed has been stored."""


class StorePort(Protocol):
    def apply(self, effect: Storing) -> bool:
        """Returns whether it was kept."""

    def take_faults(self) -> list[Phrase]: ...


class Cancellable(Protocol):
    def cancel(self) -> None: ...


class TimerPort(Protocol):
    """An asyncio loop is one."""

    def call_later(self, delay: float, callback: Callable[[], None], /) -> Cancellable: ...


class EarPort(Protocol):
    def expect(self, grammar: Grammar) -> None: ...

    def attend(self, attentive: bool) -> None:
        """Whether a voice should pause the narrator."""


class LinkPort(Protocol):
    def apply(self, effect: Linking) -> None: ...


class JobPort(Protocol):
    def start(self, job: BackgroundJob) -> None: ...


class RulesPort(Protocol):
    def answer(self, request: RulesRequest, language: Language) -> Input: ...


class BackupPort(Protocol):
    def answer(self, request: BackupRequest) -> Input: ...


@dataclass(frozen=True)
class Ports:
    """A dialogue without a link, jobs or rules must also be made without those capabilities."""

    output: OutputPort
    store: StorePort
    timers: TimerPort
    ears: EarPort | None = None
    link: LinkPort | None = None
    jobs: JobPort | None = None
    rules: RulesPort | None = None
    backups: BackupPort | None = None
    recorder: Recorder | None = None
    # Asked whenever the dialogue waits for the player. This is how piped lines keep their turn.
    next_line: Callable[[Situation], Input | None] | None = None
