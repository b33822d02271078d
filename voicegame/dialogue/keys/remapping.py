"""Listing the keys, naming each as it is pressed, and giving an action another."""

from functools import partial

from voicegame.dialogue.keys.keymap import (
    FIXED_KEYS,
    action_for,
    action_name,
    bindings,
    command_for,
    fixed_meaning,
    spoken_key,
)
from voicegame.dialogue.menus import Offer
from voicegame.dialogue.question import Question
from voicegame.dialogue.registry import handles
from voicegame.dialogue.session import Session
from voicegame.language.command import Command
from voicegame.language.details import KeyBinding
from voicegame.language.intents import Intent
from voicegame_models.keys import KeyAction, key_name
from voicegame_models.phrase import Phrase


@handles(Intent.KEYS)
def _list_keys(session: Session, _: Command) -> None:
    settings, taken = session.settings, session.surroundings.taken_keys
    session.say(tuple(_means(key, fixed_meaning(key)) for key in FIXED_KEYS))
    usable = {
        action: tuple(
            spoken_key(key)
            for key in bound
            if key not in taken and (len(key) > 1 or settings.quick_keys)
        )
        for action, bound in bindings(settings).items()
    }
    session.say(
        tuple(
            Phrase("keys-of-action", action=action_name(action), keys=keys)
            for action, keys in usable.items()
            if keys
        )
    )


@handles(Intent.KEY_HELP)
def _key_help(session: Session, _: Command) -> None:
    session.catch_keys(partial(_name_key, session))
    session.say(Phrase("keys-help-on"))


@handles(Intent.BIND)
def _remap(session: Session, command: Command) -> None:
    wanted = command.of(KeyBinding)
    if wanted.action in tuple(KeyAction):
        _bind(session, KeyAction(wanted.action), wanted.key)
    elif command.details:
        session.remark(Phrase("keys-how-to-bind", actions=tuple(map(action_name, KeyAction))))
    else:
        options = tuple(
            Offer(
                Phrase("common-label", words=action_name(action)),
                partial(_await_key, session, action),
                tuple(filter(None, [command_for(action)])),
            )
            for action in KeyAction
        )
        asked = Phrase("keys-which-action")
        session.ask(Question(asked, options, title=Phrase("settings-item", item="bind")))


def _means(key: str, meaning: Phrase) -> Phrase:
    return Phrase("keys-means", key=spoken_key(key), meaning=meaning)


def _name_key(session: Session, key: str) -> None:
    action = action_for(key, session.settings)
    if key == "escape" or action is KeyAction.KEY_HELP:
        session.catch_keys(None)
        session.speech.aside(Phrase("keys-help-off"))
    elif len(key) == 1 and not session.settings.quick_keys:
        session.speech.aside(_means(key, Phrase("keys-types")))
    elif key in FIXED_KEYS:
        session.speech.aside(_means(key, fixed_meaning(key)))
    else:
        session.speech.aside(_means(key, action_name(action) if action else Phrase("keys-nothing")))


def _await_key(session: Session, action: KeyAction) -> None:
    def give_up(command: Command, _: str) -> bool:
        if command.intent not in (Intent.CANCEL, Intent.BACK):
            session.close_question()
        return False

    def take(key: str) -> None:
        session.close_question()
        _bind(session, action, key)

    session.ask(Question(Phrase("keys-press-new", action=action_name(action)), read=give_up))
    session.catch_keys(take)


def _bind(session: Session, action: KeyAction, written: str) -> None:
    session.catch_keys(None)
    try:
        key = key_name(written)
    except ValueError:
        cancelled = written == "escape"
        session.remark(Phrase("settings-not-changed") if cancelled else Phrase("keys-unusable"))
        return
    if key in session.surroundings.taken_keys:
        session.remark(Phrase("keys-kept-by-browser", key=spoken_key(key)))
        return
    before = action_for(key, session.settings)
    others = {other: held for other, held in session.settings.keys.items() if held != key}
    session.memory.change_settings(keys=others | {action: key})
    bound = Phrase(
        "keys-bound", key=spoken_key(key), action=action_name(action), quick=len(key) == 1
    )
    taken = before and before is not action and Phrase("keys-taken", action=action_name(before))
    session.say((bound, taken or ""))
