"""Which rivals are open to the player, and which to suggest."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Literal, NamedTuple

from voicegame_engine.rivals import RIVALS, Rival
from voicegame_models.game import Level
from voicegame_models.phrase import Argument, Phrase
from voicegame_models.stored import Result

RUN = 3
_RUNGS = {rival.key: rung for rung, rival in enumerate(RIVALS)}
# The rung that a plain bot stands just below. Beating one unaided opens the ladder up to there.
_PLAIN_RUNGS: dict[Level | None, int] = {Level.EASY: 1, Level.MEDIUM: 3, Level.HARD: 5}

Step = Literal["next", "easier", "harder"]


class Suggestion(NamedTuple):
    step: Step
    rival: Rival


def open_rivals(results: Sequence[Result]) -> Sequence[Rival]:
    plain = (r for r in results if r.won and not (r.assisted or r.rival or r.daily))
    return RIVALS[: 1 + max([_climbed(results), *(_PLAIN_RUNGS.get(r.level, 0) for r in plain)])]


def next_rival(results: Sequence[Result]) -> Rival:
    return RIVALS[min(_climbed(results), len(RIVALS) - 1)]


def record_line(rival: Rival, results: Sequence[Result]) -> Argument:
    won = [result.won for result in results if result.rival == rival.key and not result.cleared]
    if not won:
        return rival.name
    return Phrase("rival-record", name=rival.name, wins=sum(won), losses=len(won) - sum(won))


def stepped(results: Sequence[Result], step: Step) -> Rival | None:
    """One step from whoever was played last. None if there is no such rival, or not yet."""
    last = next((r for r in reversed(results) if r.level and not r.daily), None)
    if last is None or (step == "next" and not last.rival):
        return None if step == "harder" else next_rival(results)
    rung = _RUNGS.get(last.rival, _PLAIN_RUNGS.get(last.level, 0))
    rivals = open_rivals(results)
    if step == "easier":
        return rivals[:rung][-1] if rung else None
    return next(iter(rivals[rung + bool(last.rival) :]), None)


def suggestion(results: Sequence[Result]) -> Suggestion | None:
    """For the end of the last game. A run is remarked on once in every three games."""
    games = [(r.rival, r.level, r.won) for r in reversed(results) if r.level and not r.daily]
    run = len(list(takewhile(lambda game: game == games[0], games)))
    if run and run % RUN == 0:
        rival_key, level, won = games[0]
        step: Step = "harder" if won else "easier"
        # Only the last rival is harder than hard.
        if (rival := stepped(results, step)) and (rival_key or (level, won) != (Level.HARD, True)):
            return Suggestion(step, rival)
    return Suggestion("next", rival) if (rival := stepped(results, "next")) else None


def _climbed(results: Sequence[Result]) -> int:
    return max((_RUNGS[r.rival] + 1 for r in results if r.won and r.rival in _RUNGS), default=0)
