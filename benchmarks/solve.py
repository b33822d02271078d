"""Regenerates the solved values of the built-in rule sets, for the hard bot and the coach."""

import argparse
import io
from itertools import product, starmap
from pathlib import Path

from voicegame_engine.rulebook import rulebook
from voicegame_engine.search import solver, values
from voicegame_models.game import MAX_SEATS, MIN_SEATS, Rules
from voicegame_models.rule_set import BUILT_IN_NAMES, built_in


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    packaged = Path(values.__file__).with_name(values.FILE_NAME)
    parser.add_argument("--output", type=Path, default=packaged, help="default: the packaged file")
    output = parser.parse_args().output
    rules = [Rules(rule_set=built_in(name)) for name in BUILT_IN_NAMES]
    rules = [each for each in rules if not each.rule_set.is_extended]  # Those are sampled.
    books = dict.fromkeys(rulebook(r.with_house_rule(on)) for r in rules for on in (False, True))
    tables = product(books, range(MIN_SEATS, MAX_SEATS + 1))
    solved = io.BytesIO()
    values.save(solved, starmap(solver.solve, tables))
    output.write_bytes(solved.getvalue())
    print(f"Wrote {output}.")


if __name__ == "__main__":
    main()
