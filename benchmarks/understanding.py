"""How many labelled sentences the parser gets right, when they are typed.

python -m benchmarks.understanding en voicegame/locales/en/sentences.tsv --show
"""

import argparse
import time
from collections import Counter
from pathlib import Path

from tests.support.labelled import Verdict, details_of, read_labelled
from voicegame.language.files import LanguageFileError
from voicegame.language.language import language_codes, load_language


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=language_codes())
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--show", action="store_true", help="list each sentence that is not right")
    arguments = parser.parse_args()
    language = load_language(arguments.language)
    for name, text in (("templates", "?"), ("examples", "zzz")):
        began = time.process_time()
        language.parse(text)
        print(f"Reading the {name}: {time.process_time() - began:.2f} s of processor")
    for path in arguments.files:
        sentences = read_labelled(path)
        began = time.process_time()
        commands = [language.parse(sentence.text) for sentence in sentences]
        each = 1000 * (time.process_time() - began) / len(sentences)
        verdicts: Counter[Verdict] = Counter()
        for sentence, command in zip(sentences, commands, strict=True):
            verdicts[verdict := sentence.verdict(command)] += 1
            if arguments.show and verdict is not Verdict.RIGHT:
                got = " ".join(f"{k}={v}" for k, v in details_of(command).items() if v)
                wanted = " | ".join(sentence.meanings)
                print(f"{verdict}: {sentence.text} -> {command.intent.key} {got} (not {wanted})")
        shares = ", ".join(
            f"{v} {verdicts[v]} ({verdicts[v] / len(sentences):.1%})" for v in Verdict
        )
        print(f"{path.name}, {len(sentences)} sentences at {each:.1f} ms each: {shares}")
        asked = [(s, c.perhaps) for s, c in zip(sentences, commands, strict=True) if c.perhaps]
        apt = sum(s.verdict(language.parse(words)) is Verdict.RIGHT for s, words in asked)
        print(f'"Did you mean" is asked of {len(asked)}, and names the right command for {apt}')


if __name__ == "__main__":
    try:
        main()
    except LanguageFileError as error:
        raise SystemExit(str(error)) from None
