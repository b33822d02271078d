"""What the real dialogue does on hearing something, from a set position."""

from collections.abc import Iterable
from random import Random
from typing import Literal, NamedTuple

from voicegame.dialogue.effects import Hush, Record, Say, SetTimer
from voicegame.dialogue.hearing.context import Context
from voicegame.dialogue.inputs import Input, TimerFired
from voicegame.dialogue.manager import Dialogue
from voicegame.dialogue.memory import Remembered
from voicegame.dialogue.scenes.new_game import Deal, start_game
from voicegame_models.cards import Card
from voicegame_models.events import Played
from voicegame_models.game import Level, Rules
from voicegame_models.hearing import Hearing, VoiceEnded
from voicegame_models.sound import SpeechFinished

Action = Literal["play", "ask", "command", "ignore"]
_PRIORITY: tuple[Action, ...] = ("play", "ask", "command", "ignore")


class Reaction(NamedTuple):
    heard: str
    action: Action
    card: Card | None = None


def context_for(hand: tuple[Card, ...], total: int) -> Context:
    return _Rehearsal(hand, total).dialogue.ears.context()


def react(hearings: Iterable[Hearing], hand: tuple[Card, ...], total: int) -> Reaction:
    """The first play, else the first question about a card, else the first command."""
    rehearsal = _Rehearsal(hand, total)
    for hearing in hearings:
        rehearsal.hear(hearing)
    rehearsal.wait_until(float("inf"))
    ranked = sorted(rehearsal.reactions, key=lambda reaction: _PRIORITY.index(reaction.action))
    return ranked[0] if ranked else Reaction("", "ignore")


class _Rehearsal:
    """Speech takes no time here, and the timers run on the recording's own clock."""

    def __init__(self, hand: tuple[Card, ...], total: int) -> None:
        self.dialogue = Dialogue(Remembered(), Random(0))
        self.reactions: list[Reaction] = []
        self._timers: dict[str, float] = {}
        self._now = 0.0
        self._heard = ""
        deal = Deal((Level.EASY,), Rules(), 0, total, hand)
        for effect in self.dialogue.open(lambda session: start_game(session, deal)):
            if isinstance(effect, Say):
                self.dialogue.handle(SpeechFinished(number=effect.number))

    def hear(self, hearing: Hearing) -> None:
        self.wait_until(hearing.start)
        joins = self.dialogue.ears.awaits_rest
        self._now, self._heard = hearing.end, f"{self._heard * joins} {hearing.text}".strip()
        self.reactions.append(self._give(VoiceEnded(hearing=hearing)))

    def wait_until(self, time: float) -> None:
        while due := [(at, name) for name, at in self._timers.items() if at < time]:
            self._now, name = min(due)
            del self._timers[name]
            reaction = self._give(TimerFired(name))
            if name == "rest_of_command" and reaction.action != "ignore":
                self.reactions.append(reaction)

    def _give(self, given: Input) -> Reaction:
        session = self.dialogue.session
        question_before = session.question
        effects = self.dialogue.handle(given)
        card = session.scene.asking_about
        # Only an obeyed command silences the narrator.
        reaction = Reaction(self._heard, "command" if Hush() in effects else "ignore")
        asked = session.question not in (None, question_before) and reaction.action == "command"
        if asked and card:
            reaction = Reaction(self._heard, "ask", card)
        for effect in effects:
            if isinstance(effect, Record):
                own = [e.card for e in effect.events if isinstance(e, Played) and e.seat == 0]
                if own and reaction.action != "play":
                    reaction = Reaction(self._heard, "play", own[0])
            elif isinstance(effect, SetTimer):
                self._timers[effect.name] = self._now + effect.seconds
            elif isinstance(effect, Say):
                effects += self.dialogue.handle(SpeechFinished(number=effect.number))
        return reaction
