"""Marks of skill. A game with a hint or an undo earns none."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from voicegame.dialogue.records.story import Blow, leads_of
from voicegame_engine.rivals import RIVALS
from voicegame_models.game import Level
from voicegame_models.phrase import Phrase
from voicegame_models.stored import COUNTED_HITS, Result

_LONG_GAME = 6  # Tokens. With fewer, a clean game is mostly luck.
_MANY_CHOICES = 8


class Game(NamedTuple):
    won: bool
    tokens: int  # Each player's, at the start.
    blows: Sequence[Blow]

    @property
    def own(self) -> list[Blow]:
        return [blow for blow in self.blows if blow.play.seat == 0]

    @property
    def left(self) -> int:
        return self.blows[-1].play.tokens[0]


def _beat(rung: int) -> Callable[[Sequence[Result]], bool]:
    keys = {rival.key for rival in RIVALS[rung:]}
    return lambda results: any(result.won and result.rival in keys for result in results)


def _hat_trick(results: Sequence[Result]) -> bool:
    wins = (result.won for result in results if result.level is not Level.EASY)
    return any(won and len(list(run)) >= 3 for won, run in groupby(wins))


def _perfect(result: Result) -> bool:
    return result.daily is not None and result.daily.best == result.daily.choices >= _MANY_CHOICES


def _clean_sweep(game: Game) -> bool:
    rounds = groupby(game.own, lambda blow: blow.round)
    return any({blow.play.hit for blow in blows} >= set(COUNTED_HITS) for _, blows in rounds)


# These can be told from results, so games from before there were achievements count.
_BY_RESULTS: dict[str, Callable[[Sequence[Result]], bool]] = {
    "first-win": lambda results: any(result.won for result in results),
    "full-set": lambda results: any(all(result.hits) for result in results),
    "hat-trick": _hat_trick,
    "giant-killer": lambda results: any(r.won and r.level is Level.HARD for r in results),
    "sharpshooter": lambda results: any(r.hits[-1] >= 3 for r in results),
    "halfway": _beat(len(RIVALS) // 2 - 1),
    "champion": _beat(len(RIVALS) - 1),
    "perfect-day": lambda results: any(map(_perfect, results)),
}
_BY_PLAY: dict[str, Callable[[Game], bool]] = {
    "back-door": lambda game: any(p.hit and p.total < p.before for _, p in game.own),
    "clean-sweep": _clean_sweep,
    "steady-hand": lambda game: (
        game.won and game.tokens >= _LONG_GAME and not any(p.passed for _, p in game.own)
    ),
    "untouched": lambda game: game.won and game.left == game.tokens >= _LONG_GAME,
    "comeback": lambda game: game.won and min(leads_of(0, game.blows)) <= -4,
    "close-shave": lambda game: game.won and game.left == 1 and game.tokens >= _LONG_GAME,
    "last-standing": lambda game: game.won and len(game.blows[0].play.tokens) >= 4,
}
ACHIEVEMENTS = (*_BY_RESULTS, *_BY_PLAY)


def held(results: Sequence[Result]) -> list[str]:
    unaided = [result for result in results if not result.assisted]
    found = {name for result in results for name in result.earned}
    found |= {name for name, test in _BY_RESULTS.items() if test(unaided)}
    return [name for name in ACHIEVEMENTS if name in found]


def newly_earned(earlier: Sequence[Result], result: Result, game: Game) -> tuple[str, ...]:
    """All that the player has not been told of."""
    found = set(held([*earlier, result]))
    found |= {name for name, test in _BY_PLAY.items() if not result.assisted and test(game)}
    found -= {name for each in earlier for name in each.earned}
    return tuple(name for name in ACHIEVEMENTS if name in found)


def described(name: str) -> Phrase:
    return Phrase("achievement-described", which=name)


def announcement(names: Sequence[str]) -> Phrase:
    """Several at once are only named. "Achievements" explains them."""
    if len(names) == 1:
        return Phrase("achievement-new", described=described(names[0]))
    titles = tuple(Phrase("achievement-title", which=name) for name in names)
    return Phrase("achievement-several", titles=titles)
