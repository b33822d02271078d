"""The `play` command: a game against bots at once."""

import argparse
from pathlib import Path

from voicegame.cli import options, playing
from voicegame.dialogue import openings
from voicegame_models.card_rules import LIMIT
from voicegame_models.game import OPPONENT_LEVELS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_playing(parser)
    level = options.bot_level(OPPONENT_LEVELS)
    parser.add_argument("--bots", nargs="+", type=level, metavar="LEVEL", help="one for each bot")
    parser.add_argument("--rising-only", action="store_true", help="use the house rule")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same game")
    options.add_tokens(parser)
    options.add_rules(parser)
    options.add_position(parser, hand_required=False)


def run(arguments: argparse.Namespace, home: Path) -> int:
    if arguments.bots:
        options.check_seats(len(arguments.bots) + 1)
    rules = options.rules_source(arguments, home)
    if rules:
        options.check_hand(arguments.hand, options.rule_set_named(rules, home))
    if arguments.total == LIMIT and not (
        rules and LIMIT in options.rule_set_named(rules, home).open_totals
    ):
        raise options.UsageError("--total 99 needs --rules under which play goes on at 99")

    opening = openings.Play(
        tuple(arguments.bots or ()),
        arguments.tokens,
        arguments.rising_only,
        arguments.seed,
        arguments.total,
        arguments.hand,
        rules,
    )
    return playing.start(arguments, home, opening)
