"""The cards that a house rule names, and what it has them do, from the parts of its sentence."""

from typing import Any

from voicegame_models.card_rules import LIMIT, CardRule, parse_card_rule
from voicegame_models.cards import Kind, Rank, Suit, parse_card

Part = tuple[str, Any]  # A role in words.yaml, or "rank", "suit", "number" or "other".

TURNS = {"skip": "skip", "reverse": "reverse", "choose": "choose next"}
OPERATIONS = ("plus", "minus", "double", "halve", "worth", "set")  # The first that is said wins.
DENIALS = ("denial", "without")
_NUMBER_CARDS = range(2, 11)


def cards_in(parts: list[Part]) -> tuple[list[Kind], list[Part]]:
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
    if place is not None and any(role in OPERATIONS for role, _ in parts[:place]):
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


def rule_in(parts: list[Part], present: CardRule) -> CardRule:
    """What is not spoken of stays, but only if the total is not."""
    only, roles_said = ("only", None) in parts, [role for role, _ in parts]
    if roles_said[-2:] == ["denial", "number"] and "number" in roles_said[:-2]:
        parts = parts[:-2]  # "Adds 10, not 12".
    had = dict(zip(TURNS, (present.skips, present.reverses, present.chooses), strict=True))
    turns: dict[str, bool] = {}
    changes: list[str] = []
    for clause in _split(parts, "also"):
        roles = {role for role, _ in clause}
        turns |= dict.fromkeys(roles & TURNS.keys(), roles.isdisjoint(DENIALS))
        gives = roles & {"nothing", "number", "double", "halve"}
        # Only "or" makes a choice. More is a second rule, which was not told from the first.
        if (changes and gives) or ({"nothing", "number"} <= roles and "either" not in roles):
            raise LookupError(parts)
        if "nothing" in roles and "either" in roles and gives != {"nothing"}:
            changes += _changes(_split([_zero(part) for part in clause], "either"))
        elif "nothing" in roles or ("denial" in roles and roles.isdisjoint({*TURNS, "number"})):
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
    moves = [TURNS[turn] for turn in TURNS if turns.get(turn)]
    return parse_card_rule(", ".join([" or ".join(changes) or "0", *moves]))


def _changes(sides: list[list[Part]]) -> list[str]:
    """A side takes what it lacks from the other: "plus 1 or 11", "plus or minus 10"."""

    def operation(side: list[Part]) -> str | None:
        return next((each for each in OPERATIONS if (each, None) in side), None)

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


def _zero(part: Part) -> Part:
    return ("number", 0) if part[0] == "nothing" else part


def _split(parts: list[Part], joint: str) -> list[list[Part]]:
    pieces: list[list[Part]] = [[]]
    for part in parts:
        if part[0] == joint:
            pieces.append([])
        else:
            pieces[-1].append(part)
    return pieces
