"""The `hear` command: what the game would make of a recording."""

import argparse
import json
import sys
from pathlib import Path

from voicegame.cli import options
from voicegame.dialogue.hearing.decision import grammar_for
from voicegame.dialogue.set_position import SetPosition
from voicegame.language.language import ENGLISH, load_language
from voicegame_audio.catalogue.installed import InstalledModels
from voicegame_audio.listening.listener import Listener
from voicegame_audio.listening.recognizers import RecognizerError
from voicegame_audio.listening.recognizers.engines import Engines
from voicegame_audio.listening.recordings import RecordingError, hearings, recording
from voicegame_audio.listening.silero import voice_detector
from voicegame_models.game import Rules


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_hearing(parser)
    options.add_rules(parser)
    options.add_position(parser, hand_required=True)
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="WAV or FLAC")


def run(arguments: argparse.Namespace, home: Path) -> int:
    """Prints a JSON line for each file. The status is 1 if any could not be listened to."""
    language = arguments.language or ENGLISH
    rules = Rules(rule_set=options.rule_set_named(arguments.rules, home))
    options.check_hand(arguments.hand, rules.rule_set)
    models = InstalledModels(home, arguments.model).for_listening(language)
    try:
        engines = Engines(arguments.recognizer, language, models)
    except RecognizerError as error:
        print(load_language(language).render(error.phrase), file=sys.stderr)
        return 1
    status = 0
    for file in arguments.files:
        position = SetPosition(arguments.hand, arguments.total, language, rules)
        listener = Listener(engines.recognizer(clock=None), voice_detector())
        listener.expect(grammar_for(position.context))
        try:
            reaction = position.react(list(hearings(listener, recording(file))))
        except RecordingError as error:
            print(f"Cannot read {file}. {error}.", file=sys.stderr)
            status = 1
            continue
        reply = " ".join(position.said)
        answer = {"reply": reply, "cue": position.cued and not reply}
        print(json.dumps({"file": str(file), **reaction._asdict(), **answer}), flush=True)
    return status
