"""The state that every part of the dialogue shares, and its means of acting."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from random import Random
from typing import Any

from voicegame.dialogue.command import Command
from voicegame.dialogue.effects import (
    Cue,
    DropSave,
    Effect,
    SetTimer,
    StoreProgress,
    StoreResult,
    StoreSave,
    StoreSettings,
)
from voicegame.dialogue.question import Action, Question
from voicegame.dialogue.scene import Scene
from voicegame.dialogue.speech import Line, Speech
from voicegame.language.language import load_language
from voicegame_models.cards import Move
from voicegame_models.game import View
from voicegame_models.phrase import Phrase
from voicegame_models.settings import Settings
from voicegame_models.sound import Earcon, Sound, SoundStatus
from voicegame_models.stored import Progress, Result, Save

_READER_SECONDS_A_WORD = 0.6


class Source(Enum):
    """How the command now being handled arrived."""

    SPOKEN = auto()
    DOUBTFUL = auto()  # Spoken, and perhaps misheard.
    TYPED = auto()
    KEY = auto()
    PIPED = auto()


class Timer(StrEnum):
    BOT = auto()
    LAPSE = auto()
    REMINDER = auto()
    REST_OF_COMMAND = auto()
    TRAILING_WORDS = auto()
    CORRECTION = auto()
    HASTE = auto()
    MISSES = auto()
    AWAKE = auto()
    READER_BUSY = auto()
    RESET_QUOTED = auto()


@dataclass
class Remembered:
    """What earlier runs left behind."""

    settings: Settings = field(default_factory=Settings)
    progress: Progress = field(default_factory=Progress)
    saves: list[Save] = field(default_factory=list)  # Newest first.
    results: list[Result] = field(default_factory=list)
    has_vosk: bool = False


class Session:
    def __init__(self, remembered: Remembered, chance: Random, run: Callable[[Command], None]):
        self.settings = remembered.settings
        self.progress = remembered.progress
        self.saves = list(remembered.saves)
        self.results = list(remembered.results)
        self.has_vosk = remembered.has_vosk
        self.chance = chance
        self.run = run
        self.effects: list[Effect] = []
        self.emit = self.effects.append
        self.speech = Speech(self.emit)
        self.scene = Scene()
        self.question: Question | None = None
        self.status: SoundStatus | None = None  # Until the sound system has started.
        self.source = Source.TYPED
        self.input_text = ""
        self.downloading = False
        self.closing = False
        self.saving_works = True
        self.asleep = False
        self.asked_name = False
        self.reminded = False
        self.overdue: set[str] = set()  # Timers that ran out while someone was speaking.
        self.own_moves: list[tuple[View, Move]] = []  # Of the latest game, for its review.
        self._timers: dict[str, Action | None] = {}

    @property
    def spoken(self) -> bool:
        return self.source in (Source.SPOKEN, Source.DOUBTFUL)

    @property
    def listening(self) -> bool:
        return self.status is not None and self.status.listening

    @property
    def game_is_saved(self) -> bool:
        return self.scene.unfinished and bool(self.saves) and self.saving_works

    @property
    def brief(self) -> bool:
        return self.settings.verbosity == "brief"

    def say(self, text: str, *earcons: Earcon) -> None:
        self.speech.announce(Line(text, tuple(Sound(earcon=earcon) for earcon in earcons)))

    def remark(self, text: str | Phrase) -> None:
        """For errors and side news, which "repeat" passes over."""
        self.speech.remark(Line(load_language().render(text)))

    def cue(self, earcon: Earcon) -> None:
        self.emit(Cue(Sound(earcon=earcon)))

    def ignore_echo_of(self, text: str, timer: Timer = Timer.READER_BUSY) -> None:
        """For words that could be obeyed, since a screen reader's voice cannot be cancelled."""
        if not self.speech.paced and not self.settings.headphones:
            self.after(timer, _READER_SECONDS_A_WORD * len(text.split()))

    def ask(self, question: Question) -> None:
        self.drop_question()
        self.question = question
        self.say(question.text)

    def close_question(self) -> None:
        self.question = None
        self.cancel(Timer.LAPSE)

    def drop_question(self) -> None:
        question = self.question
        self.close_question()
        if question and question.on_displaced:
            question.on_displaced()

    def enter(self, scene: Scene) -> None:
        self.drop_question()
        self.scene.leave()
        self.scene = scene

    def after(self, timer: Timer, seconds: float, action: Action | None = None) -> None:
        self._timers[timer] = action
        self.overdue.discard(timer)
        self.emit(SetTimer(timer, seconds))

    def running(self, timer: Timer) -> bool:
        return timer in self._timers

    def cancel(self, timer: Timer) -> None:
        self._timers.pop(timer, None)

    def fire(self, timer: str) -> None:
        if action := self._timers.pop(timer, None):
            action()

    def fire_overdue(self) -> None:
        while self.overdue:
            timer = min(self.overdue)
            self.overdue.remove(timer)
            self.fire(timer)

    def new_id(self) -> str:
        return f"{self.chance.getrandbits(64):016x}"

    def change_settings(self, **changes: Any) -> None:
        self.settings = self.settings.changed(**changes)
        self.emit(StoreSettings(self.settings.model_dump(mode="json", include=set(changes))))

    def note_progress(self, **changes: Any) -> None:
        self.progress = self.progress.model_copy(update=changes)
        self.emit(StoreProgress(changes))

    def store(self, save: Save) -> None:
        self.saves = [save, *(other for other in self.saves if other.id != save.id)]
        self.emit(StoreSave(save))

    def drop_save(self, game_id: str) -> None:
        self.saves = [save for save in self.saves if save.id != game_id]
        self.emit(DropSave(game_id))

    def store_result(self, game_id: str, result: Result | None) -> None:
        self.results = [other for other in self.results if other.id != game_id]
        self.results += [result] if result else []
        self.emit(StoreResult(game_id, result))
