"""A family's own rules: a TOML file that starts from a built-in set and changes some of it."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from pydantic import ValidationError

from voicegame.language.language import ENGLISH, language_codes, load_language
from voicegame.language.reading.rule_reader import RuleReader
from voicegame.storage.edited_file import ENDING, EditedFile, Keys, Unreadable, folded
from voicegame_engine.pace import is_too_slow
from voicegame_models.card_rules import LIMIT, BadChoice, CardRule, SkipsAndChooses, parse_card_rule
from voicegame_models.cards import DECK, Card, Kind, Rank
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
CARDS, MILESTONES = "cards", "milestones"

_OFF = ("off", "no", "none", "false", "0")
_FIELDS = {
    "version": Phrase("rulesfile-version"),
    "based_on": Phrase("rulesfile-based-on"),
    "name": Phrase("rulesfile-name", most=MAX_NAME_LENGTH),
    "tokens": Phrase("setup-bad-tokens", most=MAX_TOKENS),
    "hand": Phrase("rulesfile-hand"),
    "rising_only": Phrase("rulesfile-rising-only"),
}


def card_key(kind: Kind) -> str:
    if isinstance(kind, Card):
        return f"{card_key(kind.rank)} of {kind.suit.name.lower()}"
    return kind.name.lower()


_KINDS: dict[str, Kind] = {card_key(kind): kind for kind in (*Rank, *DECK)}
_KINDS["as"] = Rank.ACE  # As in Spanish and French, and not the code of the ace of spades.


class _Mistake(Exception):
    def __init__(self, line: int, advice: Phrase) -> None:
        self.line, self.advice = line, advice


def open_rules(raw: bytes, file: str) -> EditedFile:
    try:
        return EditedFile(raw, MAX_BYTES, _meaning)
    except Unreadable as error:
        most = MAX_BYTES // 1024
        said = Phrase("rulesfile-unreadable", file=file, cause=error.cause, kilobytes=most)
        raise PhrasedError(said) from None


def read_rules(raw: bytes, file_name: str, timed: bool = True) -> RuleSet:
    """Raises a `PhrasedError` that names the first mistake and its line."""
    file = plain(file_name)[:100]
    edited = open_rules(raw, file)
    if not any(each.text.strip() for each in edited.statements):
        raise PhrasedError(Phrase("rulesfile-empty", file=file))
    try:
        rule_set = _rule_set(_entries(edited), stem_of(file_name))
    except EndlessRules:
        raise PhrasedError(Phrase("rulesfile-endless", file=file)) from None
    except _Mistake as mistake:
        said = Phrase("rulesfile-mistake", file=file, line=mistake.line, advice=mistake.advice)
        raise PhrasedError(said) from None
    if timed and is_too_slow(rule_set):
        raise PhrasedError(Phrase("rulesfile-slow", file=file))
    return rule_set


def name_in(raw: bytes, file_name: str) -> str:
    """Even beside a mistake, so that asking for the rules by name tells of it."""
    try:
        return read_rules(raw, file_name, timed=False).name
    except PhrasedError:
        names = (each.values.get(("name",)) for each in open_rules(raw, file_name).statements)
        name = plain(str(next(filter(None, names), "")))[:MAX_NAME_LENGTH]
        return "" if name.casefold() in BUILT_IN_NAMES else name


def stem_of(file_name: str) -> str:
    return plain(re.sub(rf"(?i){ENDING.pattern}|\.\w{{1,4}}$", "", file_name))[:MAX_NAME_LENGTH]


def _readers() -> Iterator[RuleReader]:
    for code in sorted(language_codes(), key=lambda code: code != ENGLISH):
        yield load_language(code).rule_reader


def _meaning(keys: Keys, _: Any) -> Keys:
    """A line means the same under any heading, since people add theirs at the end."""
    key = unicodedata.normalize("NFKC", keys[-1])
    if key in _FIELDS:
        return (key,)
    if re.fullmatch("[0-9]{1,9}", key) and (keys[0] == MILESTONES or int(key) in (33, 66, LIMIT)):
        return MILESTONES, str(int(key))
    words = key.replace("_", " ")[:MAX_NAME_LENGTH]
    kind = _KINDS.get(words) or next(filter(None, (r.card(words) for r in _readers())), None)
    return (CARDS, card_key(kind)) if kind else keys


def _entries(file: EditedFile) -> dict[Keys, tuple[int, Any]]:
    found: dict[Keys, tuple[int, Any]] = {}
    for statement in file.statements:
        if statement.is_nonsense:
            raise _Mistake(statement.line, Phrase("rulesfile-syntax"))
        for keys, value in statement.values.items():
            earlier = found.get(keys, (0, {}))[1]
            if isinstance(earlier, dict) and isinstance(value, dict) and not earlier.keys() & value:
                value = earlier | value
            elif keys in found:
                raise _Mistake(statement.line, Phrase("rulesfile-repeated", word=_word(keys)))
            found[keys] = statement.line, value
    return found


def _word(keys: Keys) -> str:
    return plain(keys[-1].replace("_", " "))[:40]


@contextmanager
def _advising(line: int, advice: Phrase) -> Iterator[None]:
    try:
        yield
    except BadChoice:
        raise _Mistake(line, Phrase("rulesfile-choice")) from None
    except SkipsAndChooses:
        raise _Mistake(line, Phrase("rulesfile-skips-and-chooses")) from None
    except (ValueError, TypeError, KeyError, AttributeError):
        raise _Mistake(line, advice) from None


def _rule_set(entries: dict[Keys, tuple[int, Any]], stem: str) -> RuleSet:
    line, version = entries.pop(("version",), (0, VERSION))
    if str(version) != str(VERSION):
        raise _Mistake(line, _FIELDS["version"])
    line, based_on = entries.pop(("based_on",), (0, BAAZI.name))
    with _advising(line, _FIELDS["based_on"]):
        base = built_in(folded(based_on).replace("_", "-"))
    changes: dict[str, Any] = {"name": stem, CARDS: dict(base.cards), "singles": {}}
    milestones = {each.total: each for each in base.milestones}
    for keys, (line, value) in entries.items():
        if keys[0] == CARDS and (kind := _KINDS.get(keys[-1])):
            with _advising(line, Phrase("rulesfile-effect")):
                changes["singles" if isinstance(kind, Card) else CARDS][kind] = _effect(value)
        elif keys[0] == MILESTONES and keys[1:]:
            milestones |= _milestone(base, line, keys, value)
        elif keys[0] in _FIELDS:
            with _advising(line, _FIELDS[keys[0]]):
                changes[keys[0]] = _field(keys[0], value)
        elif keys[0] == CARDS and keys[1:]:
            raise _Mistake(line, Phrase("rulesfile-card", word=_word(keys)))
        else:
            raise _Mistake(line, Phrase("rulesfile-unknown", word=_word(keys[:1])))
    changes[MILESTONES] = tuple(m for m in milestones.values() if m.landing or m.passing)
    if len(changes[MILESTONES]) > MAX_MILESTONES:
        raise _Mistake(line, Phrase("rulesfile-many-milestones", most=MAX_MILESTONES))
    if (name := changes["name"]).casefold() in ("", *BUILT_IN_NAMES):
        advice = Phrase("rulesfile-name-taken", name=name) if name else _FIELDS["name"]
        raise _Mistake(entries.get(("name",), (1,))[0], advice)
    try:
        return base.changed(**changes)
    except ValidationError as error:
        raise error.errors()[0]["ctx"]["error"] from None


def _field(name: str, value: Any) -> Any:
    value = _number(value) if name in ("tokens", "hand") else value
    return getattr(BAAZI.changed(**{name: str(value) if name == "name" else value}), name)


def _number(value: Any) -> int:
    text = str(value)[:MAX_NAME_LENGTH]
    # A reader would pass over a sign or a point.
    if text.isdecimal() or any(unicodedata.category(each)[0] in "PS" for each in text):
        return int(str(value))
    for reader in _readers():
        if (count := reader.count(text)) is not None:
            return count
    return int(text)


def _effect(value: Any) -> CardRule:
    """In the file's notation, or as the game says it. Nobody's card adds a bare 99."""
    text = unicodedata.normalize("NFKC", str(value))[:200]
    text = re.sub(rf"^\s*{LIMIT}\b", f"set {LIMIT}", re.sub("[\u2010-\u2015\u2212]", "-", text))
    try:
        return parse_card_rule(text.casefold().replace("minus", "-").replace("plus", "+"))
    except (BadChoice, SkipsAndChooses):
        raise
    except ValueError:
        for reader in _readers():
            with suppress(LookupError):
                return reader.effect(text)
        raise


def _milestone(base: RuleSet, line: int, keys: Keys, value: Any) -> dict[int, Milestone]:
    with _advising(line, Phrase("rulesfile-milestone", word=_word(keys))):
        total = Milestone(total=int(keys[-1])).total
    with _advising(line, Phrase("rulesfile-stakes", most=MAX_STAKE)):
        value = {"landing": 0, "passing": 0} if folded(value) in _OFF else value
        stakes = {folded(name): _number(stake) for name, stake in value.items()}
        milestone = Milestone.model_validate(base.milestone(total).model_dump() | stakes)
    if total == LIMIT and not milestone.passing:
        raise _Mistake(line, Phrase("rulesfile-free-bust"))
    return {total: milestone}
