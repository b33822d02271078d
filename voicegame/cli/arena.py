"""Plays bots against each other on every core, and reports who won how often."""

import argparse
import io
import multiprocessing
import os
import signal
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from math import sqrt
from pathlib import Path
from random import Random
from typing import NamedTuple

from voicegame.cli import options
from voicegame.storage.record import Recorder, open_record
from voicegame_engine.bots import choose_move
from voicegame_engine.game import apply, new_game
from voicegame_engine.views import view_of
from voicegame_models.events import GameStarted
from voicegame_models.game import Level, Rules
from voicegame_models.rule_set import RuleSet

_GAMES_A_TASK = 10
_PROGRESS_STEPS = 4
_Z_95 = 1.96
_INTERRUPTED = 130


class PlayedGame(NamedTuple):
    winner: int
    record: str


def play_game(
    levels: Sequence[Level], seed: int, recording: bool, number: int, rule_set: RuleSet
) -> PlayedGame:
    """One game of a match. It depends on no other game, so any process can play it."""
    chance = Random(f"arena {seed} {number}")
    rules = Rules(tokens=rule_set.tokens, rule_set=rule_set)
    state = new_game(len(levels), rules, chance.getrandbits(64), leader=number % len(levels))
    lines = io.StringIO()
    recorder = Recorder(lines)
    if recording:
        recorder.write([GameStarted(tokens=state.tokens, leader=state.turn)], rule_set.name)
    while state.winner is None:
        move = choose_move(levels[state.turn], view_of(state, state.turn), chance)
        state, events = apply(state, move)
        if recording:
            recorder.write(events, rule_set.name)
    return PlayedGame(state.winner, lines.getvalue())


def describe_wins(wins: int, games: int) -> str:
    """A share of the games, with its Wilson score interval."""
    centre = (wins + _Z_95**2 / 2) / (games + _Z_95**2)
    margin = _Z_95 * sqrt(wins * (games - wins) / games + _Z_95**2 / 4) / (games + _Z_95**2)
    return (
        f"won {wins} of {games}: {wins / games:.1%}, with a 95% interval "
        f"from {max(0, centre - margin):.1%} to {centre + margin:.1%}"
    )


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("bots", nargs="+", type=options.bot_level(tuple(Level)), metavar="BOT")
    add("--games", type=options.whole(1, 10_000_000), default=1000, metavar="N")
    add("--seed", type=int, default=0, metavar="N")
    add("--record", type=Path, metavar="FILE", help="write each play as JSON")
    options.add_rules(parser)


def run(arguments: argparse.Namespace, home: Path) -> int:
    options.check_seats(len(arguments.bots))
    rule_set = options.rule_set_named(arguments.rules, home)
    return report_match(arguments.bots, arguments.games, arguments.seed, arguments.record, rule_set)


def report_match(
    levels: Sequence[Level], games: int, seed: int, record: Path | None, rule_set: RuleSet
) -> int:
    """Plays a match and prints its results. Gives the exit status."""
    try:
        wins = _play_match(levels, games, seed, record, rule_set)
    except OSError as error:
        _tell(f"The match could not be played: {error}")
        return 1
    except KeyboardInterrupt:
        _tell("The match was stopped.")
        return _INTERRUPTED
    for seat, level in enumerate(levels):
        print(f"Seat {seat}, {level}, {describe_wins(wins[seat], games)}.", flush=True)
    return 0


def _play_match(
    levels: Sequence[Level], games: int, seed: int, record: Path | None, rule_set: RuleSet
) -> Counter[int]:
    wins: Counter[int] = Counter()
    play = partial(play_game, tuple(levels), seed, record is not None, rule_set=rule_set)
    reports = {games * step // _PROGRESS_STEPS for step in range(1, _PROGRESS_STEPS)}
    workers = min(os.cpu_count() or 1, games)
    with ExitStack() as stack:
        stream = stack.enter_context(open_record(record)) if record else None
        with _interrupts_ignored():
            # Windows passes no signal handling on, so there the workers set it themselves.
            pool = multiprocessing.get_context("spawn").Pool(workers, _ignore_interrupts)
            stack.enter_context(pool)
        for played, result in enumerate(pool.imap(play, range(games), _GAMES_A_TASK), start=1):
            wins[result.winner] += 1
            if stream:
                stream.write(result.record)
                stream.flush()
            if played in reports:
                _tell(f"Played {played} of {games} games.")
    return wins


def _ignore_interrupts() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


@contextmanager
def _interrupts_ignored() -> Iterator[None]:
    """Workers inherit this, so Ctrl+C is quiet even while they are still importing."""
    handler = signal.getsignal(signal.SIGINT)
    _ignore_interrupts()
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _tell(line: str) -> None:
    print(line, file=sys.stderr, flush=True)
