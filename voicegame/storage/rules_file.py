"""A family's own rules: a TOML file that starts from a built-in set and changes some of it."""

import json
import re
import tomllib
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from voicegame_models.card_rules import LIMIT, BadChoice, CardRule, parse_card_rule
from voicegame_models.cards import Rank
from voicegame_models.phrase import Phrase, PhrasedError
from voicegame_models.rule_set import (
    BAAZI,
    BUILT_IN_NAMES,
    MAX_MILESTONES,
    MAX_NAME_LENGTH,
    MAX_STAKE,
    MAX_TOKENS,
    EndlessRules,
    Milestone,
    RuleSet,
    built_in,
)
from voicegame_models.text import plain

VERSION = 1
MAX_BYTES = 16 * 1024

_KeyPath = tuple[str, ...]
_RANKS = {word.casefold(): rank for rank in Rank for word in (rank.name, rank.value)}


class _Mistake(Exception):
    def __init__(self, keys: _KeyPath, advice: Phrase) -> None:
        self.keys, self.advice = keys, advice


def read_rules_file(path: Path) -> RuleSet:
    """Raises a `PhrasedError` that names the first mistake and its line."""
    file = plain(path.name)[:100]
    text = _read(path, file)
    try:
        return _rule_set(tomllib.loads(text), path.stem)
    except EndlessRules:
        raise PhrasedError(Phrase("rulesfile-endless", file=file)) from None
    except _Mistake as mistake:
        line, advice = _line_of(mistake.keys, text), mistake.advice
    except (ValueError, RecursionError) as error:
        # Before Python 3.14, only the wording of the error gives the line.
        found = re.search(r"at line (\d+)", str(error))
        line = int(found[1]) if found else len(text.splitlines())
        advice = Phrase("rulesfile-syntax")
    raise PhrasedError(Phrase("rulesfile-mistake", file=file, line=line, advice=advice))


