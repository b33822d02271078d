"""What a card does, and the few words in which files and messages write it."""

import re
from enum import StrEnum
from functools import lru_cache
from itertools import compress
from typing import Any, NamedTuple

from pydantic_core import CoreSchema, core_schema

from voicegame_models.cards import Choice

LIMIT = 99
LONGEST_NOTATION = 100
_TURNS = ("skip", "reverse", "choose next")


class Operation(StrEnum):
    ADD = "add"
    SET = "set"
    DOUBLE = "double"
    HALVE = "halve"


class Change(NamedTuple):
    """One way to change the total."""

    operation: Operation
    amount: int = 0  # What is added, which may be negative, or what the total is set to.

    def applied_to(self, total: int) -> int:
        match self.operation:
            case Operation.ADD:
                return max(0, total + self.amount)
            case Operation.SET:
                return self.amount
            case Operation.DOUBLE:
                return total * 2
            case Operation.HALVE:
                return total // 2

    def __str__(self) -> str:
        if self.operation is Operation.ADD:
            return f"{self.amount:+}" if self.amount else "0"
        return f"set {self.amount}" if self.operation is Operation.SET else self.operation.value


class Unasked(NamedTuple):
    """A change that takes the place of a card's usual ones on high totals."""

    change: Change
    from_total: int
    only_even: bool = False

    def applies_to(self, total: int) -> bool:
        return total >= self.from_total and not (self.only_even and total % 2)

    def __str__(self) -> str:
        return f"but {self.change} from {self.from_total}" + (" if even" if self.only_even else "")


class CardRule(NamedTuple):
    changes: tuple[Change, ...]  # One, or two for the player to choose between.
    unasked: Unasked | None = None
    skips: bool = False
    reverses: bool = False
    chooses: bool = False  # Its player says who goes next.

    @property
    def moves_the_turn(self) -> bool:
        return self.skips or self.reverses or self.chooses

    def changes_at(self, total: int) -> dict[Choice | None, Change]:
        """What the card can do on this total, by the choice that a move names."""
        if self.unasked and self.unasked.applies_to(total):
            return {None: self.unasked.change}
        if len(self.changes) == 1:
            return {None: self.changes[0]}
        return {str(change): change for change in self.changes}

    def __str__(self) -> str:
        changes = " or ".join(map(str, self.changes))
        turns = compress(_TURNS, (self.skips, self.reverses, self.chooses))
        return ", ".join(str(part) for part in (changes, self.unasked, *turns) if part)

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(
            lambda written: parse_card_rule(str(written)),
            serialization=core_schema.to_string_ser_schema(when_used="always"),
        )


class BadChoice(ValueError):
    """A card offers two different changes at most."""


class SkipsAndChooses(ValueError):
    pass


_CHANGE = re.compile(r"double|halve|set (?:to )?([0-9]{1,2})|([+-]? ?[0-9]{1,2})")
_UNASKED = re.compile(r"but (.+) from ([0-9]{1,2})( if even)?")


def parse_card_rule(written: str) -> CardRule:
    """Reads what `str` writes, such as "+10, skip" or "+1 or +11, but +1 from 89"."""
    if len(written) > LONGEST_NOTATION:
        raise ValueError("a card's effect is too long")
    return _parse(" ".join(written.casefold().split()))


@lru_cache(1000)
def _parse(written: str) -> CardRule:
    parts = [part.strip() for part in re.split(r",|\band\b|(?=\bbut\b)", written)]
    usual, *exceptions = [part for part in parts if part and part not in _TURNS] or ["0"]
    changes = tuple(parse_change(each) for each in usual.split(" or "))
    if not any(parts) or len(exceptions) > 1:
        raise ValueError(f"{written!r} is not a card's effect")
    if len(changes) > 1 and not len(changes) == len(set(changes)) == 2:
        raise BadChoice("a choice must be between two different changes")
    if "skip" in parts and "choose next" in parts:
        raise SkipsAndChooses("a card cannot both skip a player and choose the next")
    unasked = _parse_unasked(exceptions[0]) if exceptions else None
    return CardRule(changes, unasked, *(turn in parts for turn in _TURNS))


def parse_change(written: str) -> Change:
    if not (found := _CHANGE.fullmatch(written)):
        raise ValueError(f"{written!r} is not a change to the total")
    if found[1]:
        return Change(Operation.SET, int(found[1]))
    if found[2]:
        return Change(Operation.ADD, int(found[2].replace(" ", "")))
    return Change(Operation(written))


def _parse_unasked(written: str) -> Unasked:
    if not (found := _UNASKED.fullmatch(written)):
        raise ValueError(f"{written!r} is not an exception such as 'but +1 from 89'")
    return Unasked(parse_change(found[1]), int(found[2]), bool(found[3]))
