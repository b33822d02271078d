"""Bots. Each sees only its own view, and takes its chances from the source passed in."""

from collections.abc import Callable
from random import Random

from voicegame_engine.bots import easy, hard, medium, yardsticks
from voicegame_engine.forecast import legal_moves
from voicegame_models.cards import Move
from voicegame_models.game import Level, View

BOT_NAMES = ("Robin", "Maya", "Oscar", "Felix", "Judy")

_Scorer = Callable[[View], dict[Move, float]]


def _move_by_move(score: Callable[[View, Move], float]) -> _Scorer:
    def scores(view: View) -> dict[Move, float]:
        return {move: score(view, move) for move in legal_moves(view)}

    return scores


_SCORERS: dict[Level, _Scorer] = {
    Level.EASY: _move_by_move(easy.score),
    Level.MEDIUM: _move_by_move(medium.score),
    Level.HARD: hard.scores,
    Level.RANDOM: _move_by_move(yardsticks.random_score),
    Level.GREEDY: _move_by_move(yardsticks.greedy_score),
    Level.RULE_OF_THUMB: _move_by_move(yardsticks.rule_of_thumb_score),
}


def choose_move(level: Level, view: View, chance: Random) -> Move:
    """The move that the level scores highest, with ties drawn by lot."""
    scores = _SCORERS[level](view)
    best = max(scores.values())
    return chance.choice([move for move, score in scores.items() if score == best])
