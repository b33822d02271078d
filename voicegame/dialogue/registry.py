"""Finds the one handler of a command.

Most commands have a single handler. A few, such as "pause", mean something of their own in some
kind of scene, and there the handler registered for the nearest kind is the one.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeVar

from voicegame.dialogue.menus import Menu
from voicegame.dialogue.question import confirmation
from voicegame.dialogue.scene import Scene
from voicegame.dialogue.session import Session
from voicegame.language.command import Command
from voicegame.language.intents import Intent, Topic, Trait
from voicegame_models.phrase import Argument, Phrase

_Handler = TypeVar("_Handler", bound=Callable[[Any, Command], None])
_Condition = Callable[[Any, Command], object]


@dataclass(frozen=True)
class _Entry:
    handler: Callable[[Any, Command], None]
    when: _Condition | None


_HANDLERS: dict[tuple[Intent, type | None], _Entry] = {}


def handles(
    *intents: Intent, at: type[Scene] | None = None, when: _Condition | None = None
) -> Callable[[_Handler], _Handler]:
    """The handler and `when` are given the scene, or without `at` the session, and the command."""

    def register(handler: _Handler) -> _Handler:
        for intent in intents:
            if (intent, at) in _HANDLERS:
                raise ValueError(f"{intent} has two handlers at {at}")
            _HANDLERS[intent, at] = _Entry(handler, when)
        return handler

    return register


def unshared(session: Session, _: Command) -> bool:
    """A `when` for what must not begin while other people are here."""
    return not session.scene.shared


def handled_intents() -> set[Intent]:
    return {intent for intent, _ in _HANDLERS}


def dispatch(session: Session, command: Command) -> None:
    scene = session.scene
    asks_itself = command.move or command.intent.has(Trait.HOST_ONLY)  # By card, or by name.
    asks_itself = asks_itself or command.intent in (Intent.CHAT, Intent.YES)  # By reading it back.
    doubted = command.loose and command.intent.has(Trait.IRREVERSIBLE) and not asks_itself
    if not session.can(command):
        session.refuse(Phrase("common-not-here"))
    elif scene.paused and command.intent.has(Trait.NOT_WHILE_PAUSED):
        session.remark(Phrase("game-is-paused"))
    elif doubted and _handler_for(session, command):
        question = Phrase("common-did-you-mean", intent=command.intent.key)
        session.confirm(question, partial(dispatch, session, replace(command, loose=False)))
    elif meant := _worth_suggesting(session, command):
        _suggest(session, meant, command.perhaps)
    else:
        if handler := _handler_for(session, command):
            handler()
        else:
            session.remark(_why_not(session, command))
        if session.scene is scene:
            scene.obeyed(command)


def _worth_suggesting(session: Session, command: Command) -> Command | None:
    """What was nearly understood, or would take the player out of a game on a loose match."""
    intent = command.intent
    leaves = intent.topic is Topic.MENU or intent is Intent.TUTORIAL
    going_on = session.scene.unfinished if intent is Intent.TUTORIAL else session.scene.under_way
    leaves = leaves and going_on and not intent.has(Trait.HARMLESS)
    if not command.perhaps or session.question or not (leaves or intent is Intent.UNKNOWN):
        return None
    if _handler_for(session, command) and not leaves:
        return None
    meant = session.language.parse(command.perhaps)
    return meant if session.can(meant) and _handler_for(session, meant) else None


def _suggest(session: Session, meant: Command, words: str) -> None:
    """Any other words close the question, so that a later "yes" cannot answer it."""

    def close_unless_answered(command: Command, text: str) -> bool:
        if not Menu("", question.offers).offer_for(command, text, session.language):
            session.close_question()
        return False

    obey = partial(dispatch, session, meant)
    question = confirmation(Phrase("common-perhaps", words=words), obey, session.carry_on)
    question.read = close_unless_answered
    session.ask(question)


def _handler_for(session: Session, command: Command) -> Callable[[], None] | None:
    scene, behind = session.scene, session.behind
    nearest_first: list[tuple[object, type | None]] = [(scene, k) for k in type(scene).__mro__]
    nearest_first += [(session, None), *((behind, kind) for kind in type(behind).__mro__)]
    for subject, kind in nearest_first:
        entry = _HANDLERS.get((command.intent, kind))
        if entry and (entry.when is None or entry.when(subject, command)):
            return partial(entry.handler, subject, command)
    return None


def _why_not(session: Session, command: Command) -> Argument:
    """For a command that has no meaning here."""
    intent, scene = command.intent, session.scene
    if session.question:
        return Phrase("hearing-pardon") if intent is Intent.UNKNOWN else "", session.question.text
    if intent is Intent.UNFINISHED:
        return Phrase("common-which-card") if scene.view else Phrase("common-say-help")
    if intent in (Intent.YES, Intent.NO, Intent.CANCEL):
        return Phrase("common-no-question")
    if intent.topic is None:
        return Phrase("common-not-understood")
    here = scene.topics | {Topic.ALWAYS, Topic.SETTINGS}
    return Phrase("common-elsewhere", topic="here" if intent.topic in here else intent.topic.value)
