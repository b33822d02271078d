"""The solved values, and the packaged file that holds them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import IO, Any

import numpy as np

from voicegame_engine.search import ranks
from voicegame_engine.search.ranks import Floats

FILE_NAME = "values.npz"
STEP = 0.025  # The file's precision, in tokens. A finer one wins no more games.


@dataclass(frozen=True, eq=False)
class Values:
    """The lead over the average rival that a seat can expect to add in the rest of the round."""

    leads: Floats  # By wait, total and kept pair.
    typical: Floats  # By wait and total, over the pairs that players tend to hold there.
    rising_only: bool

    @property
    def seats(self) -> int:
        return len(self.leads)

    def option_worth(self, total: int) -> Floats:
        """What each option is worth to the mover."""
        totals, gains = ranks.play_results(self.rising_only)
        waits = ranks.waits_after(0, self.seats)[ranks.OPTION_PLAY]
        later = self.leads[waits, totals[total, ranks.OPTION_PLAY], ranks.OPTION_PAIR]
        return np.asarray(gains[total, ranks.OPTION_PLAY] + later)


def _key(seats: int, rising_only: bool) -> str:
    return f"{seats}-rising-only" if rising_only else str(seats)


@cache
def load(seats: int, rising_only: bool) -> Values:
    with (files(__package__) / FILE_NAME).open("rb") as stream:
        return read(stream, seats, rising_only)


def read(stream: IO[bytes], seats: int, rising_only: bool) -> Values:
    with np.load(stream) as archive:
        table = archive[_key(seats, rising_only)] * STEP
    return Values(table[..., :-1], table[..., -1], rising_only)


def save(stream: IO[bytes], solved: Iterable[Values]) -> None:
    tables: dict[str, Any] = {}
    for values in solved:
        table = np.dstack([values.leads, values.typical])
        tables[_key(values.seats, values.rising_only)] = np.rint(table / STEP).astype(np.int8)
    np.savez_compressed(stream, **tables)
