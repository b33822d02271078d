"""Positions with one clearly best move, which the total and the hand are enough to find."""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum, auto
from functools import lru_cache
from itertools import islice
from random import Random
from typing import NamedTuple

from voicegame_engine.coach import Appraisal, appraise
from voicegame_engine.game import new_game
from voicegame_engine.odds import best_gain_chances
from voicegame_engine.rulebook import Rulebook, rulebook
from voicegame_engine.views import view_of
from voicegame_models.cards import DECK, Card, Move
from voicegame_models.game import Rules, View

HARDEST = 5
CLEARLY_BEST = 0.2  # In tokens, ahead of every other move.
_LIKELIER_TRAP = 0.1
_LARGEST_PLAIN_STEP = 13
# The player is waiting.
_DEALS = 1500
_SEARCHES = 25
_LAST_TRIES = 6  # With five cards, one run of deals in ten holds no puzzle.


class Task(StrEnum):
    HIT = auto()
    ESCAPE = auto()
    TRAP = auto()
    DENY = auto()  # Leave the next player no hit.
    BEST = auto()  # For a position from a real game.


_TASKS_AT = {
    1: (Task.HIT, Task.ESCAPE),
    2: (Task.HIT, Task.ESCAPE),
    3: (Task.HIT, Task.TRAP),
    4: (Task.TRAP, Task.DENY),
    5: (Task.TRAP, Task.DENY),
}


class Puzzle(NamedTuple):
    view: View
    task: Task
    answer: Appraisal
    level: int = 0  # 0 for a position from a real game.

    def is_solved_by(self, move: Move) -> bool:
        return _meaning(self.view, move) == _meaning(self.view, self.answer.move)


class _Candidate(NamedTuple):
    """Found by sums alone, and not yet checked by the search."""

    task: Task
    level: int
    move: Move
    total: int
    hand: tuple[Card, ...]


def make_puzzle(rules: Rules, level: int, seed: int) -> Puzzle | None:
    """As near to the level as these rules allow. None if they give no puzzle at all."""
    dealt = view_of(new_game(2, rules, 0, leader=0), 0)
    chance = Random(f"{seed} puzzle")
    for _ in range(1 if level > 1 else _LAST_TRIES):
        for found in islice(_candidates(dealt, level, chance), _SEARCHES):
            view = dealt.model_copy(update={"total": found.total, "hand": found.hand})
            if (answer := clearly_best(view)) and answer.move == found.move:
                return Puzzle(view, found.task, answer, found.level)
    return make_puzzle(rules, level - 1, seed) if level > 1 else None


def from_mistake(view: View, played: Move) -> Puzzle | None:
    """None unless the better move is clear both with the cards seen so far and without them."""
    known = clearly_best(view)
    if not known or _meaning(view, known.move) == _meaning(view, played):
        return None
    spoken = view.model_copy(update={"discards": (), "recent": ()})
    answer = clearly_best(spoken)
    return Puzzle(spoken, Task.BEST, answer) if answer and answer.move == known.move else None


def clearly_best(view: View) -> Appraisal | None:
    best, *others = appraise(view)
    worse = [other for other in others if _meaning(view, other.move) != _meaning(view, best.move)]
    return best if worse and best.value - worse[0].value >= CLEARLY_BEST else None


def _meaning(view: View, move: Move) -> object:
    return view.rules.rule_set.kind(move.card), move.choice


def _candidates(dealt: View, level: int, chance: Random) -> Iterator[_Candidate]:
    """Those of the task and level wanted, and then the nearest others."""
    book, others = rulebook(dealt.rules), []
    can_hit = any(milestone.landing for milestone in book.rule_set.milestones)
    task = chance.choice([t for t in _TASKS_AT[level] if can_hit or t in (Task.ESCAPE, Task.TRAP)])
    for _ in range(_DEALS):
        total = chance.choice(book.rule_set.open_totals[1:])
        hand = tuple(chance.sample(DECK, len(dealt.hand)))
        if len({card.rank for card in hand}) == len(hand) and (found := _posed(book, total, hand)):
            if (found.task, found.level) == (task, level):
                yield found
            else:
                others.append(found)
    yield from sorted(others, key=lambda found: abs(found.level - level))


def _posed(book: Rulebook, total: int, hand: tuple[Card, ...]) -> _Candidate | None:
    """A task that exactly one move carries out."""
    results = {m: book.outcome(total, m.card, m.choice) for m in book.legal_moves(total, hand)}
    hits = [move for move, result in results.items() if result.hit]
    safe = [move for move, result in results.items() if not result.mover_loses]

    def candidate(task: Task, move: Move, least: int, most: int) -> _Candidate:
        """A choice of ways is harder to see, and so is a step down or a doubling."""
        has_choice = sum(other.card == move.card for other in results) > 1
        is_plain = 0 <= results[move].total - total <= _LARGEST_PLAIN_STEP
        return _Candidate(task, min(most, least + has_choice + (not is_plain)), move, total, hand)

    if hits:
        return candidate(Task.HIT, hits[0], 1, 3) if len(hits) == 1 else None
    if len(safe) == 1:
        return candidate(Task.ESCAPE, safe[0], 1, 2)
    if not safe or any(book.rule_set.rule(move.card).skips for move in safe):
        return None  # With two players, a skip leaves nothing to the other one.
    odds = {move: _next_odds(book, results[move].total) for move in safe}
    *_, second, first = sorted(safe, key=lambda move: odds[move].trapped)
    if odds[first].trapped - odds[second].trapped >= _LIKELIER_TRAP:
        return candidate(Task.TRAP, first, 3, 5)
    denying = [move for move in safe if not odds[move].can_hit]
    return candidate(Task.DENY, denying[0], 4, 5) if len(denying) == 1 else None


class _Odds(NamedTuple):
    can_hit: bool
    trapped: float


@lru_cache(1000)
def _next_odds(book: Rulebook, total: int) -> _Odds:
    chances = best_gain_chances(book, total, Counter(map(book.rule_set.kind, DECK))).items()
    return _Odds(any(g > 0 for g, _ in chances), sum(chance for g, chance in chances if g < 0))
