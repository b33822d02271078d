"""Finds a rule set by its name or its file, and writes a family's starting point."""

import json
import os
import textwrap
from collections.abc import Callable
from itertools import count
from pathlib import Path

from voicegame.storage.files import write_atomically
from voicegame.storage.rules_file import VERSION, read_rules_file
from voicegame_models.card_rules import LIMIT
from voicegame_models.phrase import Phrase, PhrasedError
from voicegame_models.rule_set import BAAZI, BUILT_IN_NAMES, RuleSet, built_in
from voicegame_models.text import plain

FOLDER = "rules"
_STEM = "family"
_MOST_FILES = 50


def load_rule_set(source: str, home: Path) -> RuleSet:
    """`source` is a built-in set, a path, or a file or set in the home's rules folder.

    Raises `PhrasedError`.
    """
    wanted = _letters(source)
    if wanted in BUILT_IN_NAMES and source.strip().isalpha():
        return built_in(wanted)
    if (path := Path(source)).suffix or path.name != source:
        return read_rules_file(path if _exists(path) else home / FOLDER / path)
    files = sorted((home / FOLDER).glob("*.toml"))[:_MOST_FILES]
    for file in files:
        if _letters(file.stem) == wanted:
            return read_rules_file(file)
    names = []
    for file in files:
        try:
            rule_set = read_rules_file(file)
        except PhrasedError:
            names.append(plain(file.stem))  # Asking for it by this name tells its mistake.
            continue
        if _letters(rule_set.name) == wanted:
            return rule_set
        names.append(rule_set.name)
    if _exists(path):
        return read_rules_file(path)
    known = (*(name.title() for name in BUILT_IN_NAMES), *names)
    raise PhrasedError(Phrase("rulesfile-no-such-rules", name=plain(source)[:40], known=known))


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
