"""How often each level wins against its targets, and how long the hard bot thinks."""

import argparse
import sys
from random import Random
from statistics import mean
from time import process_time

from voicegame.cli.arena import describe_wins, play_game
from voicegame_engine.bots import choose_move, hard
from voicegame_engine.game import apply, new_game
from voicegame_engine.views import view_of
from voicegame_models.game import MAX_SEATS, MIN_SEATS, Level, Rules
from voicegame_models.rule_set import BAAZI, BUILT_IN_NAMES, RuleSet, built_in

# The share that seat 0 must win. Over 2,000 games, 53% is clear of an even match.
TARGETS = {
    "baazi": {
        "hard rule-of-thumb": 0.75,
        "hard greedy": 0.93,
        "hard medium": 0.62,
        "medium easy": 0.70,
        "easy random": 0.85,
        "hard rule-of-thumb rule-of-thumb rule-of-thumb": 0.44,
        "rule-of-thumb greedy": 0.78,  # Only checks that the yardsticks are as meant.
    },
    "playroom": {"hard rule-of-thumb": 0.72, "hard medium": 0.53, "medium easy": 0.53},
    "classic": {"hard medium": 0.53, "medium easy": 0.53},
    "five-card": {"hard medium": 0.53, "medium easy": 0.53},
}
LARGER_TABLES = [
    " ".join([stronger] + [weaker] * (seats - 1))
    for seats in (3, MAX_SEATS)
    for stronger, weaker in [("hard", "medium"), ("medium", "easy")]
]
TARGET_MILLISECONDS = 30
TIMED_GAMES = 10
# No values are packaged for these rules, so they are solved as a game opens.
UNSOLVED = BAAZI.changed(name="family", cards=BAAZI.cards | {"9": "set 50", "K": "0"})


def thinking_is_quick(rule_set: RuleSet, seats: int) -> bool:
    chance, milliseconds, rules = Random(0), [], Rules(tokens=rule_set.tokens, rule_set=rule_set)
    steps = [process_time(), *(process_time() for _ in hard.preparing(rules, seats))]
    for seed in range(TIMED_GAMES):
        state = new_game(seats, rules, seed)
        while state.winner is None:
            view, start = view_of(state, state.turn), process_time()
            move = choose_move(Level.HARD, view, chance)
            milliseconds.append((process_time() - start) * 1000)
            state, _ = apply(state, move)
    print(
        f"{rule_set.name}: hard at {seats} seats, {mean(milliseconds):.2f} milliseconds a move. "
        f"The slowest took {max(milliseconds):.0f}. Preparing took "
        f"{1000 * (steps[-1] - steps[0]):.0f}, in {len(steps) - 1} steps.",
        flush=True,
    )
    return mean(milliseconds) <= TARGET_MILLISECONDS


def wins_enough(rules: str, match: str, games: int, seed: int) -> bool:
    """A match without a target must beat chance."""
    levels, rule_set = [Level(name) for name in match.split()], built_in(rules)
    target = TARGETS[rules].get(match, 1 / len(levels))
    wins = sum(play_game(levels, seed, False, n, rule_set).winner == 0 for n in range(games))
    print(
        f"{rules}: {levels[0]} against {', '.join(levels[1:])} {describe_wins(wins, games)}. "
        f"The target is {target:.0%}.",
        flush=True,
    )
    return wins / games >= target


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="in each match; 0 for speed alone")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--rules", nargs="+", choices=BUILT_IN_NAMES, default=BUILT_IN_NAMES)
    options = parser.parse_args()
    timed = [*map(built_in, options.rules), UNSOLVED]
    met = [thinking_is_quick(each, seats) for each in timed for seats in (MIN_SEATS, MAX_SEATS)]
    for rules in options.rules if options.games else ():
        met += [wins_enough(rules, match, options.games, options.seed) for match in TARGETS[rules]]
        fewer = max(1, options.games // 4)
        met += [wins_enough(rules, match, fewer, options.seed) for match in LARGER_TABLES]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
