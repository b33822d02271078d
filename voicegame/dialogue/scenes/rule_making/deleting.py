"""Deleting a family's rules."""

from functools import partial

from voicegame.dialogue.effects import DropRules
from voicegame.dialogue.inputs import RulesRead
from voicegame.dialogue.play.wording import rule_set_name
from voicegame.dialogue.question import confirmation
from voicegame.dialogue.registry import handles, unshared
from voicegame.dialogue.session import Session
from voicegame.dialogue.settings import rule_choice
from voicegame.dialogue.timers import Action
from voicegame.language.command import Command
from voicegame.language.details import RuleSetName
from voicegame.language.intents import Intent
from voicegame_models.phrase import Phrase
from voicegame_models.rule_set import BAAZI, RuleSet


@handles(Intent.DELETE_RULES, when=unshared)
def _delete(session: Session, command: Command) -> None:
    ask = partial(ask_to_delete, session, session.carry_on)
    if command.loose or command.of(RuleSetName).rule_set:  # A guess may have missed the name.
        rule_choice.choose(session, command, ask)
    else:
        rule_choice.find(session, session.settings.rule_set, ask)


def ask_to_delete(session: Session, otherwise: Action, source: str, rule_set: RuleSet) -> None:
    def deleted(answer: RulesRead) -> None:
        if answer.fault:
            session.remark(answer.fault)
        else:
            session.say(Phrase("making-deleted"))
            rule_choice.if_missing(session, partial(rule_choice.adopt, session, BAAZI.name, BAAZI))

    name = rule_set_name(rule_set.name)
    if rule_set.is_built_in:
        session.remark(Phrase("making-built-in", name=name))
    else:
        delete = partial(session.rule_files.ask, DropRules(source), deleted)
        session.ask(confirmation(Phrase("making-delete", name=name), delete, otherwise))
