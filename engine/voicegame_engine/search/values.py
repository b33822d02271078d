"""The solved values: packaged for the built-in rules, and solved on first use for any others."""

from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256
from importlib.resources import files
from typing import IO, Any

import numpy as np

from voicegame_engine.rulebook import RULEBOOKS_KEPT, Rulebook
from voicegame_engine.search import solver
from voicegame_engine.search.hands import Floats
from voicegame_engine.search.leads import Values
from voicegame_engine.search.plays import Plays, plays_of

FILE_NAME = "values.npz"
STEP = 0.025  # The precision, in tokens. It hides how processors differ, and finer wins no more.
_QUICK_SWEEPS = 24  # While somebody waits for a move.


@lru_cache(RULEBOOKS_KEPT)
def values_for(book: Rulebook, seats: int) -> Values:
    with (files(__package__) / FILE_NAME).open("rb") as stream:
        return read(stream, book, seats)


def read(stream: IO[bytes], book: Rulebook, seats: int) -> Values:
    key = _key(plays_of(book), seats)
    with np.load(stream) as archive:
        if key in archive:
            steps = archive[key]
        else:
            steps = _in_steps(solver.solve(book, seats, _QUICK_SWEEPS))
    table = steps * STEP
    return Values(table[..., :-1], table[..., -1], plays_of(book))


def save(stream: IO[bytes], solved: Iterable[Values]) -> None:
    tables: dict[str, Any] = {
        _key(values.plays, values.seats): _in_steps(values).astype(np.int8) for values in solved
    }
    np.savez_compressed(stream, **tables)


def _in_steps(values: Values) -> Floats:
    """The leads, with the typical lead as one more pair."""
    return np.asarray(np.rint(np.dstack([values.leads, values.typical]) / STEP))


def _key(plays: Plays, seats: int) -> str:
    """Comes from what the rules do, so that values are never used for the wrong ones."""
    effects = [table.tolist() for table in (plays.totals, plays.gains, plays.waits[seats])]
    return sha256(f"{' '.join(plays.ranks)} {effects}".encode()).hexdigest()[:16]
