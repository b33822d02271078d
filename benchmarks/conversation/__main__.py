"""How well the game follows typed conversations. README.md, beside this file, has the method.

python -m benchmarks.conversation fresh
"""

import argparse
from collections import Counter
from pathlib import Path

from benchmarks.conversation.judge import Verdict, conversation, judge, mean
from benchmarks.conversation.scripts import SETS, read_scripts
from voicegame.language.language import language_codes


def rehearse(path: Path, language: str, last: int) -> None:
    for script in read_scripts(path)[-last:]:
        talk = conversation(script, language)
        print(f"\n{script.heading}\n    {' '.join(talk.lines)}")
        for line in script.lines:
            talk.wait(1)
            print(f"{line.text}\n    {mean(talk, line.meanings[0]).words}")


def measure(path: Path, language: str, show: bool) -> None:
    verdicts: Counter[Verdict] = Counter()
    for script in read_scripts(path):
        for place, line in enumerate(script.lines):
            verdict, got, wanted = judge(script, language, place)
            verdicts[verdict] += 1
            if show and verdict is not Verdict.RIGHT:
                print(f"{verdict}: {line.text} => {' | '.join(line.meanings)}")
                print(f"    got {got[:70]!r}, wanted {wanted[:70]!r}")
    total = verdicts.total()
    shares = ", ".join(f"{v} {verdicts[v]} ({verdicts[v] / total:.1%})" for v in Verdict)
    print(f"{path.name}, {total} sentences: {shares}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set", help="the start of the files' names, such as tuning or fresh")
    parser.add_argument("languages", nargs="*", default=language_codes())
    parser.add_argument("--show", action="store_true", help="list each reply that is not right")
    parser.add_argument("--rehearse", type=int, metavar="N", help="read out the last N, as meant")
    parser.add_argument("--folder", type=Path, default=SETS)
    arguments = parser.parse_args()
    for language in arguments.languages:
        for path in sorted(arguments.folder.glob(f"{arguments.set}*.{language}.txt")):
            if arguments.rehearse:
                rehearse(path, language, arguments.rehearse)
            else:
                measure(path, language, arguments.show)


if __name__ == "__main__":
    main()
