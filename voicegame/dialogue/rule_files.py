"""Asks for families' rules files, and keeps what is to be done when the answer comes."""

from collections.abc import Callable

from voicegame.dialogue.effects import DropRules, Effect, KeepRules, ReadRules, TakeRules
from voicegame.dialogue.inputs import RulesRead


class RuleFiles:
    """A file is read afresh each time, since it may be edited while the game is open."""

    def __init__(self, emit: Callable[[Effect], None]) -> None:
        self._emit = emit
        self._then: Callable[[RulesRead], None] | None = None

    def ask(
        self,
        request: ReadRules | KeepRules | DropRules | TakeRules,
        then: Callable[[RulesRead], None],
    ) -> None:
        self._then = then
        self._emit(request)

    def answered(self, answer: RulesRead) -> None:
        then, self._then = self._then, None
        if then:
            then(answer)
