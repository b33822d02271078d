"""Reads the parts of a move in whatever order they come: rank, suit, position, choice, result."""

from itertools import pairwise
from typing import Any

from voicegame.language.details import POSITIONS, MoveRequest, Way
from voicegame.language.normalizer import Normalizer
from voicegame.language.words import Words
from voicegame_models.cards import Rank

Part = tuple[str, Any]  # A field of `MoveRequest` or another role, and its value.

_LARGEST_STEP = 13
_NUMBER_CARDS = {rank.value for rank in Rank if rank.isdecimal()}
_BEFORE_A_RANK = ("", Way.DOUBLE, Way.HALVE)


class MoveReader:
    def __init__(self, words: Words, normalize: Normalizer) -> None:
        move = words.move
        self._idioms = move.idioms
        self._card = {word for name in move.card for word in normalize(name)}
        self._counted = {word for name in move.counted for word in normalize(name)}
        roles: dict[Part, tuple[str, ...]] = {
            ("padding", None): (*move.padding, *move.card),
            ("means", None): move.means,
            ("link", None): move.links,
            ("aim", None): move.aims,
            ("explicit", True): move.verbs,
        }
        # A name that is also a number is told from the other numbers by its place.
        roles |= {
            ("rank", rank): tuple(name for name in names if normalize(name) != [rank])
            for rank, names in words.ranks.items()
        }
        roles |= {("suit", suit): names for suit, names in words.suits.items()}
        roles |= {("position", POSITIONS[n]): names for n, names in move.positions.items()}
        roles |= {("way", way): names for way, names in move.ways.items()}
        roles |= {("effect", effect): names for effect, names in move.effects.items()}
        roles |= {("pick", pick): names for pick, names in move.picks.items()}
        self._roles = normalize.table(roles)
        self.vocabulary = self._roles.vocabulary

    def read(self, words: list[str], other_words: int = 0) -> MoveRequest | None:
        """None unless the words, but for so many others, belong to one move."""
        text = " ".join(words)
        for idiom, meaning in self._idioms.items():
            text = idiom.sub(meaning, text)
        found = [
            role or (("number", int(said)) if said.isdecimal() else ("other", None))
            for said, role in self._roles.scan(text.split())
        ]
        parts = _parts(_aim_first(_without_articles(found)))
        if not parts.keys() - {"explicit"} or found.count(("other", None)) > other_words:
            return None
        ordinal = parts.keys() == {"position"} and self._card.isdisjoint(words)
        return MoveRequest(**parts, ordinal=ordinal, tentative="pick" in parts)

    def cards_in(self, words: list[str]) -> list[Rank]:
        """The number in "three cards" or "two tokens" is none."""
        found = list(self._roles.scan(words))
        return [
            role[1] if role else Rank(said)
            for (said, role), (after, _) in pairwise([*found, ("", None)])
            if (role[0] == "rank" if role else said in _NUMBER_CARDS and after not in self._counted)
        ]


def _without_articles(found: list[Part]) -> list[Part]:
    """In many languages, "a king" is "one king"."""
    cards = [role == "rank" or (role == "number" and 2 <= value <= 10) for role, value in found]
    return [
        part
        for part, before_a_card in zip(found, [*cards[1:], False], strict=False)
        if part != ("number", 1) or not before_a_card
    ]


def _aim_first(found: list[Part]) -> list[Part]:
    """Where the verb comes last, "33 make" becomes "make 33"."""
    if ("aim", None) not in found:
        return found
    aim = found.index(("aim", None))
    numbers = [place for place, (role, _) in enumerate(found) if role == "number"]
    last = max((place for place in numbers if place < aim), default=None)
    # Among other words a small number is the card: "what would the five make it".
    alone = [last] == numbers[-1:] and ("other", None) not in found
    if last is not None and (alone or found[last][1] > _LARGEST_STEP):
        found.insert(last, found.pop(aim))
    return found


def _parts(found: list[Part]) -> dict[str, Any]:
    """Empty if the words disagree, as two ranks do."""
    roles = [role for role, _ in found]
    parts: dict[str, Any] = {}
    marker = ""  # What the last telling word makes of a following number.
    for before, (role, value) in zip(("", *roles), found, strict=False):
        if role == "number":
            has_rank = "rank" in roles or "rank" in parts
            is_a_card = 2 <= value <= 10 and not has_rank and marker in _BEFORE_A_RANK
            second = parts.get("number", value) != value
            if is_a_card and (not second or parts["number"] > _LARGEST_STEP):
                role, value = "rank", Rank(str(value))
            elif marker == "aim" or second:  # "Plus 11 for 33".
                role = "result"
            marker = ""
        elif role in ("explicit", "means", "rank", "other") or (before, role) == ("other", "link"):
            marker = ""
        elif role == "way":
            marker = value
        elif role in ("aim", "link") and marker != "aim":
            marker = role
        if value is not None and parts.setdefault(role, value) != value:
            return {}
    return parts
