"""Making rules by talking or tapping. Each change is kept at once, and then read back."""

from contextlib import suppress
from functools import partial
from typing import Any

from pydantic import ValidationError

from voicegame.dialogue.effects import DropRules, KeepRules
from voicegame.dialogue.help.rule_wording import differences
from voicegame.dialogue.inputs import Manner, RulesRead
from voicegame.dialogue.menus import Offer
from voicegame.dialogue.play.wording import kind_name, rule_set_name
from voicegame.dialogue.question import Question, confirmation, yes_or_no
from voicegame.dialogue.quoted_words import quoted_in
from voicegame.dialogue.registry import handles, unshared
from voicegame.dialogue.scenes.rule_making.choices import Choices
from voicegame.dialogue.session import Session
from voicegame.dialogue.settings import rule_choice
from voicegame.dialogue.settings.spelling import ask_to_spell
from voicegame.dialogue.timers import Action
from voicegame.language.command import Command
from voicegame.language.details import Setup
from voicegame.language.intents import Intent, Trait
from voicegame_engine.pace import is_too_slow
from voicegame_models.card_rules import BadChoice, SkipsAndChooses
from voicegame_models.phrase import Argument, Phrase
from voicegame_models.rule_set import BAAZI, MAX_NAME_LENGTH, MAX_TOKENS, EndlessRules, RuleSet
from voicegame_models.text import plain

_UNNAMED = "family"
_OTHER_WORDS = {"done": Phrase("making-done-too"), "delete": Phrase("making-delete-too")}
_TAKING_BACK = (Intent.UNDO, Intent.CORRECT)


@handles(Intent.MAKE_RULES, when=unshared)
def _make_rules(session: Session, _: Command) -> None:
    def begin(source: str, rule_set: RuleSet) -> None:
        named = Phrase("rules-named", name=rule_set_name(rule_set.name))
        _Editor(session, source, rule_set).ask(named, first=True)

    rule_choice.find(session, session.settings.rule_set, begin)


