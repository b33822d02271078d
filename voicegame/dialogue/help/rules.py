"""The rules, the cards and the game's own terms, explained for the table in play."""

from collections.abc import Callable, Iterable

from voicegame.dialogue.help.rule_wording import describe, explain, stakes, tips
from voicegame.dialogue.registry import handles
from voicegame.dialogue.session import Session
from voicegame.dialogue.settings.rule_choice import rules_in_play
from voicegame.language.command import Command
from voicegame.language.details import RuleSetName, Term
from voicegame.language.intents import Intent
from voicegame_models.card_rules import LIMIT
from voicegame_models.game import Rules
from voicegame_models.phrase import Argument, Phrase
from voicegame_models.rule_set import built_in


def _recite(session: Session, parts: Callable[[Rules], Iterable[Argument]]) -> None:
    def say(rules: Rules) -> None:
        for part in parts(rules):
            session.say(part)

    rules_in_play(session, say)


@handles(Intent.RULES)
def _rules(session: Session, command: Command) -> None:
    if name := command.of(RuleSetName).rule_set:
        _recite(session, lambda _: describe(Rules(rule_set=built_in(name))))
    else:
        _recite(session, describe)


@handles(Intent.EXPLAIN, when=lambda _, command: command.move and command.move.rank)
def _explain(session: Session, command: Command) -> None:
    assert command.move and command.move.rank
    rank = command.move.rank
    _recite(session, lambda rules: [explain(rank, rules)])


@handles(Intent.DEFINE)
def _define(session: Session, command: Command) -> None:
    word = command.of(Term).term

    def define(rules: Rules) -> list[Argument]:
        totals = tuple(each.total for each in rules.rule_set.milestones)
        rests = LIMIT in rules.rule_set.open_totals
        term = Phrase("rules-term", term=word, milestones=totals, rests=rests)
        return [term, *(stakes(rules.rule_set) if word == "milestone" else ())]

    _recite(session, define)


@handles(Intent.TIPS)
def _tips(session: Session, _: Command) -> None:
    _recite(session, lambda rules: tips(rules.rule_set))
