"""The rules, the cards and the game's own terms, explained."""

from voicegame.dialogue.play.wording import rank_name
from voicegame.dialogue.registry import handles
from voicegame.dialogue.session import Session
from voicegame.language.command import Command
from voicegame.language.intents import Intent
from voicegame_models.cards import Rank
from voicegame_models.game import Rules
from voicegame_models.phrase import Phrase

TIPS = tuple(Phrase("rules-tip", number=number) for number in range(1, 7))


def describe(rules: Rules) -> list[Phrase]:
    parts = [Phrase("rules-part", number=number) for number in range(1, 5)]
    return parts + [Phrase("rules-rising-only")] * rules.rising_only


def explain(rank: Rank, rules: Rules) -> Phrase:
    amount = rules.rule_set.cards[rank].changes[0].amount
    return Phrase("rules-card", rank=rank.name.lower(), name=rank_name(rank), amount=amount)


def _in_play(session: Session) -> Rules:
    return session.scene.view.rules if session.scene.view else session.settings.rules


@handles(Intent.RULES)
def _rules(session: Session, _: Command) -> None:
    for part in describe(_in_play(session)):
        session.say(part)


@handles(Intent.EXPLAIN, when=lambda _, command: command.move and command.move.rank)
def _explain(session: Session, command: Command) -> None:
    assert command.move and command.move.rank
    session.say(explain(command.move.rank, _in_play(session)))


@handles(Intent.DEFINE)
def _define(session: Session, command: Command) -> None:
    milestones = tuple(each.total for each in _in_play(session).rule_set.milestones)
    session.say(Phrase("rules-term", term=command.which, milestones=milestones))


@handles(Intent.TIPS)
def _tips(session: Session, _: Command) -> None:
    for tip in TIPS:
        session.say(tip)
