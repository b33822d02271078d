"""Making rules by talking or tapping. Each change is kept at once, and then read back."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from voicegame.dialogue.help.rule_wording import differences
from voicegame.dialogue.inputs import Manner
from voicegame.dialogue.menus import Offer
from voicegame.dialogue.play.wording import rule_set_name
from voicegame.dialogue.question import CONFIRM_SECONDS, Question, yes_or_no
from voicegame.dialogue.quoted_words import quoted_in
from voicegame.dialogue.registry import handles, unshared
from voicegame.dialogue.scenes.rule_making.choices import Choices
from voicegame.dialogue.scenes.rule_making.deleting import ask_to_delete
from voicegame.dialogue.scenes.rule_making.draft import Draft
from voicegame.dialogue.scenes.rule_making.wording import what_changed, why_not
from voicegame.dialogue.session import Session
from voicegame.dialogue.settings import rule_choice
from voicegame.dialogue.settings.spelling import ask_to_spell
from voicegame.dialogue.timers import Action
from voicegame.language.command import Command
from voicegame.language.details import Setup
from voicegame.language.intents import Intent, Trait
from voicegame.language.reading.rule_reader import Changes, RuleReader
from voicegame_engine.pace import is_too_slow
from voicegame_models.phrase import Argument, Phrase
from voicegame_models.rule_set import MAX_NAME_LENGTH, RuleSet
from voicegame_models.text import plain

_UNNAMED = "family"
_OTHER_WORDS = {
    "undo": Phrase("making-undo-too"),
    "read": Phrase("making-read-too"),
    "drop": Phrase("making-drop-too"),
    "copy": Phrase("making-copy-too"),
    "delete": Phrase("making-delete-too"),
    "done": Phrase("making-done-too"),
}
_DONE = Offer(Phrase("making-item", item="done"), lambda: None, also=_OTHER_WORDS["done"])
_ANSWERS = (Intent.YES, Intent.NO, Intent.BACK, Intent.REPEAT)
_TAKING_BACK = (Intent.UNDO, Intent.CORRECT)


@handles(Intent.MAKE_RULES, when=unshared)
def _make_rules(session: Session, _: Command) -> None:
    def begin(source: str, rule_set: RuleSet) -> None:
        named = Phrase("rules-named", name=rule_set_name(rule_set.name))
        _Editor(session, source, rule_set).ask(named, first=True)

    rule_choice.find(session, session.settings.rule_set, begin)


class _Editor:
    def __init__(self, session: Session, source: str, rule_set: RuleSet) -> None:
        self._session = session
        self._draft = Draft(session, source, rule_set, self.ask)
        self._last_said = ""  # The sentence that made the latest change, which may be corrected.
        self._choices = Choices(
            session,
            lambda: self._draft.rules,
            self._change,
            self.ask,
            self._read,
            self._understands,
        )

    @property
    def _reader(self) -> RuleReader:
        return self._session.language.rule_reader

    def ask(self, news: Argument = "", first: bool = False) -> None:
        session, choices, draft = self._session, self._choices, self._draft
        actions: dict[str, Action | None] = {
            "card": choices.card,
            "hand": choices.hand,
            "tokens": choices.tokens,
            "milestones": choices.milestones,
            "name": partial(ask_to_spell, session, "rules", self._name, self.ask, self.ask),
            "other": partial(self._choose_other, Command(Intent.RULE_SET)),
            "undo": self._undo if draft.earlier else None,
            "read": self._read_changes if draft.source else None,
            "drop": self._cancel if draft.is_touched else None,
            "copy": self._copy if draft.source else None,
            "open": partial(session.run, Command(Intent.OPEN_RULES))
            if session.can(Command(Intent.OPEN_RULES))
            else None,
            "write": partial(session.run, Command(Intent.WRITE_RULES)),
            "delete": self._ask_to_delete if draft.source else None,
            "done": self._finish,
        }
        values = {"hand": draft.rules.hand, "tokens": draft.rules.tokens}
        offers = tuple(
            Offer(
                Phrase("making-item", item=item),
                action,
                also=_OTHER_WORDS.get(item),
                value=values.get(item, ""),
            )
            for item, action in actions.items()
            if action
        )
        by_words = session.manner is Manner.WORDS
        text = Phrase("making-ask", first=first, words=by_words)
        phrases = session.language.rule_sentences if session.listening else ()
        question = Question(text, offers, self._read, Phrase("making-title"), phrases)
        question.on_cancel, question.on_back = self._cancel, self._finish
        question.understands, question.help = self._understands, Phrase("making-help")
        session.withdraw_question()
        if news:
            session.say(news)
        session.ask(question)

    def _understands(self, text: str) -> bool:
        with suppress(LookupError):
            with suppress(ValueError):
                self._reader.changes(text, self._draft.rules)
            return True
        return bool(self._name_in(text))

    def _name_in(self, text: str) -> str:
        render = self._session.render
        if not (quoted := quoted_in(text, render(Phrase("making-call-it")))):
            return ""
        bare = quoted_in(quoted.words, render(Phrase("making-name-only"))) or quoted
        return bare.words.strip(',.!\u0964"\u201c\u201d')

    def _read(self, command: Command, text: str) -> bool:
        """Also given what is said at any of the lists."""
        session, reader, menu = self._session, self._reader, self._session.menu
        if menu and menu.offer_for(command, text, session.language):
            return False
        is_a_question = session.language.is_a_question(text)
        if name := self._name_in(text):
            self._name(name)
        elif not is_a_question and (self._corrected(command, text) or self._took_rule(text)):
            return True
        elif not is_a_question and reader.is_about_milestones(text):
            self._choices.milestones()
        elif kind := reader.card(text):
            self._choices.effect(kind)
        elif command.intent in _TAKING_BACK and not command.move:
            self._undo()
        elif command == Command(Intent.DELETE_RULES):
            self._ask_to_delete()
        elif _DONE.is_named(text, session.language):
            session.answer(self._finish)
        elif command.intent in (Intent.NO, Intent.THANKS):
            at_the_top = session.question and session.question.on_back == self._finish
            session.answer(self._finish if at_the_top else self.ask)
        elif (named := command.of(Setup)).rule_set and not named.explicit:
            rule_choice.find(session, named.rule_set, self._adopt)
        elif command.intent is Intent.MAKE_RULES:
            self.ask(first=True)
        elif command.intent is Intent.RULE_SET:
            self._choose_other(command)
        elif self._is_stray(command):
            session.remark(Phrase("making-not-understood"))
        else:
            return False
        return True

    def _is_stray(self, command: Command) -> bool:
        """A rule that was not understood must neither play a card behind, nor deal a game."""
        intent, setup = command.intent, command.of(Setup)
        sets_up = intent is Intent.NEW_GAME and setup != Setup() and not setup.explicit
        return (
            sets_up
            or intent in (Intent.UNKNOWN, Intent.NEGATED)
            or intent.has(Trait.NOT_WHILE_PAUSED)
        )

    def _choose_other(self, command: Command) -> None:
        rule_choice.choose(self._session, command, self._adopt, self.ask)

    def _adopt(self, source: str, rule_set: RuleSet) -> None:
        self._session.close_question()
        rule_choice.adopt(self._session, source, rule_set)

    def _corrected(self, command: Command, text: str) -> bool:
        """As by "no, plus 20" or "no, the eights"."""
        objects = command.intent in (Intent.CORRECT, Intent.NEGATED) or self._reader.objects(text)
        if not (self._last_said and objects):
            return False
        read = partial(self._reader.corrected, self._last_said, text, self._draft.earlier[-1])
        return self._try(read, self._last_said, correcting=True)

    def _took_rule(self, text: str) -> bool:
        draft = self._draft
        return self._try(partial(self._reader.changes, text, draft.rules, draft.usual), text)

    def _try(self, read: Callable[[], Changes], said: str, correcting: bool = False) -> bool:
        try:
            self._change(read(), said, correcting)
        except LookupError:
            return False
        except ValueError as error:
            self.ask(why_not(error))
        return True

    def _change(self, changes: Changes, said: str = "", correcting: bool = False) -> None:
        draft, before = self._draft, self._draft.rules
        name = before.name if draft.source else _UNNAMED
        try:
            changed = (draft.earlier[-1] if correcting else before).changed(**changes, name=name)
        except ValueError as error:
            self.ask(why_not(error))
            return
        if changed == before.model_copy(update={"name": name}):
            self.ask(Phrase("making-already"))
        elif is_too_slow(changed):
            self.ask(Phrase("making-slow"))
        else:
            draft.change(changed, partial(self._read_back, before, said), correcting)

    def _read_back(self, before: RuleSet, said: str = "", opening: Argument = "") -> None:
        self._last_said = said
        self.ask((opening, *what_changed(self._draft.rules, before)))

    def _undo(self) -> None:
        draft = self._draft
        if draft.earlier:
            draft.undo(partial(self._read_back, draft.rules, "", Phrase("making-undone")))
        else:
            self.ask(Phrase("making-nothing-to-undo"))

    def _read_changes(self) -> None:
        now, usual = self._draft.rules, self._draft.usual
        self.ask((*differences(now, usual), Phrase("making-tokens", tokens=now.tokens)))

    def _name(self, name: str) -> None:
        """A new name for last week's rules may well mean a second set."""
        draft, name = self._draft, plain(name)
        name = name[:1].upper() + name[1:]
        rename = partial(draft.rename, name, self._say_name)
        if not 0 < len(name) <= MAX_NAME_LENGTH:
            self.ask(Phrase("making-long-name", most=MAX_NAME_LENGTH))
        elif draft.is_new or draft.rules.name != draft.original.name or name == draft.rules.name:
            rename()
        else:
            text = Phrase("making-keep-old", name=rule_set_name(draft.original.name))
            self._ask_first(text, partial(draft.branch, name, self._say_name), rename)

    def _ask_first(self, text: Phrase, yes: Action, no: Action) -> None:
        def insist(command: Command, words: str) -> bool:
            """A rule that is said here would be answered as a question, and seem to be kept."""
            passes = not words or command.intent in _ANSWERS or command.intent.has(Trait.ESCAPES)
            if not passes:
                self._session.remark(Phrase("common-question-help", question=text, yes_no=True))
            return not passes

        question = yes_or_no(text, yes, no)
        question.read, question.on_cancel = insist, self.ask
        # One answer to each loses rules, so a television must not give it later.
        question.lapse_seconds, question.on_lapse = CONFIRM_SECONDS, self.ask
        self._session.ask(question)

    def _copy(self) -> None:
        self._draft.branch("", partial(self.ask, Phrase("making-copied")))

    def _say_name(self) -> None:
        self.ask(Phrase("making-called", name=self._draft.rules.name))

    def _cancel(self) -> None:
        session, draft = self._session, self._draft
        if not draft.is_touched:
            self._finish()
            return
        dropped = partial(session.remark, Phrase("making-dropped"))
        self._ask_first(Phrase("making-drop"), partial(draft.drop, dropped), self.ask)

    def _ask_to_delete(self) -> None:
        draft = self._draft
        rules = draft.rules if draft.source else draft.original
        ask_to_delete(self._session, self.ask, draft.source, rules)

    def _finish(self) -> None:
        session, draft = self._session, self._draft
        if draft.is_idle_copy:
            draft.drop(session.carry_on)
        elif draft.is_touched:
            rule_choice.adopt(session, draft.source, draft.rules)
        else:
            session.carry_on()