class _Editor:
    def __init__(self, session: Session, source: str, rule_set: RuleSet) -> None:
        self._session, self._before, self._original = session, session.settings, rule_set
        self._rules = rule_set.model_copy(update={"tokens": session.settings.tokens})
        self._source = "" if rule_set.is_built_in else source
        self._earlier: list[RuleSet] = []
        self._changed = False
        self._choices = Choices(session, lambda: self._rules, self._change, self.ask)

    def ask(self, news: Argument = "", first: bool = False) -> None:
        session, choices = self._session, self._choices
        actions: dict[str, Action | None] = {
            "card": choices.card,
            "hand": choices.hand,
            "tokens": choices.tokens,
            "milestones": choices.milestones,
            "name": partial(ask_to_spell, session, "rules", self._name, self.ask, self.ask),
            "other": partial(session.run, Command(Intent.RULE_SET)),
            "undo": self._undo if self._earlier else None,
            "open": partial(session.run, Command(Intent.OPEN_RULES))
            if session.can(Command(Intent.OPEN_RULES))
            else None,
            "write": partial(session.run, Command(Intent.WRITE_RULES)),
            "delete": self._ask_to_delete if self._source else None,
            "done": self._finish,
        }
        offers = tuple(
            Offer(Phrase("making-item", item=item), action, also=_OTHER_WORDS.get(item))
            for item, action in actions.items()
            if action
        )
        text = Phrase("making-ask", first=first, words=session.manner is Manner.WORDS)
        phrases = session.language.rule_sentences if session.listening else ()
        question = Question(text, offers, self._read, Phrase("making-title"), phrases)
        question.on_cancel, question.on_back = self._cancel, self._finish
        question.understands = self._understands
        session.withdraw_question()
        if news:
            session.say(news)
        session.ask(question)

    def _understands(self, text: str) -> bool:
        with suppress(LookupError):
            with suppress(ValueError):
                self._session.language.rule_reader.changes(text, self._rules)
            return True
        return bool(self._name_in(text))

    def _name_in(self, text: str) -> str:
        quoted = quoted_in(text, self._session.render(Phrase("making-call-it")))
        return quoted.words.strip(',.!\u0964"\u201c\u201d') if quoted else ""

    def _read(self, command: Command, text: str) -> bool:
        session, reader, menu = (
            self._session,
            self._session.language.rule_reader,
            self._session.menu,
        )
        if menu and menu.offer_for(command, text, session.language):
            return False
        if name := self._name_in(text):
            self._name(name)
        elif reader.is_about_milestones(text) and not session.language.is_a_question(text):
            self._choices.milestones()
        elif self._took_rule(text):
            return True
        elif kind := reader.card(text):
            self._choices.effect(kind)
        elif command.intent in _TAKING_BACK and self._earlier:
            self._undo()
        elif command.intent in (Intent.NO, Intent.THANKS):
            session.answer(self._finish)
        elif (named := command.of(Setup)).rule_set and not named.explicit:
            rule_choice.find(session, named.rule_set, self._adopt)
        elif command.intent is Intent.UNKNOWN or command.intent.has(Trait.NOT_WHILE_PAUSED):
            session.remark(Phrase("making-not-understood"))  # Nor may it play a card behind.
        else:
            if command.intent is Intent.RULE_SET:
                session.close_question()
            return False
        return True

    def _adopt(self, source: str, rule_set: RuleSet) -> None:
        self._session.close_question()
        rule_choice.adopt(self._session, source, rule_set)

    def _took_rule(self, text: str) -> bool:
        if self._session.language.is_a_question(text):
            return False
        try:
            self._change(self._session.language.rule_reader.changes(text, self._rules))
        except LookupError:
            return False
        except ValueError as error:
            self.ask(_why_not(error))
        return True

    def _change(self, changes: dict[str, Any]) -> None:
        try:
            changed = self._rules.changed(**changes | {"name": self._own_name})
        except ValueError as error:
            self.ask(_why_not(error))
            return
        if changed == self._rules.model_copy(update={"name": changed.name}):
            self.ask(Phrase("making-already"))
        elif is_too_slow(changed):
            self.ask(Phrase("making-slow"))
        else:
            self._keep(changed, [*self._earlier, self._rules])

    @property
    def _own_name(self) -> str:
        return self._rules.name if self._source else _UNNAMED

    def _undo(self) -> None:
        self._keep(self._earlier[-1], self._earlier[:-1])

    def _name(self, name: str) -> None:
        if 0 < len(name := plain(name)) <= MAX_NAME_LENGTH:
            self._keep(self._rules, self._earlier, name[:1].upper() + name[1:])
        else:
            self.ask(Phrase("making-long-name", most=MAX_NAME_LENGTH))

    def _keep(self, rule_set: RuleSet, earlier: list[RuleSet], name: str = "") -> None:
        def kept(answer: RulesRead) -> None:
            if not (now := answer.rule_set):
                self.ask(answer.fault or "")
                return
            before, self._rules, self._source = self._rules, now, now.name
            self._earlier, self._changed = earlier, True
            rule_choice.remember(self._session, now.name, now)
            tokens = [Phrase("making-tokens", tokens=now.tokens)] * (now.tokens != before.tokens)
            called = [Phrase("making-called", name=now.name)] * bool(name)
            self.ask((*differences(now, before), *_turns_lost(now, before), *tokens, *called))

        self._session.rule_files.ask(KeepRules(rule_set, self._source, name), kept)

    def _cancel(self) -> None:
        renamed = self._changed and self._rules.name != self._original.name
        if self._earlier or renamed:
            question = yes_or_no(Phrase("making-keep"), self._finish, self._drop_changes)
            question.on_cancel = self.ask
            self._session.ask(question)
        else:
            self._finish()

    def _drop_changes(self) -> None:
        session, before, original = self._session, self._before, self._original

        def dropped(answer: RulesRead) -> None:
            if answer.fault:
                self.ask(answer.fault)
                return
            source = answer.rule_set.name if answer.rule_set else before.rule_set
            session.memory.change_settings(rule_set=source, tokens=before.tokens)
            session.cancelled()

        if original.is_built_in:
            session.rule_files.ask(DropRules(self._source), dropped)
        else:
            name = original.name * (original.name != self._rules.name)
            session.rule_files.ask(KeepRules(original, self._source, name), dropped)

    def _ask_to_delete(self) -> None:
        session = self._session

        def deleted(answer: RulesRead) -> None:
            if answer.fault:
                self.ask(answer.fault)
            else:
                session.say(Phrase("saves-deleted"))
                rule_choice.adopt(session, BAAZI.name, BAAZI)

        text = Phrase("making-delete", name=rule_set_name(self._rules.name))
        delete = partial(session.rule_files.ask, DropRules(self._source), deleted)
        session.ask(confirmation(text, delete, self.ask))

    def _finish(self) -> None:
        session = self._session
        if self._changed:
            rule_choice.adopt(session, self._source, self._rules)
        else:
            session.carry_on()


def _turns_lost(now: RuleSet, before: RuleSet) -> list[Phrase]:
    """Saying "the jack is ten" also ends its skip, which would otherwise go unnoticed."""
    return [
        Phrase("making-no-longer", card=kind_name(kind), turn=turn)
        for kind, rule in now.kinds.items()
        for turn in ("skips", "reverses", "chooses")
        if getattr(before.rule(kind), turn) and not getattr(rule, turn)
    ]


def _why_not(error: ValueError) -> Argument:
    field: object = ""
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        field, error = (*first["loc"], "")[0], first.get("ctx", {}).get("error", error)
    match error:
        case EndlessRules():
            return Phrase("making-slow")
        case BadChoice():
            return Phrase("rulesfile-choice")
        case SkipsAndChooses():
            return Phrase("rulesfile-skips-and-chooses")
    if field == "tokens":
        return Phrase("setup-bad-tokens", most=MAX_TOKENS)
    return Phrase("rulesfile-hand") if field == "hand" else Phrase("making-too-large")
