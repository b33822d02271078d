"""Choosing a rule set, and remembering it. A source is a set's name, or a file's name or path."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from voicegame.dialogue.effects import (
    AskForFile,
    FilePurpose,
    HandOver,
    ReadRules,
    TakeRules,
    WriteRules,
)
from voicegame.dialogue.inputs import FileGiven, RulesRead, RulesText
from voicegame.dialogue.menus import Offer
from voicegame.dialogue.play.wording import rule_set_name
from voicegame.dialogue.question import Question
from voicegame.dialogue.registry import handles
from voicegame.dialogue.session import Session
from voicegame.dialogue.timers import Action
from voicegame.language.command import Command
from voicegame.language.details import RuleSetName, Setup
from voicegame.language.intents import Intent
from voicegame_models.game import Rules
from voicegame_models.phrase import Argument, Phrase
from voicegame_models.rule_set import BUILT_IN_NAMES, RuleSet, built_in
from voicegame_models.text import plain

Chosen = Callable[[str, RuleSet], None]  # Is given the source, and the rules found there.


def find(session: Session, source: str, then: Chosen, cancel: Action | None = None) -> None:
    """Rules that cannot be had are explained, and others are offered."""

    def take(answer: RulesRead) -> None:
        if answer.rule_set:
            then(source, answer.rule_set)
        else:
            guessed = session.given.command and session.given.command.loose  # It was no name.
            unknown = answer.fault and answer.fault.id == "rulesfile-no-such-rules"
            fault = "" if guessed and unknown else answer.fault or ""
            _ask(session, then, cancel, answer.names, fault)

    if source.casefold() in BUILT_IN_NAMES:
        then(source.casefold(), built_in(source.casefold()))
    else:
        session.rule_files.ask(ReadRules(source), take)


def if_missing(session: Session, action: Action) -> None:
    """If the player's usual rules can no longer be had."""
    request = ReadRules(session.settings.rule_set)
    session.rule_files.ask(request, lambda answer: None if answer.rule_set else action())


def choose(session: Session, command: Command, then: Chosen, cancel: Action | None = None) -> None:
    """The rules that a RULE_SET command names. If it names none, the player is asked."""
    if source := command.of(RuleSetName).rule_set:
        find(session, source, then, cancel)
    else:
        session.rule_files.ask(
            ReadRules(""), lambda answer: _ask(session, then, cancel, answer.names)
        )


def with_rules(session: Session, then: Callable[[Rules], None], source: str = "") -> None:
    """The rules for a new game: the player's usual ones, or these, which become the usual."""

    def go_on(found: str, rule_set: RuleSet) -> None:
        if source or found.casefold() != session.settings.rule_set.casefold():
            remember(session, found, rule_set)
        rules = Rules(tokens=session.settings.tokens, rule_set=rule_set)
        then(rules.with_house_rule(True) if session.settings.rising_only else rules)

    find(session, source or session.settings.rule_set, go_on)


def remember(session: Session, source: str, rule_set: RuleSet) -> None:
    """The tokens follow the set, unless it is the built-in one that is already in use."""
    if source == session.settings.rule_set and rule_set.is_built_in:
        return
    session.memory.change_settings(tokens=rule_set.tokens)
    with suppress(ValueError):  # A path too long for a setting serves for this game alone.
        session.memory.change_settings(rule_set=source)


def rules_in_play(session: Session, then: Callable[[Rules], None]) -> None:
    scene = session.scene
    if scene.view and (scene.view.winner is None or not scene.company):
        then(scene.view.rules)
    elif scene.company:
        then(scene.company.lobby.options.rules)
    else:
        with_rules(session, then)


def _ask(
    session: Session,
    then: Chosen,
    cancel: Action | None,
    families: tuple[str, ...],
    fault: Argument = "",
) -> None:
    def option(number: int, source: str, name: Argument) -> Offer:
        # A recognizer may not know a family's name, so each set has a number too.
        label = Phrase("common-label", words=name)
        return Offer(label, partial(find, session, source, then, cancel), number=number)

    def read(command: Command, _: str) -> bool:
        named = command.of(Setup).rule_set
        if command.intent is Intent.RULE_SET:
            named = command.of(RuleSetName).rule_set
        if named:
            session.answer(partial(find, session, named, then, cancel))
        return bool(named)

    sources = (*BUILT_IN_NAMES, *families)
    names = tuple(map(rule_set_name, sources))
    options = tuple(
        option(n, *named) for n, named in enumerate(zip(sources, names, strict=True), 1)
    )
    text: Argument = Phrase("setup-which-rules", names=names)
    if families:
        listed = (Phrase("common-numbered", number=n, label=x) for n, x in enumerate(names, 1))
        sentences = (Phrase("common-sentence", words=each) for each in listed)
        text = Phrase("setup-which-rules-listed"), *sentences
    if fault:
        session.remark(fault)
    session.ask(Question(text, options, read, on_cancel=cancel))


def adopt(session: Session, source: str, rule_set: RuleSet) -> None:
    remember(session, source, rule_set)
    name, tokens = rule_set_name(rule_set.name), session.settings.tokens
    playing = session.scene.unfinished
    session.say(Phrase("setup-rules-chosen", name=name, tokens=tokens, playing=playing))


@handles(Intent.RULE_SET)
def _change(session: Session, command: Command) -> None:
    choose(session, command, partial(adopt, session))


@handles(Intent.WRITE_RULES)
def _write(session: Session, _: Command) -> None:
    rules_in_play(session, lambda rules: session.emit(WriteRules(rules.named_set)))


@handles(Intent.OPEN_RULES)
def _open(session: Session, _: Command) -> None:
    session.remark(Phrase("rulesfile-choose"))
    session.emit(AskForFile(FilePurpose.RULES))


def receive(session: Session, news: FileGiven | RulesText) -> None:
    def taken(answer: RulesRead) -> None:
        if answer.rule_set:
            session.drop_question()
            adopt(session, answer.rule_set.name, answer.rule_set)
        else:
            session.remark(answer.fault or "")

    if isinstance(news, RulesText):
        session.remark(Phrase("rulesfile-handed-over", file=news.name))
        session.emit(HandOver(news.name, news.text))
    elif news.content is None:
        session.remark(Phrase("rulesfile-huge", file=plain(news.name)[:100]))
    else:
        session.rule_files.ask(TakeRules(news.name, news.content), taken)
