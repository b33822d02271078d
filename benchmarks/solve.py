"""Regenerates the solved values that the hard bot and the coach use."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from voicegame_engine.search import solver, values
from voicegame_models.game import MAX_SEATS, MIN_SEATS


def _solve_all() -> Iterator[values.Values]:
    for seats in range(MIN_SEATS, MAX_SEATS + 1):
        for rising_only in (False, True):
            yield solver.solve(seats, rising_only)
        print(f"Solved {seats} seats.", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    packaged = Path(values.__file__).with_name(values.FILE_NAME)
    parser.add_argument("--output", type=Path, default=packaged, help="default: the packaged file")
    output = parser.parse_args().output
    solved = list(_solve_all())
    with output.open("wb") as stream:
        values.save(stream, solved)
    print(f"Wrote {output}.")


if __name__ == "__main__":
    main()
