"""The `ninety-nine` command. Each branch imports only what it needs."""

import argparse
import logging
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from voicegame.cli.arguments import build_parser
from voicegame.storage import LOG_NAME, home_folder, log_to_file
from voicegame.terminal.transcript import discard_output, tolerate_any_encoding
from voicegame_models.game import MAX_SEATS, MIN_SEATS

if TYPE_CHECKING:
    from voicegame.dialogue.session import Session

_USUAL = {"recognizer": "auto", "model": None, "no_mic": False, "output": None, "record": None}
_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    tolerate_any_encoding()
    parser = build_parser()
    arguments = argparse.Namespace(**_USUAL | vars(parser.parse_args(argv)))
    seats = len(getattr(arguments, "bots", None) or "1") + (arguments.command != "arena")
    if not MIN_SEATS <= seats <= MAX_SEATS:
        parser.error(f"a table has {MIN_SEATS} to {MAX_SEATS} seats, and that makes {seats}")
    home = home_folder()
    if arguments.command != "serve":
        log_to_file(home)
    try:
        return _run(arguments, home, parser)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        discard_output()
        return 0
    except Exception:
        logging.getLogger(__name__).exception("Failed")
        print(f"Something went wrong. The details are in {home / LOG_NAME}", file=sys.stderr)
        return 1


def _run(arguments: argparse.Namespace, home: Path, parser: argparse.ArgumentParser) -> int:
    match arguments.command:
        case "serve":
            from voicegame.cli import serve

            return serve.run(arguments, home)
        case "arena":
            from voicegame.cli import arena

            return arena.run(arguments.bots, arguments.games, arguments.seed, arguments.record)
        case "model":
            from voicegame_audio.catalogue import install as model_install

            return model_install.run(home, arguments.source)
        case "launcher":
            from voicegame.cli import launcher

            print(launcher.create())
            return 0
        case "hear":
            from voicegame.cli import hear
            from voicegame_audio.catalogue.install import installed_model

            model = arguments.model or installed_model(home)
            hand, total = arguments.hand, arguments.total
            return hear.run(arguments.files, hand, total, arguments.recognizer, model)
        case "doctor":
            from voicegame.cli import doctor
            from voicegame.storage.settings_file import read_settings

            sound = read_settings(home)[0].sound
            return doctor.run(home, sound, home / LOG_NAME, arguments.recognizer, arguments.model)
        case _:
            return _play(arguments, home, parser)


def _play(arguments: argparse.Namespace, home: Path, parser: argparse.ArgumentParser) -> int:
    from voicegame.storage.record import open_record
    from voicegame.terminal.launch import Launch, play

    try:
        record = open_record(arguments.record) if arguments.record else None
    except OSError as error:
        parser.error(f"cannot write the record to {arguments.record}: {error.strerror}")
    launch = Launch(
        home,
        partial(_open, arguments),
        listen=not arguments.no_mic,
        recognizer=arguments.recognizer,
        model=arguments.model,
        record=record,
        output=arguments.output,
    )
    return play(launch)


def _open(arguments: argparse.Namespace, session: "Session") -> None:
    from voicegame.dialogue.scenes import openings

    match arguments.command:
        case "play":
            openings.play(
                session,
                tuple(arguments.bots or ()),
                arguments.tokens,
                arguments.rising_only,
                arguments.seed,
                arguments.total,
                arguments.hand,
            )
        case "resume":
            openings.resume(session)
        case "tutorial":
            openings.tutorial(session, arguments.lesson)
        case "host":
            openings.host(session, arguments.server, arguments.name, arguments.tokens)
        case "join":
            openings.join(session, arguments.server, arguments.name, " ".join(arguments.code))
        case _:
            openings.menu(session)
