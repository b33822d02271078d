"""Reads the parts of a move in whatever order they come: rank, suit, position, choice, result."""

from typing import Any

from voicegame.language.command import MoveRequest, Way
from voicegame.language.normalizer import Normalizer
from voicegame.language.words import Words
from voicegame_models.cards import Rank

_BEFORE_A_RANK = ("", Way.DOUBLE, Way.HALVE)


class MoveReader:
    def __init__(self, words: Words, normalize: Normalizer) -> None:
        move = words.move
        self._idioms = move.idioms
        self._card = {word for name in move.card for word in normalize(name)}
        roles: dict[tuple[str, Any], tuple[str, ...]] = {
            ("padding", None): (*move.padding, *move.card),
            ("means", None): move.means,
            ("link", None): move.links,
            ("aim", None): move.aims,
            ("explicit", True): move.verbs,
        }
        roles |= {("rank", r): names for r, names in words.ranks.items() if not r.isdecimal()}
        roles |= {("suit", suit): names for suit, names in words.suits.items()}
        roles |= {("position", int(n) - 1): names for n, names in move.positions.items()}
        roles |= {("way", way): names for way, names in move.ways.items()}
        roles |= {("effect", effect): names for effect, names in move.effects.items()}
        self._roles = normalize.table(roles)

    def read(self, words: list[str], other_words: int = 0) -> MoveRequest | None:
        """None unless the words, but for so many others, belong to one move."""
        text = " ".join(words)
        for idiom, meaning in self._idioms.items():
            text = idiom.sub(meaning, text)
        found = [
            role or (("number", int(said)) if said.isdecimal() else ("other", None))
            for said, role in self._roles.scan(text.split())
        ]
        parts = _parts(found)
        if not parts.keys() - {"explicit"} or found.count(("other", None)) > other_words:
            return None
        ordinal = parts.keys() == {"position"} and self._card.isdisjoint(words)
        return MoveRequest(**parts, ordinal=ordinal)

    def cards_in(self, words: list[str]) -> list[Rank]:
        return [
            role[1] if role else Rank(said)
            for said, role in self._roles.scan(words)
            if (role[0] == "rank" if role else said.isdecimal() and said in list(Rank))
        ]


def _parts(found: list[tuple[str, Any]]) -> dict[str, Any]:
    """Empty if the words disagree, as two ranks do."""
    roles = [role for role, _ in found]
    if "aim" in roles and "number" in roles[: (aim := roles.index("aim"))]:
        last = max(place for place, role in enumerate(roles) if role == "number")
        if last < aim:  # The verb comes last, as in Hindi.
            found.insert(last, found.pop(aim))
    parts: dict[str, Any] = {}
    marker = ""  # What the last telling word makes of a following number.
    for role, value in found:
        if role == "number":
            has_rank = "rank" in roles or "rank" in parts
            if marker == "aim" or parts.get("number", value) != value:  # "Plus 11 for 33".
                role = "result"
            elif 2 <= value <= 10 and not has_rank and marker in _BEFORE_A_RANK:
                role, value = "rank", Rank(str(value))
            marker = ""
        elif role in ("explicit", "means"):
            marker = ""
        elif role == "way":
            marker = value
        elif role in ("aim", "link") and marker != "aim":
            marker = role
        if value is not None and parts.setdefault(role, value) != value:
            return {}
    return parts
