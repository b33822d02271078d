"""Which speech models are missing, and which are on their way. They come one at a time."""

from collections.abc import Callable, Iterable

from voicegame.dialogue.effects import Download, Effect
from voicegame_models.sound import MissingModel, ModelPurpose


class Downloads:
    def __init__(self, missing: Iterable[MissingModel], emit: Callable[[Effect], None]) -> None:
        self._missing = tuple(missing)
        self._damaged: tuple[MissingModel, ...] = ()
        self._emit = emit
        self.under_way: tuple[MissingModel, ...] = ()  # The first is arriving, and the rest wait.
        self.megabytes = 0  # Of all that was asked for since nothing was under way.
        self.percent = 0  # Of those.
        self.offered_for_misses = False  # Once in a run is enough.

    def missing(self, purpose: ModelPurpose, language: str) -> tuple[MissingModel, ...]:
        models = dict.fromkeys(self._missing + self._damaged)
        return tuple(m for m in models if m.purpose == purpose and m.serves(language))

    def note_damaged(self, models: tuple[MissingModel, ...]) -> None:
        self._damaged = models

    def to_fetch(self, purpose: ModelPurpose, language: str) -> tuple[MissingModel, ...]:
        missing = self.missing(purpose, language)
        return tuple(model for model in missing if model.usable and model not in self.under_way)

    def coming(self, purpose: ModelPurpose) -> bool:
        return any(model.purpose == purpose for model in self.under_way)

    def start(self, models: tuple[MissingModel, ...]) -> None:
        idle = not self.under_way
        if idle:
            self.megabytes = self.percent = 0
        self.megabytes += sum(model.megabytes for model in models)
        self.under_way += models
        if idle:
            self._fetch_next()

    def progressed(self, percent: int) -> None:
        """`percent` is of the model that is arriving."""
        if self.under_way:
            left = 100 * sum(model.megabytes for model in self.under_way)
            left -= percent * self.under_way[0].megabytes
            self.percent = max(self.percent, (100 * self.megabytes - left) // self.megabytes)

    def ended(self, installed: bool) -> None:
        if installed:
            self._missing, self._damaged = (
                tuple(model for model in models if model not in self.under_way[:1])
                for models in (self._missing, self._damaged)
            )
        self.under_way = self.under_way[1:]
        self._fetch_next()

    def _fetch_next(self) -> None:
        if self.under_way:
            self._emit(Download(self.under_way[0].name))
