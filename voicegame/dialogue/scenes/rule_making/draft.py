"""The rules that are being changed. Each change goes to their file at once."""

from collections.abc import Callable
from functools import partial

from voicegame.dialogue.effects import DropRules, KeepRules
from voicegame.dialogue.inputs import RulesRead
from voicegame.dialogue.session import Session
from voicegame.dialogue.settings import rule_choice
from voicegame.dialogue.timers import Action
from voicegame_models.phrase import Argument
from voicegame_models.rule_set import BAAZI, RuleSet


class Draft:
    """Each step calls `then` once the file is written, or else `failed` with the reason."""

    def __init__(
        self, session: Session, source: str, original: RuleSet, failed: Callable[[Argument], None]
    ) -> None:
        self._session, self._settings, self._failed = session, session.settings, failed
        self.original = original
        self.usual = original if original.is_built_in else BAAZI  # What "normal" means.
        tokens = session.settings.tokens if original.is_built_in else original.tokens
        self.rules = original.model_copy(update={"tokens": tokens})
        self.source = "" if original.is_built_in else source
        self.earlier: list[RuleSet] = []
        self.is_touched = False
        self.is_new = original.is_built_in  # Its file, if any, holds nobody's earlier rules.
        self._was_named = False

    @property
    def is_idle_copy(self) -> bool:
        """Every change to built-in rules was undone."""
        return self.is_touched and self.is_new and not (self.earlier or self._was_named)

    def change(self, rules: RuleSet, then: Action, correcting: bool = False) -> None:
        earlier = self.earlier if correcting else [*self.earlier, self.rules]
        self._keep(KeepRules(rules, self.source), earlier, then)

    def undo(self, then: Action) -> None:
        self._keep(KeepRules(self.earlier[-1], self.source), self.earlier[:-1], then)

    def rename(self, name: str, then: Action) -> None:
        self._was_named = True
        self._keep(KeepRules(self.rules, self.source, name), self.earlier, then)

    def branch(self, name: str, then: Action) -> None:
        """Goes on in a new file, and gives the old one back its own rules."""
        old_source, old_name, touched = self.source, self.rules.name, self.is_touched

        def copied() -> None:
            was_new, self.is_new, self._was_named = self.is_new, True, True
            if touched and not was_new:
                self._restore(old_source, old_name, lambda _: then())
            else:
                then()

        self._keep(KeepRules(self.rules, "", name), self.earlier, copied)

    def drop(self, then: Action) -> None:
        def dropped(answer: RulesRead) -> None:
            source = answer.rule_set.name if answer.rule_set else self._settings.rule_set
            self._session.memory.change_settings(rule_set=source, tokens=self._settings.tokens)
            then()

        if self.is_new:
            self._ask(DropRules(self.source), dropped)
        else:
            self._restore(self.source, self.rules.name, dropped)

    def _restore(self, source: str, named: str, then: Callable[[RulesRead], None]) -> None:
        name = self.original.name
        self._ask(KeepRules(self.original, source, name * (name != named)), then)

    def _keep(self, request: KeepRules, earlier: list[RuleSet], then: Action) -> None:
        self._ask(request, partial(self._kept, earlier, then))

    def _kept(self, earlier: list[RuleSet], then: Action, answer: RulesRead) -> None:
        assert answer.rule_set
        self.rules, self.source = answer.rule_set, answer.rule_set.name
        self.earlier, self.is_touched = earlier, True
        rule_choice.remember(self._session, self.source, self.rules)
        then()

    def _ask(self, request: KeepRules | DropRules, then: Callable[[RulesRead], None]) -> None:
        self._session.rule_files.ask(
            request, lambda answer: self._failed(answer.fault) if answer.fault else then(answer)
        )
