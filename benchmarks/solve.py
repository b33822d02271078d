"""Regenerates the solved values of the built-in rule sets, for the hard bot and the coach."""

import argparse
import io
from itertools import product
from pathlib import Path

from voicegame_engine.rulebook import rulebook_of
from voicegame_engine.search import values
from voicegame_models.game import MAX_SEATS, MIN_SEATS
from voicegame_models.rule_set import BUILT_IN_NAMES, built_in


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    packaged = Path(values.__file__).with_name(values.FILE_NAME)
    parser.add_argument("--output", type=Path, default=packaged, help="default: the packaged file")
    output = parser.parse_args().output
    books = [rulebook_of(built_in(n), rising) for n in BUILT_IN_NAMES for rising in (False, True)]
    solved = io.BytesIO()
    values.save(solved, product(books, range(MIN_SEATS, MAX_SEATS + 1)))
    output.write_bytes(solved.getvalue())
    print(f"Wrote {output}.")


if __name__ == "__main__":
    main()
