"""Finds a rule set by its name or its file, and writes a family's starting point."""

import json
import os
import textwrap
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from voicegame.dialogue.effects import ReadRules, RulesRequest
from voicegame.dialogue.inputs import RulesRead, Tell
from voicegame.language.language import Language
from voicegame.storage.files import write_atomically
from voicegame.storage.rules_file import VERSION, read_rules_file
from voicegame_models.card_rules import LIMIT
from voicegame_models.phrase import Phrase, PhrasedError
from voicegame_models.rule_set import BAAZI, BUILT_IN_NAMES, RuleSet, built_in
from voicegame_models.text import plain

FOLDER = "rules"
_STEM = "family"
_MOST_FILES = 50


class RulesFolder:
    """Answers the dialogue's requests."""

    def __init__(self, home: Path) -> None:
        self._home = home

    def answer(self, request: RulesRequest, language: Language) -> RulesRead | Tell:
        if isinstance(request, ReadRules):
            return self._read(request.source)
        folder = plain(str(self._home / FOLDER))
        try:
            path = write_starting_point(self._home, request.rule_set, language.render)
        except OSError:
            return Tell(Phrase("rulesfile-unwritten", folder=folder))
        return Tell(Phrase("rulesfile-written", file=path.name, folder=folder))

    def _read(self, source: str) -> RulesRead:
        try:
            if source:
                return RulesRead(rule_set=load_rule_set(source, self._home))
        except PhrasedError as error:
            return RulesRead(tuple(_families(self._home)), fault=error.phrase)
        return RulesRead(tuple(_families(self._home)))


def load_rule_set(source: str, home: Path) -> RuleSet:
    """`source` is a built-in set, a set or a file in the home's rules folder, or a path.

    Raises `PhrasedError`.
    """
    if source.casefold() in BUILT_IN_NAMES:
        return built_in(source.casefold())
    path = Path(source)
    if path.suffix and _exists(path):
        return read_rules_file(path)
    families = _families(home)
    by_file = ((name, file) for file in families.values() for name in (file.stem, file.name))
    for name, file in (*families.items(), *by_file):
        if _letters(name) == _letters(source):
            return read_rules_file(file)
    if path.suffix or _exists(path):
        return read_rules_file(path)
    raise PhrasedError(Phrase("rulesfile-no-such-rules", name=plain(source)[:40]))


def _families(home: Path) -> dict[str, Path]:
    """A file with a mistake, or with a name that is taken, goes by the name of the file."""
    found: dict[str, Path] = {}
    for file in sorted((home / FOLDER).glob("*.toml"))[:_MOST_FILES]:
        name = ""
        with suppress(PhrasedError):
            name = read_rules_file(file).name
        found[name if name and name not in found else plain(file.stem)] = file
    return found


def _exists(path: Path) -> bool:
    return os.path.exists(path)  # noqa: PTH110 - pathlib raises for a name that is too long.


def _letters(name: str) -> str:
    """Speech gives no capitals or punctuation."""
    return "".join(filter(str.isalnum, name.casefold()))


def write_starting_point(home: Path, rule_set: RuleSet, render: Callable[[Phrase], str]) -> Path:
    """Writes the rules out in full, never over an earlier file. Raises `OSError`."""
    stems = (f"{_STEM}{f' {number}' if number > 1 else ''}" for number in count(1))
    path = next(p for stem in stems if not _exists(p := home / FOLDER / f"{stem}.toml"))
    write_atomically(path, _starting_point(rule_set, path.stem, render).encode())
    return path


def _starting_point(rule_set: RuleSet, name: str, render: Callable[[Phrase], str]) -> str:
    def comment(phrase: Phrase) -> str:
        return textwrap.fill(render(phrase), 90, initial_indent="# ", subsequent_indent="# ")

    base = rule_set if rule_set.is_built_in else BAAZI
    totals = {LIMIT, *(each.total for each in base.milestones + rule_set.milestones)}
    lines = [
        comment(Phrase("rulesfile-about")),
        f"version = {VERSION}",
        f"name = {json.dumps(name)}",
        "",
        comment(Phrase("rulesfile-about-base")),
        f'based_on = "{base.name}"',
        "",
        comment(Phrase("rulesfile-about-tokens")),
        f"tokens = {rule_set.tokens}",
        "",
        comment(Phrase("rulesfile-about-rising-only")),
        f"rising_only = {json.dumps(rule_set.rising_only)}",
        "",
        comment(Phrase("rulesfile-about-cards")),
        "[cards]",
        *(f'{rank.name.lower()} = "{rule}"' for rank, rule in rule_set.cards.items()),
        "",
        comment(Phrase("rulesfile-about-milestones")),
        "[milestones]",
        *(
            f"{each.total} = {{ landing = {each.landing}, passing = {each.passing} }}"
            for each in map(rule_set.milestone, sorted(totals))
        ),
    ]
    return "\n".join(lines) + "\n"
