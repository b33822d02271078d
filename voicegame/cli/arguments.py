"""The command line's shape. It imports little, because it runs before the first sound."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from voicegame.cli import serve
from voicegame_models.cards import Card, parse_cards
from voicegame_models.game import HAND_SIZE, OPPONENT_LEVELS, TOKEN_COUNTS, Level
from voicegame_models.text import plain, plain_name

_Value = TypeVar("_Value")


def build_parser() -> argparse.ArgumentParser:
    # Without defaults, so that these work both before and after the command.
    hearing = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    hearing.add_argument("--recognizer", type=str.lower, choices=("auto", "vosk", "sphinx"))
    hearing.add_argument("--model", type=Path, metavar="FOLDER", help="a Vosk model to use")
    playing = argparse.ArgumentParser(
        add_help=False, parents=[hearing], argument_default=argparse.SUPPRESS
    )
    playing.add_argument("--no-mic", action="store_true", help="leave the microphone off")
    playing.add_argument("--output", type=str.lower, choices=("speech", "screen-reader", "text"))
    playing.add_argument("--record", type=Path, metavar="FILE", help="write each play as JSON")

    parser = argparse.ArgumentParser(
        prog="ninety-nine",
        description="Ninety-Nine, played by voice. With no command, the spoken menu opens.",
        parents=[playing],
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, help: str, *shared: argparse.ArgumentParser) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=help, description=help, parents=shared)

    play = command("play", "start a game against bots at once", playing)
    opponent = _level(OPPONENT_LEVELS)
    play.add_argument("--bots", nargs="+", type=opponent, metavar="LEVEL", help="one for each bot")
    play.add_argument("--rising-only", action="store_true", help="use the house rule")
    play.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same game")
    _add_position(play, hand_required=False)
    command("resume", "go on with the latest unfinished game", playing)
    tutorial = command("tutorial", "learn by playing", playing)
    tutorial.add_argument("lesson", nargs="?", default="", help="a lesson's number or name")
    host = command("host", "open an online table", playing)
    join = command("join", "take a seat at an online table", playing)
    join.add_argument("code", nargs="+", metavar="CODE", help="the words of the table code")
    for online in (host, join):
        online.add_argument("--server", type=_checked(_address), metavar="URL")
        online.add_argument("--name", type=_checked(plain_name), help="what the others will hear")
    for game in (play, host):
        game.add_argument("--tokens", type=int, choices=TOKEN_COUNTS)
    command("doctor", "check the voice, speakers, microphone, echo and model", playing)
    model = command("model", "install the Vosk speech model")
    model.add_argument("action", choices=("install",))
    model.add_argument("source", nargs="?", type=Path, metavar="ZIP_OR_FOLDER")
    command("launcher", "put the game on the desktop")
    serve.add_arguments(command("serve", "run a server for online tables"))
    arena = command("arena", "play bots against each other")
    arena.add_argument("bots", nargs="+", type=_level(tuple(Level)), metavar="BOT")
    arena.add_argument("--games", type=_whole(1, 10_000_000), default=1000, metavar="N")
    arena.add_argument("--seed", type=int, default=0, metavar="N")
    arena.add_argument("--record", type=Path, metavar="FILE", help="write each play as JSON")
    hear = command("hear", "show what the game makes of recordings", hearing)
    _add_position(hear, hand_required=True)
    hear.add_argument("files", nargs="+", type=Path, metavar="FILE", help="WAV or FLAC")
    return parser


def _add_position(parser: argparse.ArgumentParser, hand_required: bool) -> None:
    parser.add_argument("--total", type=_whole(0, 98), default=0, metavar="N")
    parser.add_argument(
        "--hand",
        type=_checked(_hand),
        default=(),
        required=hand_required,
        help='three cards, such as "AS 10H KC"',
    )


def _checked(convert: Callable[[str], _Value]) -> Callable[[str], _Value]:
    """argparse would replace a ValueError's message with the name of the function."""

    def checked(text: str) -> _Value:
        try:
            return convert(text)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return checked


def _hand(text: str) -> tuple[Card, ...]:
    cards = parse_cards(text)
    if len(cards) != HAND_SIZE or len(set(cards)) != HAND_SIZE:
        raise ValueError(f'give {HAND_SIZE} different cards, such as "AS 10H KC"')
    return cards


def _address(text: str) -> str:
    if not 0 < len(text) <= 200 or not text.isprintable() or {"<", ">"} & set(text):
        raise ValueError("give an address such as ws://192.168.1.20:9999")
    return text.strip()


def _whole(least: int, most: int) -> Callable[[str], int]:
    def whole(text: str) -> int:
        if not (text.isdecimal() and len(text) < 12 and least <= int(text) <= most):
            raise ValueError(f"give a whole number from {least} to {most}")
        return int(text)

    return _checked(whole)


def _level(suggested: tuple[Level, ...]) -> Callable[[str], Level]:
    def level(text: str) -> Level:
        if text.lower() not in tuple(Level):
            raise ValueError(f"{plain(text)[:40]} is not a bot. Choose from {', '.join(suggested)}")
        return Level(text.lower())

    return _checked(level)
