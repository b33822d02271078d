"""Compiles the languages ahead of their first use: python -m voicegame.language [CODE ...]"""

import sys

from voicegame.language.files import LanguageFileError
from voicegame.language.language import language_codes, load_language

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(language_codes()):
        sys.exit(f"There is no language {min(unknown)!r}. There are {', '.join(language_codes())}.")
    try:
        for code in sys.argv[1:] or language_codes():
            load_language(code).prepare()
    except LanguageFileError as error:
        sys.exit(str(error))
