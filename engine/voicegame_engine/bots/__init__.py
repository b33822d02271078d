"""Bots. Each sees only its own view, and takes its chances from the source passed in."""

from random import Random

from voicegame_engine.scoring import legal_moves
from voicegame_models.cards import Move
from voicegame_models.game import Level, View

BOT_NAMES = ("Robin", "Maya", "Oscar", "Felix", "Judy")


def choose_move(level: Level, view: View, chance: Random) -> Move:
    return chance.choice(legal_moves(view.hand))
