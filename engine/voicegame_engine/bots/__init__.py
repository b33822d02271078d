"""Bots. Each sees only its own view, and takes its chances from the source passed in."""

from collections.abc import Callable
from random import Random

from voicegame_engine.bots import easy, medium, yardsticks
from voicegame_engine.scoring import legal_moves
from voicegame_models.cards import Move
from voicegame_models.game import Level, View

BOT_NAMES = ("Robin", "Maya", "Oscar", "Felix", "Judy")

_SCORERS: dict[Level, Callable[[View, Move], float]] = {
    Level.EASY: easy.score,
    Level.MEDIUM: medium.score,
    Level.HARD: medium.score,
    Level.RANDOM: yardsticks.random_score,
    Level.GREEDY: yardsticks.greedy_score,
    Level.RULE_OF_THUMB: yardsticks.rule_of_thumb_score,
}


def choose_move(level: Level, view: View, chance: Random) -> Move:
    """The move that the level scores highest, with ties drawn by lot."""
    scores = {move: _SCORERS[level](view, move) for move in legal_moves(view.hand)}
    best = max(scores.values())
    return chance.choice([move for move, score in scores.items() if score == best])
