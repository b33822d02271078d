"""Loads commands.yaml and spells its templates out. The only module that uses hassil."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import yaml

from voicegame.dialogue.command import Intent, Way
from voicegame.dialogue.hearing.context import Topic
from voicegame.dialogue.numbers import in_words
from voicegame.dialogue.play.wording import rank_name
from voicegame_models.cards import Rank, Suit
from voicegame_models.game import OPPONENT_LEVELS, TOKEN_COUNTS

_CHAT_PHRASES = ("good game", "hello", "good luck", "well played", "thank you", "one moment")


def _numbers(values: Any) -> dict[str, int]:
    return {in_words(value): value for value in values}


_LISTS: dict[str, dict[str, Any]] = {
    "rank": {rank_name(rank): rank for rank in Rank},
    "suit": {suit.name.lower(): suit for suit in Suit},
    "position": {"first": 0, "second": 1, "middle": 1, "third": 2},
    "ace_value": _numbers((1, 11)),
    "ten_way": {"plus": Way.PLUS, "minus": Way.MINUS},
    "two_way": {"double": Way.DOUBLE, "halve": Way.HALVE, "half": Way.HALVE},
    "total": _numbers(range(100)),
    "count": _numbers(range(2, 6)),
    "level": {level.value: level for level in OPPONENT_LEVELS},
    "tokens": _numbers(TOKEN_COUNTS),
    "rate": _numbers((80, *range(100, 601, 50))),
    "lesson": _numbers(range(1, 21)),
    "phrase": {phrase: phrase for phrase in _CHAT_PHRASES},
}


@dataclass(frozen=True)
class Entry:
    topic: Topic
    intent: Intent
    example: str = ""
    help: str = ""
    say: tuple[str, ...] = ()
    also: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()
    setting: str = ""
    value: str = ""


class Sentence(NamedTuple):
    """`{number}` and `{text}` stay in the text, since they stand for anything."""

    text: str
    slots: dict[str, Any]


def load_yaml(name: str) -> Any:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return yaml.load(files(__package__).joinpath(name).read_text("utf-8"), loader)


@cache
def entries() -> tuple[Entry, ...]:
    def entry(topic: str, intent: str, **fields: Any) -> Entry:
        fields |= {name: tuple(value) for name, value in fields.items() if isinstance(value, list)}
        return Entry(Topic(topic), Intent(intent), **fields)

    listed = load_yaml("commands.yaml")
    return tuple(entry(topic, **fields) for topic, group in listed.items() for fields in group)


def sentences(templates: tuple[str, ...]) -> Iterator[Sentence]:
    # Imported late: it takes longer to load than the first sentence takes to be ready.
    from hassil import parse_sentence, sample_expression

    for template in templates:
        for shape in sample_expression(parse_sentence(template).expression, expand_lists=False):
            names = [name for name in re.findall(r"{(\w+)}", shape) if name in _LISTS]
            for filling in itertools.product(*(_LISTS[name].items() for name in names)):
                text = shape.strip()
                for name, (words, _) in zip(names, filling, strict=True):
                    text = text.replace(f"{{{name}}}", words, 1)
                slots = {name: value for name, (_, value) in zip(names, filling, strict=True)}
                yield Sentence(text, slots)
