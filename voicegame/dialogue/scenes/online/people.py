"""Finds whom a command is about."""

from collections.abc import Callable, Sequence
from functools import partial

from voicegame.dialogue.menus import Menu, also_by_name, numbered
from voicegame.dialogue.question import choice_from, confirmation
from voicegame.dialogue.session import Session
from voicegame.dialogue.timers import Action
from voicegame_models.phrase import Phrase
from voicegame_models.text import name_key

CHOOSING_SECONDS = 30.0


def with_person(
    session: Session,
    wanted: str,
    names: Sequence[str],
    whom: Phrase,
    act: Callable[[str], None],
    check: Callable[[str], Phrase] | None = None,
) -> None:
    """Offers the names by number, since a recognizer cannot be expected to know one.

    `check` is asked first, unless the name was typed in a command that is not in doubt.
    """

    def picked(name: str) -> None:
        if check:
            session.ask(confirmation(check(name), partial(act, name), session.cancelled))
        else:
            act(name)

    if name := named(wanted, names):
        command = session.given.command
        if check and (session.spoken or (command and command.loose)):
            if_sure(session, check(name), partial(act, name))
        else:
            act(name)
    elif not names:
        session.remark(Phrase("table-nobody"))
    else:
        options = also_by_name(numbered([(name, partial(picked, name)) for name in names]), names)
        question = choice_from(Menu(whom, options))
        question.lapse_seconds = CHOOSING_SECONDS
        question.on_lapse = partial(session.remark, Phrase("common-cancelled"))
        session.ask(question)


def named(wanted: str, names: Sequence[str]) -> str | None:
    return next((name for name in names if name_key(name) == name_key(wanted)), None)


def if_sure(session: Session, question: Phrase, action: Action) -> None:
    if session.just_confirmed:
        action()
    else:
        session.ask(confirmation(question, action, session.cancelled))
