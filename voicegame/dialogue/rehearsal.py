"""What the game would do on hearing something, from a set position."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from voicegame.dialogue.command import Intent
from voicegame.dialogue.context import Certainty, Context, Topic
from voicegame.dialogue.decision import judge
from voicegame.dialogue.parser import parse
from voicegame.dialogue.resolve import resolve
from voicegame_models.cards import Card
from voicegame_models.hearing import Hearing

Action = Literal["play", "ask", "command", "ignore"]
_PRIORITY: tuple[Action, ...] = ("play", "ask", "command", "ignore")


class Reaction(NamedTuple):
    heard: str
    action: Action
    card: Card | None = None


def context_for(hand: tuple[Card, ...], total: int) -> Context:
    return Context(frozenset({Topic.ALWAYS, Topic.SETTINGS, Topic.GAME}), hand, total)


def react(hearings: Iterable[Hearing], hand: tuple[Card, ...], total: int) -> Reaction:
    """The first play, else the first question about a card, else the first command."""
    reactions = []
    for hearing in hearings:
        verdict = judge(hearing, context_for(hand, total))
        command = parse(verdict.text)
        sure = verdict.certainty is Certainty.SURE
        moves = command.move and resolve(command.move, hand, total)
        if not sure and verdict.certainty is not Certainty.UNSURE:
            reactions.append(Reaction(verdict.text, "ignore"))
        elif command.intent is Intent.MOVE and isinstance(moves, list):
            action: Action = "play" if sure and len(moves) == 1 else "ask"
            reactions.append(Reaction(verdict.text, action, moves[0].card))
        else:
            reactions.append(Reaction(verdict.text, "command" if sure else "ignore"))
    return min(reactions, key=lambda r: _PRIORITY.index(r.action), default=Reaction("", "ignore"))
