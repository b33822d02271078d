"""Reads a house rule from its parts: "the king makes 99", "five cards each"."""

from itertools import pairwise
from typing import Any

from voicegame.language.normalizer import Normalizer
from voicegame.language.words import Words
from voicegame_models.card_rules import LIMIT, CardRule, parse_card_rule
from voicegame_models.cards import Card, Kind, Rank, Suit, parse_card
from voicegame_models.rule_set import RuleSet

_Part = tuple[str, Any]
_NUMBER_CARDS = range(2, 11)
_TURNS = {"skip": "skip", "reverse": "reverse", "choose": "choose next"}
_OPERATIONS = ("plus", "minus", "double", "halve", "worth", "set")  # The first that is said wins.
_COLOURS = {"black": (Suit.CLUBS, Suit.SPADES), "red": (Suit.DIAMONDS, Suit.HEARTS)}
_LOWER_MILESTONES = {("number", 33), ("number", 66)}
_COUNTED = ("cards", "tokens")
_MOST_STRANGE = 2  # Words, in a sentence that is read back.


class RuleReader:
    """Raises `LookupError` for what is no rule, and `ValueError` for one that cannot be."""

    def __init__(self, words: Words, normalize: Normalizer) -> None:
        self._normalize = normalize
        roles: dict[_Part, tuple[str, ...]] = {
            (role, None): names for role, names in words.rule_making if role != "say"
        }
        roles |= {
            ("rank", rank): tuple(name for name in names if normalize(name) != [rank])
            for rank, names in words.ranks.items()
        }
        roles |= {("suit", suit): names for suit, names in words.suits.items()}
        self._roles = normalize.table(roles)

    def card(self, text: str) -> Kind | None:
        if text.upper() in tuple(Rank):
            return Rank(text.upper())
        kinds, rest = _cards(self._parts(text))
        return kinds[0] if len(kinds) == 1 and all(role == "cards" for role, _ in rest) else None

    def count(self, text: str) -> int | None:
        """The number in "four", "5 each" or "three tokens"."""
        said = [(role, value) for role, value in self._parts(text) if role not in _COUNTED]
        return said[0][1] if [role for role, _ in said] == ["number"] else None

    def is_about_milestones(self, text: str) -> bool:
        parts = self._parts(text)
        named = ("milestone", None) in parts
        return named or not (_cards(parts)[0] or _LOWER_MILESTONES.isdisjoint(parts))

    def effect(self, text: str) -> CardRule:
        parts = self._parts(text)
        if any(role in ("other", "rank", "suit") for role, _ in parts):
            raise LookupError(text)
        return _rule(parts, parse_card_rule("0"))

    def changes(self, text: str, rule_set: RuleSet) -> dict[str, Any]:
        """As `RuleSet.changed` takes them."""
        parts = self._parts(text)
        if parts.count(("other", None)) > _MOST_STRANGE:
            raise LookupError(text)
        roles = {role for role, _ in parts}
        numbers = [value for role, value in parts if role == "number"]
        if roles == {"tokens"}:  # A synonym took the "one" of "one token" for an article.
            numbers = [int(word) for word in self._normalize.counted(text) if word.isdecimal()][:1]
        about_a_card = roles & {"rank", "suit", "nothing", *_TURNS, *_OPERATIONS[:4]}
        if len(numbers) == 1 and not about_a_card and (counted := roles & {"tokens", "cards"}):
            return {"tokens" if "tokens" in counted else "hand": numbers[0]}
        kinds, rest = _cards(parts)
        if not kinds:
            raise LookupError(text)
        return with_rules(rule_set, {kind: _rule(rest, rule_set.rule(kind)) for kind in kinds})

    def _parts(self, text: str) -> list[_Part]:
        found = (
            role or (("number", int(said)) if said.isdecimal() else ("other", None))
            for said, role in self._roles.scan(self._normalize(text))
        )
        parts: list[_Part] = []
        said = [part for part in found if part[0] != "padding"]
        for (role, value), (following, _) in pairwise([*said, ("", None)]):
            if role in _COLOURS:
                parts += [("suit", suit) for suit in _COLOURS[role]]
            elif role != "target":
                parts.append((role, value))
            elif following == "number" and parts and parts[-1][0] in ("plus", "minus"):
                parts = [part for part in parts if part[0] != parts[-1][0]]
                parts.append(("set", None))  # "Takes you to 99" takes nothing away.
        return parts


