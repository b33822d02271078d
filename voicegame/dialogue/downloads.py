"""Which speech models are missing, and which are on their way."""

from collections.abc import Callable, Iterable

from voicegame.dialogue.effects import Download, Effect
from voicegame_models.sound import MissingModel, ModelPurpose


class Downloads:
    def __init__(self, missing: Iterable[MissingModel], emit: Callable[[Effect], None]) -> None:
        self._missing = tuple(missing)
        self._emit = emit
        self.under_way: tuple[MissingModel, ...] = ()

    def missing(self, purpose: ModelPurpose, language: str) -> tuple[MissingModel, ...]:
        return tuple(m for m in self._missing if m.purpose == purpose and m.serves(language))

    def start(self, models: tuple[MissingModel, ...]) -> None:
        self.under_way = models
        self._emit(Download(tuple(model.name for model in models)))

    def ended(self, installed: bool) -> None:
        if installed:
            self._missing = tuple(model for model in self._missing if model not in self.under_way)
        self.under_way = ()
