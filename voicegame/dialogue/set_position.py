"""What the real dialogue does on hearing something, from a set position."""

from collections.abc import Iterable
from random import Random
from typing import Literal, NamedTuple

from voicegame.dialogue.effects import Cue, Hush, Record, Say, SetTimer, StoreSettings
from voicegame.dialogue.hearing.context import Context
from voicegame.dialogue.hearing.decision import judge
from voicegame.dialogue.inputs import Input, TimerFired
from voicegame.dialogue.manager import Dialogue
from voicegame.dialogue.memory import Remembered
from voicegame.dialogue.openings import Menu, Position
from voicegame.language.language import ENGLISH
from voicegame_models.cards import Card
from voicegame_models.events import Played
from voicegame_models.game import Rules
from voicegame_models.hearing import Hearing, VoiceEnded
from voicegame_models.settings import Settings
from voicegame_models.sound import SpeechFinished
from voicegame_models.stored import Progress

Response = Literal["play", "ask", "command", "ignore"]
_PRIORITY: tuple[Response, ...] = ("play", "ask", "command", "ignore")


class Reaction(NamedTuple):
    heard: str
    action: Response
    card: Card | None = None


class SetPosition:
    """Speech takes no time here, the timers run on the recording's clock, and no bot moves.

    With no hand, the position is the main menu.
    """

    def __init__(
        self,
        hand: tuple[Card, ...],
        total: int = 0,
        language: str = ENGLISH,
        rules: Rules | None = None,
    ) -> None:
        remembered = Remembered(Settings(language=language), Progress(introduced=True))
        self.dialogue = Dialogue(remembered, Random(0))
        self.said: list[str] = []
        self.cued = self.questioned = self.changed_settings = False
        self._reactions: list[Reaction] = []
        self._timers: dict[str, float] = {}
        self._now = 0.0
        self._heard = ""
        opening = Position(total, hand, rules or Rules()) if hand else Menu()
        for effect in self.dialogue.open(opening):
            if isinstance(effect, Say):
                self.dialogue.handle(SpeechFinished(number=effect.number))

    @property
    def context(self) -> Context:
        return self.dialogue.ears.context()

    def react(self, hearings: Iterable[Hearing]) -> Reaction:
        """The first play, else the first question about a card, else the first command."""
        for hearing in hearings:
            self._wait_until(hearing.start)
            joins = self.dialogue.ears.awaits_rest
            words = judge(hearing, self.context).text or hearing.transcript or hearing.text
            self._now, self._heard = hearing.end, f"{self._heard * joins} {words}".strip()
            self._reactions.append(self._give(VoiceEnded(hearing=hearing)))
        while self.dialogue.ears.awaits_rest:
            self._wait_until(self._timers["rest_of_command"])
        ranked = sorted(self._reactions, key=lambda reaction: _PRIORITY.index(reaction.action))
        return ranked[0] if ranked else Reaction("", "ignore")

    def _wait_until(self, time: float) -> None:
        while due := [(at, name) for name, at in self._timers.items() if at <= time]:
            self._now, name = min(due)
            del self._timers[name]
            if name not in ("bot", "reminder"):
                reaction = self._give(TimerFired(name))
                self._reactions += [reaction] * (reaction.action != "ignore")

    def _give(self, given: Input) -> Reaction:
        session = self.dialogue.session
        question_before = session.question
        effects = self.dialogue.handle(given)
        card = session.scene.asking_about
        # Only an obeyed command silences the narrator.
        reaction = Reaction(self._heard, "command" if Hush() in effects else "ignore")
        asked = session.question not in (None, question_before)
        self.questioned |= asked
        if asked and card and reaction.action == "command":
            reaction = Reaction(self._heard, "ask", card)
        for effect in effects:
            self.cued |= isinstance(effect, Cue)
            self.changed_settings |= isinstance(effect, StoreSettings)
            if isinstance(effect, Record):
                own = [e.card for e in effect.events if isinstance(e, Played) and e.seat == 0]
                if own and reaction.action != "play":
                    reaction = Reaction(self._heard, "play", own[0])
            elif isinstance(effect, SetTimer):
                self._timers[effect.name] = self._now + effect.seconds
            elif isinstance(effect, Say):
                self.said.append(effect.text)
                effects += self.dialogue.handle(SpeechFinished(number=effect.number))
        return reaction
