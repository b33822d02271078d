"""How hard a puzzle the player is ready for, and which of their mistakes to serve again."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from voicegame.dialogue.play.past_games import turns_of
from voicegame_engine.puzzles import HARDEST, Puzzle, from_mistake
from voicegame_models.practice import Attempt, Practice

_SOLVED_TO_RISE = 2

_from_mistake = lru_cache(1000)(from_mistake)


def puzzle_level(attempts: Sequence[Attempt]) -> int:
    level, solved = 1, 0
    for attempt in attempts:
        if not attempt.mistake:
            solved = solved + 1 if attempt.solved else 0
            if solved in (0, _SOLVED_TO_RISE):
                level, solved = max(1, min(HARDEST, level + (1 if solved else -1))), 0
    return level


def mistakes(practice: Practice, passed_over: Collection[str]) -> Iterator[tuple[str, Puzzle]]:
    """Latest game first, and those missed again last. One that was solved is done with."""
    solved = {attempt.mistake for attempt in practice.attempts if attempt.solved}
    tried = {attempt.mistake for attempt in practice.attempts}
    for again in (False, True):
        for game in reversed(practice.games):
            for view, move in turns_of(game):
                name = f"{game.id} {view.revision}"
                wanted = (name in tried) == again and name not in solved and name not in passed_over
                if wanted and (puzzle := _from_mistake(view, move)):
                    yield name, puzzle
