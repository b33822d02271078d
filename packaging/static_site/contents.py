"""Which files the browser's Python is given. Every player downloads them all."""

import re
from pathlib import Path

from static_site.pinned import Files
from voicegame.language.language import language_codes, load_language

ROOT = Path(__file__).resolve().parents[2]

_UNUSED_STANDARD = re.compile(
    r"(_pyrepl|unittest|xml/dom|xmlrpc|wsgiref|multiprocessing|sqlite3|dbm|__phello__)/"
    r"|http/(server|cookiejar|cookies)"
    r"|(pdb|bdb|doctest|pydoc|smtplib|imaplib|poplib|ftplib|mailbox|optparse|pickletools|trace"
    r"|profile|cProfile|pstats|plistlib|socketserver|modulefinder|tarfile|_pyio|_pydatetime"
    r"|_pydecimal|compileall|wave|cmd|netrc|tabnanny|pyclbr|zipapp|shelve|sched|timeit"
    r"|symtable|fileinput)\.py"
    r"|encodings/(?!__init__|aliases|ascii|utf_|latin_1|cp437|cp1252|idna|punycode|charmap"
    r"|(raw_)?unicode_escape)"
)
_UNUSED_OTHERS = re.compile(
    r"silero_vad|_yaml/|yaml/_yaml|pydantic/(v1/|mypy)|pytz/zoneinfo/(?!UTC)|babel/messages/"
    r"|numpy/(random|f2py|testing|polynomial|_pyinstaller|conftest|linalg/lapack_lite)"
    r"|(?!(unicode_rbnf|hassil)-.*/METADATA).*(\.dist-info/|/tests/|/include/|_tests\.|/_simd\.)"
    r"|.*\.(pyi|pxd|a|ini|pc|typed|md|rst)$"
)
_BY_LANGUAGE = re.compile(r"(?:babel/locale-data|unicode_rbnf/rbnf)/(\w+)\.(?:dat|xml)")
_PACKAGES = {
    "voicegame": ROOT,
    "voicegame_audio": ROOT / "audio",
    "voicegame_engine": ROOT / "engine",
    "voicegame_models": ROOT / "models",
}
_UNUSED_OWN = re.compile(
    r"voicegame/(manual|(cli|terminal|web|online/server|online/tables|\w+/static)/)"
    r"|voicegame_audio/(system|(catalogue|devices|speaking|workers)/)"
    r"|voicegame_audio/listening/recognizers/(sphinx|vosk)/"
    r"|.*(/__pycache__/|/\.|\.tsv$|/locales/\w+/commands/)"
)


def standard_library(files: Files) -> Files:
    return {name: content for name, content in files.items() if not _UNUSED_STANDARD.match(name)}


def libraries(files: Files) -> Files:
    languages = {"root", *language_codes()}
    languages |= {each for code in language_codes() for each in load_language(code).words.numbers}

    def is_used(name: str) -> bool:
        if data := _BY_LANGUAGE.fullmatch(name):
            return data[1] in languages
        return not _UNUSED_OTHERS.match(name)

    return {name: content for name, content in files.items() if is_used(name)}


def game() -> Files:
    for code in language_codes():
        load_language(code).prepare()  # It leaves its compiled form beside its files.
    return {
        name: path.read_bytes()
        for package, folder in _PACKAGES.items()
        for path in sorted((folder / package).rglob("*"))
        if path.is_file() and not _UNUSED_OWN.match(name := path.relative_to(folder).as_posix())
    }
