"""Whether the rivals' styles differ, and their order of strength holds.

python -m benchmarks.rivals [--deals N] [--rules NAME] [--only NAME ...]

Each rival plays the hard bot, and each deal is played from both seats.
"""

import argparse
from collections import Counter
from functools import partial
from math import sqrt
from multiprocessing import Pool
from random import Random
from statistics import mean, stdev

from voicegame_engine.bots import choose_move
from voicegame_engine.coach import searched
from voicegame_engine.game import apply, new_game
from voicegame_engine.rivals import RIVALS, Rival
from voicegame_engine.views import view_of
from voicegame_models.game import Level, Rules
from voicegame_models.rule_set import BUILT_IN_NAMES, built_in

_HABITS = [rival.habit for rival in RIVALS if rival.habit]
_WATCHED_DEALS = 40


def play(rival: Rival, rules: Rules, deal: int) -> Counter[str]:
    """Its wins, and for each habit how often it could show that, and did."""
    tally: Counter[str] = Counter()
    for seat in 0, 1:
        state, chance = new_game(2, rules, deal), Random(deal)
        while state.winner is None:
            view = view_of(state, state.turn)
            is_rival = state.turn == seat
            move = (
                rival.choose_move(view, chance)
                if is_rival
                else choose_move(Level.HARD, view, chance)
            )
            options = searched(view) if is_rival and deal < _WATCHED_DEALS else ()
            for habit in _HABITS if options else ():
                fits = {option.move: habit(view, option) for option in options}
                if max(fits.values()) > min(fits.values()):
                    tally[f"could {habit.__name__}"] += 1
                    tally[habit.__name__] += fits[move] == max(fits.values())
            state = apply(state, move)[0]
        tally["wins"] += state.winner == seat
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=300)
    parser.add_argument("--rules", choices=BUILT_IN_NAMES, default="baazi")
    parser.add_argument("--only", nargs="+", choices=[rival.key for rival in RIVALS])
    options = parser.parse_args()
    rule_set = built_in(options.rules)
    rules = Rules(tokens=rule_set.tokens, rule_set=rule_set)
    with Pool() as pool:
        for rival in (each for each in RIVALS if each.key in (options.only or [each.key])):
            deals = pool.map(partial(play, rival, rules), range(options.deals))
            tally, shares = sum(deals, Counter[str]()), [each["wins"] / 2 for each in deals]
            share, margin = mean(shares), 1.96 * stdev(shares) / sqrt(len(shares))
            habits = ", ".join(
                f"{name} {tally[name] / max(1, tally[f'could {name}']):.0%}"
                for name in (habit.__name__ for habit in _HABITS)
            )
            print(f"{rival.name} wins {share:.1%} ± {margin:.1%}. {habits}.", flush=True)


if __name__ == "__main__":
    main()
