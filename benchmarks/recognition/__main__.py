"""How well the game listens, beside a plain loop. See docs/recognition.md.

python -m benchmarks.recognition MANIFEST [--model FOLDER] [--only PART...]
"""

import argparse
from pathlib import Path

from benchmarks.recognition import cost, people, synthetic
from benchmarks.recognition.setup import contenders, read_manifest

_PARTS = {
    "people": people.words,
    "talk": people.talk,
    "commands": synthetic.whole_commands,
    "own-voice": synthetic.own_voice,
    "barge-in": synthetic.barge_in,
    "delay": cost.delay,
    "cost": cost.cost,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("manifest", type=Path, help="a CSV of file, kind, text, speaker, source")
    parser.add_argument("--model", type=Path, help="a Vosk model's folder")
    parser.add_argument("--only", nargs="+", choices=_PARTS, default=list(_PARTS))
    arguments = parser.parse_args()
    clips = read_manifest(arguments.manifest)
    game, plain = contenders(arguments.model)
    for part in arguments.only:
        ours, theirs = _PARTS[part](game, clips), _PARTS[part](plain, clips)
        for measure, figure in ours.items():
            print(f"{measure}: {figure}. Plain loop: {theirs[measure]}.", flush=True)


if __name__ == "__main__":
    main()
