"""How many plays a second the engine makes, in whole games of random moves."""

import sys
from random import Random
from time import process_time

from voicegame_engine.game import apply, new_game
from voicegame_engine.rulebook import rulebook
from voicegame_models.game import MAX_SEATS, MIN_SEATS, Rules

GAMES = 1000
TARGET = 20_000


def plays_a_second(seats: int) -> float:
    """By processor time, with every deal, event and choice of move included."""
    book = rulebook(Rules())
    chance, plays, start = Random(0), 0, process_time()
    for seed in range(GAMES):
        state = new_game(seats, Rules(), seed)
        while state.winner is None:
            moves = book.legal_moves(state.total, state.hands[state.turn])
            state, _ = apply(state, chance.choice(moves))
        plays += state.revision
    return plays / (process_time() - start)


def main() -> int:
    rates = {seats: plays_a_second(seats) for seats in (MIN_SEATS, MAX_SEATS)}
    for seats, rate in rates.items():
        print(f"{seats} seats: {rate:,.0f} plays a second. The target is {TARGET:,}.")
    return int(min(rates.values()) < TARGET)


if __name__ == "__main__":
    sys.exit(main())
