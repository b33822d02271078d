"""Reads the parts of a move in whatever order they come: rank, suit, position, choice, result."""

import re
from typing import Any

from voicegame.dialogue.command import MoveRequest, Way
from voicegame_models.cards import Rank, Suit

_PICTURES = {"ace": Rank.ACE, "jack": Rank.JACK, "queen": Rank.QUEEN, "king": Rank.KING}
_SUITS = {suit.name.lower(): suit for suit in Suit}
_POSITIONS = {"first": 0, "second": 1, "third": 2, "last": 2}
_WAYS = {way.value: way for way in Way} | {"up": Way.PLUS, "down": Way.MINUS}
_VERBS = {"play", "playing", "use", "discard", "throw", "drop", "choose", "pick", "try"}
_AIMS = {"make", "making", "makes", "hit", "reach"}
_LINKS = {"as", "to", "for", "at", "worth"}
_PADDING = {"of", "it", "card", "total", "and", "with", "i", "that", "by", "instead", "points"}
_IDIOMS = (
    (r"\b(put|lay|throw)( down)?\b|\bgo (with|for)\b|^take\b(?! (it|total))", "play"),
    (r"^play skip( card)?$", "play jack"),
    (r"^(play )?reverse( card| play)?$", "play 4"),
    (r"^(play (?!10\b)\w+( of)?( clubs| diamonds| hearts| spades)?) down$", r"\1"),
    (r"\b(land on|get to|go to|(bring|take) (it|total) to)\b", "make"),
    (r"\bcard( number)? 1\b|\bleft (card|1)\b", "first"),
    (r"\bcard( number)? 2\b|\bmiddle\b", "second"),
    (r"\bcard( number)? 3\b|\bright (card|1)\b", "third"),
    (r"\b(first|second|third|last) 1\b", r"\1"),
    # Homophones count only where a rank or choice must stand: elsewhere they connect words.
    (r"^(play )?too?\b(?=$| of\b| (as )?double| (as )?halve)", r"\g<1>2"),
    (r"^(play )?for\b(?=$| of\b)", r"\g<1>4"),
    (r"\bwon$", "1"),
    (r"^((play )?2( as)? )?have$", r"\1halve"),
)


def names_a_card(words: list[str]) -> bool:
    return any(word in _PICTURES or word in map(str, range(2, 11)) for word in words)


def read_move(words: list[str], skip_other_words: bool = False) -> MoveRequest | None:
    """None unless every word belongs to one move, or with `skip_other_words`, some words do."""
    text = " ".join(words)
    for idiom, meaning in _IDIOMS:
        text = re.sub(idiom, meaning, text)
    words = text.split()
    has_picture = any(word in _PICTURES for word in words)
    parts: dict[str, Any] = {}
    marker = ""  # The last word that says what a following number is.
    for word in words:
        part: tuple[str, Any] | None = None
        if word in _PICTURES:
            part = "rank", _PICTURES[word]
        elif word in _SUITS:
            part = "suit", _SUITS[word]
        elif word in _POSITIONS:
            part = "position", _POSITIONS[word]
        elif word in _WAYS:
            part, marker = ("way", _WAYS[word]), word
        elif word in _VERBS:
            part, marker = ("explicit", True), ""
        elif word in _AIMS or word in _LINKS:
            marker = marker if marker in _AIMS else word
        elif word == "with":
            marker = ""
        elif word.isdecimal():
            part, marker = _number_part(int(word), marker, has_picture or "rank" in parts), ""
        elif word not in _PADDING and not skip_other_words:
            return None
        if part and parts.setdefault(*part) != part[1]:
            # "Plus 11 for 33": the second number is the result.
            if part[0] != "number" or "result" in parts:
                return None
            parts["result"] = part[1]
    return MoveRequest(**parts) if parts.keys() - {"explicit"} else None


def _number_part(number: int, marker: str, has_rank: bool) -> tuple[str, Any]:
    if marker in _AIMS:
        return "result", number
    if 2 <= number <= 10 and not has_rank and marker in ("", Way.DOUBLE, Way.HALVE):
        return "rank", Rank(str(number))
    return "number", number
