"""Reads a house rule from its parts: "the king makes 99", "five cards each"."""

from contextlib import suppress
from itertools import dropwhile, pairwise
from typing import Any

from voicegame.language.normalizer import Normalizer
from voicegame.language.reading.card_rule_parts import (
    DENIALS,
    OPERATIONS,
    TURNS,
    Part,
    cards_in,
    rule_in,
)
from voicegame.language.words import Words
from voicegame_models.card_rules import LIMIT, CardRule, parse_card_rule
from voicegame_models.cards import Card, Kind, Rank, Suit
from voicegame_models.rule_set import BAAZI, MAX_STAKE, Milestone, RuleSet, built_in

Changes = dict[str, Any]  # As `RuleSet.changed` takes them.

_GROUPS: dict[str, list[Part]] = {
    "black": [("suit", Suit.CLUBS), ("suit", Suit.SPADES)],
    "red": [("suit", Suit.DIAMONDS), ("suit", Suit.HEARTS)],
    "pictures": [("rank", Rank.JACK), ("rank", Rank.QUEEN), ("rank", Rank.KING)],
}
_LOWER_MILESTONES = {("number", 33), ("number", 66)}
_COUNTED = ("cards", "tokens")
_NO_EFFECT = {"other", "rank", "suit", "like", "usual", "over", "without"}
_IDLE = parse_card_rule("0")
_MOST_STRANGE = 2  # Words, in a clause that is read back.


