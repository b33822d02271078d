"""The solved values: packaged for the built-in rules, and solved on first use for any others."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import sha256
from importlib.resources import files
from typing import IO, Any

import numpy as np

from voicegame_engine.rulebook import RULEBOOKS_KEPT, Rulebook
from voicegame_engine.search import solver
from voicegame_engine.search.plays import Plays, plays_of
from voicegame_engine.search.ranks import Floats

FILE_NAME = "values.npz"
STEP = 0.025  # The precision, in tokens. It hides how processors differ, and finer wins no more.
_QUICK_SWEEPS = 24  # While somebody waits for a move.
_FULL_SWEEPS = 120


@dataclass(frozen=True, eq=False)
class Values:
    """The lead over the average rival that a seat can expect to add in the rest of the round."""

    plays: Plays
    leads: Floats  # By wait, total and kept pair.
    typical: Floats  # By wait and total, over the pairs that players tend to hold there.
    play_chances: dict[int, Floats] = field(default_factory=dict)  # Filled in by `beliefs`.

    def option_worth(self, total: int) -> Floats:
        """What each option is worth to the mover."""
        plays, play = self.plays, self.plays.option_play
        waits = plays.waits[len(self.leads)][0, play]
        later = self.leads[waits, plays.totals[total, play], plays.option_pair]
        return np.asarray(plays.gains[total, play] + later)


@lru_cache(RULEBOOKS_KEPT)
def load(book: Rulebook, seats: int) -> Values:
    key = _key(book, seats)
    with (files(__package__) / FILE_NAME).open("rb") as stream, np.load(stream) as archive:
        steps = archive[key] if key in archive else solve_in_steps(book, seats, _QUICK_SWEEPS)
    table = steps * STEP
    return Values(plays_of(book), table[..., :-1], table[..., -1])


def solve_in_steps(book: Rulebook, seats: int, sweeps: int = _FULL_SWEEPS) -> Floats:
    """The leads, with the typical lead as one more pair."""
    return np.asarray(np.rint(np.dstack(solver.solve(plays_of(book), seats, sweeps)) / STEP))


def save(stream: IO[bytes], tables: Iterable[tuple[Rulebook, int]]) -> None:
    distinct = {_key(*table): table for table in tables}
    solved: dict[str, Any] = {
        key: solve_in_steps(*table).astype(np.int8) for key, table in distinct.items()
    }
    np.savez_compressed(stream, **solved)


def _key(book: Rulebook, seats: int) -> str:
    """Comes from what the rules do, so that values are never used for the wrong ones."""
    plays = plays_of(book)
    effects = [table.tolist() for table in (plays.totals, plays.gains, plays.waits[seats])]
    return sha256(f"{' '.join(plays.ranks)} {effects}".encode()).hexdigest()[:16]
