"""Tells whether play under some rules is sure to cost somebody a token before long."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

_MOST_PLAYERS = 6
_PATIENCE = 200  # Plays at random, within which a token must more likely than not be lost.


class Transition(NamedTuple):
    total: int  # On which the next card is played.
    costs: bool  # Somebody loses a token by it.


class Cards(NamedTuple):
    """Those that do the same."""

    number: int
    choices: Sequence[Transition]


Transitions = Mapping[int, Sequence[Cards]]  # By total.


def forcing_cards(hand: int) -> int:
    """How many it takes to force the issue: one more than a full table can hold back for ever."""
    return _MOST_PLAYERS * (hand - 1) + 1


def always_ends(steps: Transitions, hand: int) -> bool:
    steps = _reachable(steps)
    return not _refuges(steps, forcing_cards(hand)) and _is_brisk(steps)


def _reachable(steps: Transitions) -> Transitions:
    found, waiting = {0}, [0]
    while waiting:
        new = {step.total for cards in steps[waiting.pop()] for step in cards.choices} - found
        found |= new
        waiting += new
    return {total: steps[total] for total in found}


def _refuges(steps: Transitions, needed: int) -> set[int]:
    """The totals among which careful players could stay for ever at no cost."""
    refuges, shrinking = set(steps), True
    while shrinking:
        shrinking = False
        for total in sorted(refuges, reverse=True):
            forcing = (
                number
                for number, choices in steps[total]
                if all(step.costs or step.total not in refuges for step in choices)
            )
            if sum(forcing) >= needed:
                refuges.remove(total)
                shrinking = True
    return refuges


def _is_brisk(steps: Transitions) -> bool:
    """False when the total sinks so much more than it climbs that a game would last for days."""
    free = {
        total: [(s.total, number) for number, choices in row for s in choices if not s.costs]
        for total, row in steps.items()
    }
    counts = {total: sum(n * len(choices) for n, choices in row) for total, row in steps.items()}
    unharmed = dict.fromkeys(steps, 1.0)
    for _ in range(_PATIENCE):
        unharmed = {t: sum([unharmed[to] * n for to, n in free[t]]) / counts[t] for t in steps}
        if max(unharmed.values()) < 0.5:
            return True
    return False
