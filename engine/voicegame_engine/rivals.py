"""Eight bots with a character each: hard's search, with a habit and some carelessness added."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from voicegame_engine.bots.medium import keeping_value
from voicegame_engine.coach import Appraisal, searched
from voicegame_engine.rulebook import rulebook
from voicegame_models.cards import Move
from voicegame_models.game import Level, View

Habit = Callable[[View, Appraisal], float]  # How much a move is in character, from -1 to 1.

_LARGE_STEP = 13
_JUST_SHORT = 4  # Points below a milestone.


def overlooks_hits(_: View, option: Appraisal) -> float:
    return not option.outcome.hit


def rushes(view: View, option: Appraisal) -> float:
    return max(-1, min(1, (option.outcome.total - view.total) / _LARGE_STEP))


def creeps(view: View, option: Appraisal) -> float:
    return -rushes(view, option)


def spends_escapes(view: View, option: Appraisal) -> float:
    return keeping_value(view.rules.rule_set.rule(option.move.card)) > 0


def hoards_escapes(view: View, option: Appraisal) -> float:
    return not spends_escapes(view, option)


def copies(view: View, option: Appraisal) -> float:
    last = view.recent[-1] if view.recent else None
    return last is not None and last.seat != view.turn and last.card.rank is option.move.card.rank


def crowds(view: View, option: Appraisal) -> float:
    total = option.outcome.total
    return 0 < rulebook(view.rules).next_milestone(total).total - total <= _JUST_SHORT


class Rival(NamedTuple):
    name: str
    level: Level  # The nearest in strength.
    habit: Habit | None = None
    weight: float = 0.0  # In tokens: what it will give up for a move that is wholly in character.
    carelessness: float = 0.0  # In tokens: the usual error in its judgement of a move.
    looks_deeper: bool = False  # Where the rules allow, it plays for the game and not for a lead.

    @property
    def key(self) -> str:
        return self.name.lower()

    def choose_move(self, view: View, chance: Random) -> Move:
        if self.looks_deeper and sum(map(bool, view.tokens)) == 2:
            # Late, since numpy would delay the first sound.
            from voicegame_engine.search import duel

            if duel.suits(view.rules):
                chances = duel.winning_chances(view, [option.move for option in searched(view)])
                return max(chances, key=chances.__getitem__)
        scores = {option.move: self._score(view, option, chance) for option in searched(view)}
        return max(scores, key=scores.__getitem__)

    def _score(self, view: View, option: Appraisal, chance: Random) -> float:
        liking = self.weight * self.habit(view, option) if self.habit else 0
        return option.value + liking + self.carelessness * (chance.random() - chance.random())


# The ladder, weakest first. `python -m benchmarks.rivals` checks the order and the habits.
RIVALS = (
    Rival("Nano", Level.EASY, overlooks_hits, 1.5, 1.2),
    Rival("Turbo", Level.EASY, rushes, 1.0, 0.8),
    Rival("Dynamo", Level.MEDIUM, spends_escapes, 0.6, 0.2),
    Rival("Servo", Level.MEDIUM, creeps, 0.35, 0.1),
    Rival("Pixel", Level.MEDIUM, hoards_escapes, 0.55, 0.05),
    Rival("Radar", Level.HARD, copies, 0.8, 0.1),
    Rival("Laser", Level.HARD, crowds, 0.5),
    Rival("Omega", Level.HARD, looks_deeper=True),
)


def rival_named(key: str) -> Rival | None:
    return next((rival for rival in RIVALS if rival.key == key), None)