class RuleReader:
    """Raises `LookupError` for what is no rule, and `ValueError` for one that cannot be."""

    def __init__(self, words: Words, normalize: Normalizer) -> None:
        self._normalize, self._articles = normalize, words.rule_making.articles
        roles: dict[Part, tuple[str, ...]] = {
            (role, None): names
            for role, names in words.rule_making
            if role not in ("say", "articles")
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
        kinds, rest = cards_in(self._parts(text))
        return kinds[0] if len(kinds) == 1 and all(role == "cards" for role, _ in rest) else None

    def count(self, text: str) -> int | None:
        """The number in "four", "5 each" or "three tokens"."""
        said = [(role, value) for role, value in self._parts(text) if role not in _COUNTED]
        return said[0][1] if [role for role, _ in said] == ["number"] else None

    def objects(self, text: str) -> bool:
        return not _roles(self._parts(text)[:1]).isdisjoint(DENIALS)

    def is_about_milestones(self, text: str) -> bool:
        return _is_about_milestones(self._parts(text))

    def effect(self, text: str, present: CardRule = _IDLE) -> CardRule:
        parts = self._parts(text)
        if not _NO_EFFECT.isdisjoint(_roles(parts)):
            raise LookupError(text)
        return rule_in(parts, present)

    def changes(self, text: str, rule_set: RuleSet, usual: RuleSet = BAAZI) -> Changes:
        """`usual` is what "back to normal" means."""
        parts = self._parts(text)
        if _roles(parts) == {"tokens"}:  # A synonym took the "one" of "one token" for an article.
            numbers = [int(word) for word in self._normalize.counted(text) if word.isdecimal()]
            parts += [("number", number) for number in numbers[:1]]
        return _sentence(parts, rule_set, usual)

    def corrected(self, last: str, text: str, before: RuleSet) -> Changes:
        """The last sentence's changes, with the number, the cards or the effect that is given."""
        said = self._parts(last)
        given = list(
            dropwhile(lambda part: part[0] in ("other", "set", *DENIALS), self._parts(text))
        )
        kinds, effect = cards_in(said)
        numbers = [place for place, (role, _) in enumerate(effect) if role == "number"]
        if [role for role, _ in given] in (["number"] * 2, ["rank"] * 2) and given[0] in said:
            del given[0]  # "Not the eight, the seven".
        meant, rest = cards_in(given)
        # Without its comma, "no skipping" or "no 33" is a rule of its own.
        own = "," not in text and (_roles(given) <= {*TURNS} or _is_about_milestones(given))
        if own or not given or "like" in _roles(said) or len(_clauses(said, before)) > 1:
            raise LookupError(text)
        if _is_a_count(said) and len(given) == 1 and given[0][0] == "number":
            return _clause(
                [*given, *(part for part in said if part[0] != "number")], before, before
            )
        if (
            len(given) == len(numbers) == 1
            and given[0][0] == "number"
            and not (meant and self._is_a_card(text))
        ):
            effect[numbers[0]] = given[0]
        elif meant and not rest:
            kinds = meant
        elif "rank" in _roles(given) or given[0][0] == "number":
            raise LookupError(text)
        else:
            effect = given
        if not kinds or _is_a_count(said):
            raise LookupError(text)
        return with_rules(before, {kind: rule_in(effect, before.rule(kind)) for kind in kinds})

    def _is_a_card(self, text: str) -> bool:
        """Whether its last number is one, as in "the eight" or "eights"."""
        pairs = list(pairwise(["", *self._normalize.counted(text)]))
        before = next((word for word, number in reversed(pairs) if number.isdecimal()), None)
        return before is None or before in self._articles

    def _parts(self, text: str) -> list[Part]:
        found = (
            role or (("number", int(said)) if said.isdecimal() else ("other", None))
            for said, role in self._roles.scan(self._normalize(text))
        )
        parts: list[Part] = []
        said = [part for part in found if part[0] != "padding"]
        for (role, value), (following, _) in pairwise([*said, ("", None)]):
            if role in _GROUPS:
                parts += _GROUPS[role]
            elif role != "target":
                parts.append((role, value))
            elif following == "number" and parts and parts[-1][0] in ("plus", "minus"):
                parts = [part for part in parts if part[0] != parts[-1][0]]
                parts.append(("set", None))  # "Takes you to 99" takes nothing away.
        return parts


def with_rules(rule_set: RuleSet, rules: dict[Kind, CardRule]) -> Changes:
    """A rule for a rank is for all four of its cards."""
    ranks = {kind: rule for kind, rule in rules.items() if isinstance(kind, Rank)}
    singles = {card: rule for card, rule in rule_set.singles.items() if card.rank not in ranks}
    singles |= {kind: rule for kind, rule in rules.items() if isinstance(kind, Card)}
    return {"cards": rule_set.cards | ranks, "singles": singles}


def _roles(parts: list[Part]) -> set[str]:
    return {role for role, _ in parts}


def _numbers(parts: list[Part]) -> list[int]:
    return [value for role, value in parts if role == "number"]


def _sentence(parts: list[Part], rule_set: RuleSet, usual: RuleSet) -> Changes:
    changes: Changes = {}
    for clause in _clauses(parts, rule_set):
        # Unchecked, since only the whole need be playable.
        changes |= _clause(clause, rule_set.model_copy(update=changes), usual)
    return changes


def _clauses(parts: list[Part], rule_set: RuleSet) -> list[list[Part]]:
    """Commas are lost in speech, so a clause begins wherever a whole rule is followed by a card."""

    def is_whole(clause: list[Part]) -> bool:
        with suppress(LookupError):
            with suppress(ValueError):
                _clause(clause, rule_set, rule_set)
            return True
        return False

    def opens_one(place: int) -> bool:
        (before, _), (role, _), (after, _) = parts[place - 1], *[*parts, ("", 0)][place : place + 2]
        if role != "number":
            return role == "rank" and before not in ("like", "suit")
        goes_on = after in ("suit", "nothing", "usual", "like", *_COUNTED, *TURNS, *OPERATIONS)
        return goes_on and before not in ("either", "like", *OPERATIONS)

    clauses = [parts[:1]]
    for place in range(1, len(parts)):
        own = (parts[place : place + length] for length in (2, 3, 4))
        is_new = opens_one(place) and is_whole(clauses[-1])
        if is_new and (parts[place][0] == "rank" or any(map(is_whole, own))):
            clauses.append([])
        clauses[-1].append(parts[place])
    return clauses


def _is_a_count(parts: list[Part]) -> bool:
    roles = _roles(parts)
    about_a_card = roles & {"rank", "suit", "nothing", *TURNS, *OPERATIONS[:4]}
    return len(_numbers(parts)) == 1 and not about_a_card and not roles.isdisjoint(_COUNTED)


def _clause(parts: list[Part], rule_set: RuleSet, usual: RuleSet) -> Changes:
    roles = _roles(parts)
    if _is_about_milestones(parts):
        return {"milestones": _milestones(parts, rule_set)}
    if parts.count(("other", None)) > _MOST_STRANGE:
        raise LookupError(parts)
    if _is_a_count(parts):
        return {"tokens" if "tokens" in roles else "hand": _numbers(parts)[0]}
    kinds, rest = cards_in(parts)
    if not kinds and roles & {*DENIALS} and roles & {*TURNS}:  # "No more skipping".
        lost: dict[str, Any] = {f"{turn}s": False for turn in roles & {*TURNS}}
        return with_rules(rule_set, {k: r._replace(**lost) for k, r in rule_set.kinds.items()})
    if not kinds:
        raise LookupError(parts)
    if "like" in roles:
        models, others = cards_in([part for part in rest if part[0] not in ("like", "worth")])
        *kinds, model = *kinds, *models
        if not kinds or len(models) > 1 or _numbers(others):
            raise LookupError(parts)
        return with_rules(rule_set, dict.fromkeys(kinds, rule_set.rule(model)))
    if not _roles(rest).isdisjoint({"rank", "tokens"}):
        raise LookupError(parts)
    if "usual" in roles and not _numbers(rest):
        return with_rules(rule_set, {kind: usual.rule(kind) for kind in kinds})
    return with_rules(rule_set, {kind: rule_in(rest, rule_set.rule(kind)) for kind in kinds})


def _is_about_milestones(parts: list[Part]) -> bool:
    roles = _roles(parts)
    going_over = {"over", "number"} <= roles and roles.isdisjoint({"rank", "suit", *TURNS})
    lower = not (cards_in(parts)[0] or _LOWER_MILESTONES.isdisjoint(parts))
    return "milestone" in roles or going_over or lower


def _milestones(parts: list[Part], rule_set: RuleSet) -> tuple[Milestone, ...]:
    """Only what families most often change. The rest takes the file."""
    roles, numbers = _roles(parts), _numbers(parts)
    lower = [each.total for each in rule_set.milestones if each.total != LIMIT]
    if {"only", "over"} <= roles and numbers == [LIMIT]:
        return built_in("classic").milestones
    stakes = [number for number in numbers if number != LIMIT]
    if {"over", "tokens"} <= roles and len(stakes) == 1 and 0 < stakes[0] <= MAX_STAKE:
        limit = rule_set.milestone(LIMIT).model_copy(update={"passing": stakes[0]})
        return (*(each for each in rule_set.milestones if each.total != LIMIT), limit)
    if "usual" in roles:
        return BAAZI.milestones
    removes = roles & {"nothing", "minus", *DENIALS} and not roles & {"over", "tokens"}
    if removes and {*numbers} <= {*lower, *(total for _, total in _LOWER_MILESTONES)}:
        return tuple(each for each in rule_set.milestones if each.total not in (numbers or lower))
    raise LookupError(parts)
