"""Tells whether play under some rules is sure to cost somebody a token before long."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

# Six players can hold back twelve cards for ever, so it takes one more rank to force the issue.
FORCING_RANKS = 4
_PATIENCE = 200  # Plays at random, within which a token must more likely than not be lost.


class Transition(NamedTuple):
    total: int  # On which the next card is played.
    costs: bool  # Somebody loses a token by it.


Transitions = Mapping[int, Sequence[Sequence[Transition]]]  # By total, rank and choice.


def always_ends(steps: Transitions) -> bool:
    steps = _reachable(steps)
    return not _refuges(steps) and _is_brisk(steps)


def _reachable(steps: Transitions) -> Transitions:
    found, waiting = {0}, [0]
    while waiting:
        new = {step.total for rank in steps[waiting.pop()] for step in rank} - found
        found |= new
        waiting += new
    return {total: steps[total] for total in found}


def _refuges(steps: Transitions) -> set[int]:
    """The totals among which careful players could stay for ever at no cost."""
    refuges, shrinking = set(steps), True
    while shrinking:
        shrinking = False
        for total in sorted(refuges, reverse=True):
            forcing = (all(s.costs or s.total not in refuges for s in r) for r in steps[total])
            if sum(forcing) >= FORCING_RANKS:
                refuges.remove(total)
                shrinking = True
    return refuges


def _is_brisk(steps: Transitions) -> bool:
    """False when the total sinks so much more than it climbs that a game would last for days."""
    free = {t: [s.total for r in ranks for s in r if not s.costs] for t, ranks in steps.items()}
    counts = {total: sum(map(len, ranks)) for total, ranks in steps.items()}
    unharmed = dict.fromkeys(steps, 1.0)
    for _ in range(_PATIENCE):
        unharmed = {t: sum(map(unharmed.__getitem__, free[t])) / counts[t] for t in steps}
        if max(unharmed.values()) < 0.5:
            return True
    return False
