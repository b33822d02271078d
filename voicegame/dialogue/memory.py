"""What the dialogue knows of the player. Each change is stored as it is made."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from voicegame.dialogue.effects import (
    ClearStatistics,
    DropSave,
    Effect,
    StorePractice,
    StoreProgress,
    StoreResult,
    StoreSave,
    StoreSettings,
)
from voicegame_models.cards import Move
from voicegame_models.game import View
from voicegame_models.practice import Practice
from voicegame_models.settings import Settings
from voicegame_models.sound import MissingModel
from voicegame_models.stored import Progress, Result, Save, Statistics


@dataclass
class Remembered:
    """What earlier runs left behind."""

    settings: Settings = field(default_factory=Settings)
    progress: Progress = field(default_factory=Progress)
    saves: list[Save] = field(default_factory=list)  # Newest first.
    results: list[Result] = field(default_factory=list)
    missing_models: tuple[MissingModel, ...] = ()
    saves_unreadable: bool = False
    practice: Practice = field(default_factory=Practice)


class Memory:
    def __init__(self, remembered: Remembered, emit: Callable[[Effect], None]) -> None:
        self._emit = emit
        self.settings = remembered.settings
        self.take_up(remembered)
        self.saving_works = True
        self.own_moves: tuple[tuple[View, Move], ...] = ()  # Of the latest game, for its review.
        self._done: set[str] = set()

    def take_up(self, remembered: Remembered) -> None:
        """All but the settings, of which some may be for this run only."""
        self.progress = remembered.progress
        self.saves = tuple(remembered.saves)
        self.results = tuple(remembered.results)
        self.practice = remembered.practice
        self.saves_unreadable = remembered.saves_unreadable

    def try_settings(self, **changes: Any) -> None:
        """For this run only."""
        self.settings = self.settings.changed(**changes)

    def change_settings(self, **changes: Any) -> None:
        self.try_settings(**changes)
        self._emit(StoreSettings(self.settings.model_dump(mode="json", include=set(changes))))

    def note_progress(self, **changes: Any) -> None:
        self.progress = self.progress.model_copy(update=changes)
        self._emit(StoreProgress(changes))

    def store(self, save: Save) -> None:
        self.saves = (save, *(other for other in self.saves if other.id != save.id))
        self._emit(StoreSave(save))

    def drop_save(self, game_id: str) -> None:
        self.saves = tuple(save for save in self.saves if save.id != game_id)
        self._emit(DropSave(game_id))

    def store_result(self, game_id: str, result: Result | None) -> None:
        others = tuple(other for other in self.results if other.id != game_id)
        self.results = (*others, result) if result else others
        self._emit(StoreResult(game_id, result))

    def clear_statistics(self) -> None:
        self.results = Statistics(results=self.results).all_cleared().results
        self._emit(ClearStatistics())

    def note_practice(self, news: Practice) -> None:
        self.practice = self.practice.with_news(news)
        self._emit(StorePractice(news))

    def note_saving(self, works: bool) -> None:
        self.saving_works = works

    def keep_for_review(self, moves: Iterable[tuple[View, Move]]) -> None:
        self.own_moves = tuple(moves)

    def first_time(self, occasion: str) -> bool:
        """True once a run, for what would tire if it were said or asked again."""
        first = occasion not in self._done
        self._done.add(occasion)
        return first
