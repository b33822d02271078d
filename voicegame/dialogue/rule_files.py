"""Asks for families' rules files, and keeps what is to be done when the answer comes."""

from collections.abc import Callable

from voicegame.dialogue.effects import Effect, ReadRules
from voicegame.dialogue.inputs import RulesRead


class RuleFiles:
    """A file is read afresh each time, since it may be edited while the game is open."""

    def __init__(self, emit: Callable[[Effect], None]) -> None:
        self._emit = emit
        self._then: Callable[[RulesRead], None] | None = None

    def read(self, source: str, then: Callable[[RulesRead], None]) -> None:
        self._then = then
        self._emit(ReadRules(source))

    def answered(self, answer: RulesRead) -> None:
        then, self._then = self._then, None
        if then:
            then(answer)
