"""Options and checked values that several tools share."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from voicegame_models.cards import Card, parse_cards
from voicegame_models.ears import EARS
from voicegame_models.game import MAX_SEATS, MIN_SEATS, Level
from voicegame_models.phrase import PhrasedError
from voicegame_models.rule_set import BAAZI, HAND_SIZES, MAX_TOKENS, RuleSet
from voicegame_models.text import plain, plain_name

_Value = TypeVar("_Value")

# These may stand before or after the command, so neither parser may fill in a default.
SHARED_DEFAULTS = {
    "recognizer": "auto",
    "model": None,
    "language": None,
    "no_mic": False,
    "output": None,
    "record": None,
}


class UsageError(Exception):
    """Arguments that cannot be used together, or a file that cannot be. The status is 2."""


def add_hearing(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("listening", argument_default=argparse.SUPPRESS).add_argument
    add("--recognizer", type=str.lower, choices=("auto", *EARS))
    add("--model", type=Path, metavar="FOLDER", help="a speech model of your own")
    add("--language", type=checked(_language), metavar="CODE", help="for this run, such as es")


def add_playing(parser: argparse.ArgumentParser) -> None:
    add_hearing(parser)
    add = parser.add_argument_group("playing", argument_default=argparse.SUPPRESS).add_argument
    add("--no-mic", action="store_true", help="leave the microphone off")
    add("--output", type=str.lower, choices=("speech", "screen-reader", "text"))
    add("--record", type=Path, metavar="FILE", help="write each play as JSON")


def add_position(parser: argparse.ArgumentParser, hand_required: bool) -> None:
    parser.add_argument("--total", type=whole(0, 99), default=0, metavar="N")
    parser.add_argument(
        "--hand",
        type=checked(_hand),
        default=(),
        required=hand_required,
        help='your cards, such as "AS 10H KC"',
    )


def add_tokens(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--tokens", type=whole(1, MAX_TOKENS), metavar="N")


def add_rules(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--rules", metavar="RULES", help="baazi, playroom, classic, five-card or a rules file"
    )


def rule_set_named(source: str | None, home: Path) -> RuleSet:
    """A mistake in the rules is a usage error."""
    from voicegame.language.language import load_language
    from voicegame.storage.rules_folder import RulesFolder

    try:
        return BAAZI if source is None else RulesFolder(home).load(source)
    except PhrasedError as error:
        raise UsageError(load_language().render(error.phrase)) from None


def rules_source(arguments: argparse.Namespace, home: Path) -> str:
    """Checks `--rules`, and gives it in a form that can be remembered: a file by its full path."""
    source = str(arguments.rules or "")
    if not source:
        return ""
    built_in = rule_set_named(source, home).is_built_in
    return str(Path(source).resolve()) if not built_in and Path(source).is_file() else source


def add_online(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--server", type=checked(_address), metavar="URL")
    parser.add_argument("--name", type=checked(plain_name), help="what the others will hear")


def check_hand(hand: tuple[Card, ...], rule_set: RuleSet) -> None:
    if hand and len(hand) != rule_set.hand:
        raise UsageError(
            f"under {rule_set.name} rules, give --hand {rule_set.hand} different cards"
        )


def check_seats(seats: int) -> None:
    if not MIN_SEATS <= seats <= MAX_SEATS:
        raise UsageError(f"a table has {MIN_SEATS} to {MAX_SEATS} seats, and that makes {seats}")


def checked(convert: Callable[[str], _Value]) -> Callable[[str], _Value]:
    """argparse would replace a ValueError's message with the name of the function."""

    def converted(text: str) -> _Value:
        try:
            return convert(text)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return converted


def whole(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not (text.isdecimal() and len(text) < 12 and least <= int(text) <= most):
            raise ValueError(f"give a whole number from {least} to {most}")
        return int(text)

    return checked(number)


def bot_level(suggested: tuple[Level, ...]) -> Callable[[str], Level]:
    def level(text: str) -> Level:
        if text.lower() not in tuple(Level):
            raise ValueError(f"{plain(text)[:40]} is not a bot. Choose from {', '.join(suggested)}")
        return Level(text.lower())

    return checked(level)


def _hand(text: str) -> tuple[Card, ...]:
    cards = parse_cards(text)
    if len(cards) not in HAND_SIZES or len(set(cards)) != len(cards):
        raise ValueError('give 3 to 5 different cards, such as "AS 10H KC"')
    return cards


def _address(text: str) -> str:
    if not 0 < len(text) <= 200 or not text.isprintable() or {"<", ">"} & set(text):
        raise ValueError("give an address such as ws://192.168.1.20:9999")
    return text.strip()


def _language(text: str) -> str:
    """A region is allowed and ignored, so that es-MX and fr_FR.UTF-8 work."""
    from voicegame.language.language import language_codes

    code = text.lower().replace("_", "-").partition("-")[0]
    if code not in language_codes():
        raise ValueError(f"choose from {', '.join(language_codes())}")
    return code
