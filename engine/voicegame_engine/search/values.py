"""The solved values: packaged for the built-in rules, and solved on first use for any others."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from hashlib import sha256
from importlib.resources import files
from threading import Lock
from typing import IO, Any

import numpy as np

from voicegame_engine.rulebook import RULEBOOKS_KEPT, Rulebook
from voicegame_engine.search import solver
from voicegame_engine.search.hands import Floats
from voicegame_engine.search.leads import Values
from voicegame_engine.search.plays import Plays, plays_of
from voicegame_models.game import MIN_SEATS

FILE_NAME = "values.npz"
STEP = 0.025  # The precision, in tokens. It hides how processors differ, and finer wins no more.
_QUICK_SWEEPS = 24  # Somebody may be waiting for a move.


def values_for(book: Rulebook, seats: int) -> Values:
    solving = _solving(book, seats)
    while solving.values is None:
        solving.advance()
    return solving.values


def solve_ahead(book: Rulebook, seats: int) -> Iterator[None]:
    """In short steps, so that no move need wait. Fewer seats follow, for when players go out."""
    for left in range(seats, MIN_SEATS - 1, -1):
        solving = _solving(book, left)
        yield
        while solving.values is None:
            solving.advance()
            yield


class _Solving:
    """Whoever needs the values takes the next sweep, on any thread."""

    def __init__(self, book: Rulebook, seats: int) -> None:
        with (files(__package__) / FILE_NAME).open("rb") as stream:
            self.values = read(stream, book, seats)
        self._sweeps = enumerate(solver.improving(book, seats), 1)
        self._lock = Lock()

    def advance(self) -> None:
        with self._lock:
            if self.values is None:
                count, latest = next(self._sweeps)
                if count == _QUICK_SWEEPS:
                    self.values = _from_steps(_in_steps(latest), latest.plays)
                    self._sweeps = enumerate(())  # Frees the solver's arrays.


_solving = lru_cache(RULEBOOKS_KEPT)(_Solving)


def read(stream: IO[bytes], book: Rulebook, seats: int) -> Values | None:
    plays = plays_of(book)
    key = _key(plays, seats)
    with np.load(stream) as archive:
        return _from_steps(archive[key], plays) if key in archive else None


def save(stream: IO[bytes], solved: Iterable[Values]) -> None:
    tables: dict[str, Any] = {
        _key(values.plays, values.seats): _in_steps(values).astype(np.int8) for values in solved
    }
    np.savez_compressed(stream, **tables)


def _in_steps(values: Values) -> Floats:
    """The leads, with the typical lead as one more pair."""
    return np.asarray(np.rint(np.dstack([values.leads, values.typical]) / STEP))


def _from_steps(steps: Floats, plays: Plays) -> Values:
    table = steps * STEP
    return Values(table[..., :-1], table[..., -1], plays)


def _key(plays: Plays, seats: int) -> str:
    """Comes from what the rules do, so that values are never used for the wrong ones."""
    effects = [table.tolist() for table in (plays.totals, plays.gains, plays.waits[seats])]
    return sha256(f"{' '.join(plays.ranks)} {effects}".encode()).hexdigest()[:16]