def _read(path: Path, file: str) -> str:
    try:
        with path.open("rb") as stream:
            raw = stream.read(MAX_BYTES + 1)
    except (OSError, ValueError):
        raise PhrasedError(Phrase("rulesfile-missing", file=file)) from None
    if len(raw) > MAX_BYTES:
        raise PhrasedError(Phrase("rulesfile-too-large", file=file, kilobytes=MAX_BYTES // 1024))
    try:
        text = unicodedata.normalize("NFKC", raw.decode(json.detect_encoding(raw)))
    except UnicodeDecodeError:
        raise PhrasedError(Phrase("rulesfile-not-text", file=file)) from None
    if not text.strip():
        raise PhrasedError(Phrase("rulesfile-empty", file=file))
    return "\n".join(text.splitlines())


def _folded(word: object) -> str:
    return re.sub(r"[ -]", "_", str(word).strip(" .").casefold())


@contextmanager
def _advising(keys: _KeyPath, advice: Phrase) -> Iterator[None]:
    try:
        yield
    except BadChoice:
        raise _Mistake(keys, Phrase("rulesfile-choice")) from None
    except (ValueError, TypeError, KeyError):
        raise _Mistake(keys, advice) from None


def _rule_set(written: dict[str, Any], stem: str) -> RuleSet:
    keys = _distinct(written, (), _folded)
    base, name = BAAZI, plain(stem)[:MAX_NAME_LENGTH]
    if (key := keys.pop("version", None)) and str(written[key]) != str(VERSION):
        raise _Mistake((key,), Phrase("rulesfile-version"))
    if key := keys.pop("based_on", None):
        with _advising((key,), Phrase("rulesfile-based-on")):
            base = built_in(_folded(written[key]).replace("_", "-"))
    changes: dict[str, Any] = {"name": name}
    for field, key in keys.items():
        changes[field] = _field(base, field, key, written[key])
    if _folded(changes["name"]) in ("", *BUILT_IN_NAMES):
        raise _Mistake((keys.get("name", ""),), Phrase("rulesfile-name", most=MAX_NAME_LENGTH))
    try:
        return base.changed(**changes)
    except ValidationError as error:
        raise error.errors()[0]["ctx"]["error"] from None


def _field(base: RuleSet, field: str, key: str, value: Any) -> Any:
    match field:
        case "cards" if isinstance(value, dict):
            return base.cards | _cards(key, value)
        case "milestones" if isinstance(value, dict):
            return _milestones(base, key, value)
        case "name":
            advice = Phrase("rulesfile-name", most=MAX_NAME_LENGTH)
        case "tokens":
            advice = Phrase("setup-bad-tokens", most=MAX_TOKENS)
            value = int(value) if re.fullmatch(r"[0-9]{1,2}", str(value)) else None
        case "rising_only":
            advice = Phrase("rulesfile-rising-only")
        case _:
            raise _Mistake((key,), Phrase("rulesfile-unknown", word=plain(key)[:40]))
    with _advising((key,), advice):
        return getattr(base.changed(**{field: value}), field)


def _distinct(
    table: dict[str, Any], path: _KeyPath, meaning: Callable[[str], Any]
) -> dict[Any, str]:
    """Each key by its meaning. TOML itself sees no repeat in `king` and `K`."""
    keys: dict[Any, str] = {}
    for key in table:
        if keys.setdefault(meaning(key), key) != key:
            raise _Mistake((*path, key), Phrase("rulesfile-repeated", word=plain(key)[:40]))
    return keys


def _cards(heading: str, table: dict[str, Any]) -> dict[Rank, CardRule]:
    def rank_named(key: str) -> Rank:
        with _advising((heading, key), Phrase("rulesfile-card", word=plain(key)[:40])):
            return _RANKS[_folded(key)]

    cards = {}
    for rank, key in _distinct(table, (heading,), rank_named).items():
        with _advising((heading, key), Phrase("rulesfile-effect")):
            cards[rank] = parse_card_rule(_notation(table[key]))
    return cards


def _notation(written: object) -> str:
    """Signs as the game says them or a word processor sets them. Nobody's card adds a bare 99."""
    text = re.sub(r"minus|[\u2212\u2013]", "-", str(written).casefold()).replace("plus", "+")
    return re.sub(rf"^\s*{LIMIT}\b", f"set {LIMIT}", text)


def _milestones(base: RuleSet, heading: str, table: dict[str, Any]) -> tuple[Milestone, ...]:
    def total_named(key: str) -> int:
        with _advising((heading, key), Phrase("rulesfile-milestone", word=plain(key)[:40])):
            return Milestone(total=int(key)).total

    milestones = {each.total: each for each in base.milestones}
    for total, key in _distinct(table, (heading,), total_named).items():
        with _advising((heading, key), Phrase("rulesfile-stakes", most=MAX_STAKE)):
            stakes = {_folded(name): table[key][name] for name in table[key]}
            usual = base.milestone(total).model_dump(exclude={"total"})
            milestones[total] = Milestone(total=total, **usual | stakes)
        if not milestones[LIMIT].passing:
            raise _Mistake((heading, key), Phrase("rulesfile-free-bust"))
    staked = tuple(each for each in milestones.values() if each.landing or each.passing)
    if len(staked) > MAX_MILESTONES:
        raise _Mistake((heading,), Phrase("rulesfile-many-milestones", most=MAX_MILESTONES))
    return staked


def _line_of(keys: _KeyPath, text: str) -> int:
    """The parser keeps no positions, so this finds the first line by which the key exists."""
    lines = text.splitlines()
    mentions = [n for n, line in enumerate(lines, 1) if keys[-1] in line.partition("#")[0]]
    for number in mentions:
        with suppress(ValueError, KeyError):
            table = tomllib.loads("\n".join(lines[:number]))
            for key in keys:
                table = table[key]
            return number
    return mentions[0] if mentions else 1
