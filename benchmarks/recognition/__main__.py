"""How well the game listens, with Whisper and without, on speakers held out of the fit.

python -m benchmarks.recognition MANIFEST [--kokoro FOLDER] [--whisper FOLDER] [--piper FOLDER]

Without Kokoro, the synthetic players are flite and espeak-ng, which are not held out.
"""

import argparse
from functools import partial
from pathlib import Path

from benchmarks.recognition import cost, echo, figures
from benchmarks.recognition.corpus import Corpus
from benchmarks.recognition.narrators import narrators
from benchmarks.recognition.setup import (
    CONTENDERS,
    Contender,
    add_material,
    first_column,
    read_manifest,
)

_PARTS = {
    "people": figures.people,
    "talk": figures.talk,
    "near": figures.near,
    "commands": figures.commands,
    "own-voice": echo.own_voice,
    "barge-in": echo.barge_in,
    "delay": cost.delay,
    "cost": cost.cost,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_material(parser)
    add = parser.add_argument
    add("--model", type=Path, help="a Vosk model's folder")
    add("--piper", type=Path, help="the folder that `model get piper` made, for a second narrator")
    add("--only", nargs="+", choices=[*_PARTS, "everyday"])
    add("--ears", nargs="+", choices=CONTENDERS, help="plain is a bare PocketSphinx or Vosk loop")
    add("--everyday", type=Path, help="a file with a sentence at the start of each line")
    add("--cache", type=Path, help="a folder that keeps what the ears found in each recording")
    add("--fitted", action="store_true", help="take the speakers of the fit instead, for tuning")
    arguments = parser.parse_args()
    language, parts = arguments.language, dict(_PARTS)
    if language != "en" and not (arguments.kokoro and arguments.whisper):
        parser.error("languages other than English need --kokoro and --whisper")
    if "everyday" in (arguments.only or ()) and not arguments.everyday:
        parser.error("the everyday part needs --everyday")
    for part in ("own-voice", "barge-in"):
        parts[part] = partial(parts[part], narrators=narrators(language, arguments.piper))
    if arguments.everyday:
        sentences = first_column(arguments.everyday)
        parts["everyday"] = partial(figures.everyday, sentences=sentences)
    usual = ["both"] * bool(arguments.whisper) + ["quick"] * (language == "en")
    clips = read_manifest(arguments.manifest)
    corpus = Corpus(clips, arguments.kokoro, language, held_out=not arguments.fitted)
    for part in arguments.only or parts:
        for name in arguments.ears or usual:
            contender = Contender(
                name, language, arguments.model, arguments.whisper, arguments.cache
            )
            for measure, figure in parts[part](contender, corpus).items():
                print(f"{measure}, {name}: {figure}.", flush=True)


if __name__ == "__main__":
    main()