def with_rules(rule_set: RuleSet, rules: dict[Kind, CardRule]) -> dict[str, Any]:
    """A rule for a rank is for all four of its cards."""
    ranks = {kind: rule for kind, rule in rules.items() if isinstance(kind, Rank)}
    singles = {card: rule for card, rule in rule_set.singles.items() if card.rank not in ranks}
    singles |= {kind: rule for kind, rule in rules.items() if isinstance(kind, Card)}
    return {"cards": rule_set.cards | ranks, "singles": singles}


def _cards(parts: list[_Part]) -> tuple[list[Kind], list[_Part]]:
    """The cards that open a sentence, and the rest of it."""

    def rank_at(place: int) -> Rank | None:
        role, value = parts[place] if place < len(parts) else ("", None)
        is_a_card = role == "number" and value in _NUMBER_CARDS
        return value if role == "rank" else Rank(str(value)) if is_a_card else None

    suits: list[Suit] = [value for role, value in parts if role == "suit"]
    parts = [part for part in parts if part[0] != "suit"]
    place = next((n for n, (role, _) in enumerate(parts) if role == "rank"), None)
    first = next((n for n in range(len(parts)) if rank_at(n)), len(parts))
    # Before its card, a number is what the card does: "add 5 with the king".
    if place is not None and any(role in _OPERATIONS for role, _ in parts[:place]):
        first = place
    ranks, end = [], first
    while rank := rank_at(end):
        ranks.append(rank)
        end += 1
        following = parts[end][0] if end < len(parts) else ""
        if following == "also" and rank_at(end + 1):
            end += 1
        elif following != "rank":
            break
    # "Make the king 20" says what it is worth, and the "one" of "a king" is only an article.
    before = [part for part in parts[:first] if part not in (("set", None), ("number", 1))]
    kinds: list[Kind] = [parse_card(rank + suit) for rank in ranks for suit in suits]
    return kinds or [*ranks], before + parts[end:]


def _rule(parts: list[_Part], present: CardRule) -> CardRule:
    """What is not spoken of stays, but only if the total is not."""
    only = ("only", None) in parts
    had = dict(zip(_TURNS, (present.skips, present.reverses, present.chooses), strict=True))
    turns: dict[str, bool] = {}
    changes: list[str] = []
    for clause in _split(parts, "also"):
        roles = {role for role, _ in clause}
        turns |= dict.fromkeys(roles & _TURNS.keys(), "denial" not in roles)
        if "nothing" in roles or ("denial" in roles and roles.isdisjoint({*_TURNS, "number"})):
            changes.append("0")
        elif "denial" in roles and "number" in roles:
            raise LookupError(parts)
        elif roles & {"number", "double", "halve"}:
            changes += _changes(_split(clause, "either"))
    if not (changes or turns):
        raise LookupError(parts)
    if not (changes or only):
        changes, turns = [*map(str, present.changes)], had | turns
        if turns["skip"] and turns["choose"]:  # The new one takes the other's place.
            turns["skip" if had["skip"] else "choose"] = False
    moves = [_TURNS[turn] for turn in _TURNS if turns.get(turn)]
    return parse_card_rule(", ".join([" or ".join(changes) or "0", *moves]))


def _changes(sides: list[list[_Part]]) -> list[str]:
    """A side takes what it lacks from the other: "plus 1 or 11", "plus or minus 10"."""

    def operation(side: list[_Part]) -> str | None:
        return next((each for each in _OPERATIONS if (each, None) in side), None)

    everything, changes = [part for side in sides for part in side], []
    for side in sides:
        does = operation(side) or operation([p for p in everything if p[0] in ("plus", "set")])
        own, any_ = ([v for role, v in each if role == "number"] for each in (side, everything))
        if does in ("double", "halve"):
            changes.append(does)
        elif len(own) > 1 or not any_:
            raise LookupError(side)
        else:
            amount = (own or any_)[0]
            sets = does == "set" or (amount == LIMIT and does in (None, "worth"))
            changes.append(f"{'set ' if sets else '-' if does == 'minus' else '+'}{amount}")
    return changes


def _split(parts: list[_Part], joint: str) -> list[list[_Part]]:
    pieces: list[list[_Part]] = [[]]
    for part in parts:
        if part[0] == joint:
            pieces.append([])
        else:
            pieces[-1].append(part)
    return pieces
