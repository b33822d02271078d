"""How often each level wins against its targets, and how long the hard bot thinks."""

import argparse
import sys
from random import Random
from statistics import mean
from time import process_time

from voicegame.cli.arena import describe_wins, play_game
from voicegame_engine.bots import choose_move
from voicegame_engine.game import apply, new_game
from voicegame_engine.views import view_of
from voicegame_models.game import MAX_SEATS, MIN_SEATS, Level, Rules

# The share that seat 0 must win. The last match only checks that the yardsticks are as meant.
MATCHES = {
    "hard rule-of-thumb": 0.75,
    "hard greedy": 0.93,
    "hard medium": 0.62,
    "medium easy": 0.70,
    "easy random": 0.85,
    "hard rule-of-thumb rule-of-thumb rule-of-thumb": 0.44,
    "rule-of-thumb greedy": 0.78,
}
TARGET_MILLISECONDS = 30
TIMED_GAMES = 20


def thinking_is_quick(seats: int) -> bool:
    chance, milliseconds = Random(0), []
    for seed in range(TIMED_GAMES):
        state = new_game(seats, Rules(), seed)
        while state.winner is None:
            view, start = view_of(state, state.turn), process_time()
            move = choose_move(Level.HARD, view, chance)
            milliseconds.append((process_time() - start) * 1000)
            state, _ = apply(state, move)
    print(
        f"Hard at {seats} seats: {mean(milliseconds):.2f} milliseconds a move. "
        f"The first took {milliseconds[0]:.0f}, and the slowest other {max(milliseconds[1:]):.0f}.",
        flush=True,
    )
    return mean(milliseconds) <= TARGET_MILLISECONDS


def wins_enough(match: str, games: int, seed: int) -> bool:
    levels = [Level(name) for name in match.split()]
    wins = sum(play_game(levels, seed, False, number).winner == 0 for number in range(games))
    print(
        f"{levels[0]} against {', '.join(levels[1:])} {describe_wins(wins, games)}. "
        f"The target is {MATCHES[match]:.0%}.",
        flush=True,
    )
    return wins / games >= MATCHES[match]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4000, help="in each match")
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    met = [thinking_is_quick(seats) for seats in (MIN_SEATS, MAX_SEATS)]
    met += [wins_enough(match, options.games, options.seed) for match in MATCHES]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
