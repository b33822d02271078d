"""A language's commands/*.yaml, and the sentences that their templates stand for."""

import itertools
import re
from collections.abc import Callable, Iterator
from dataclasses import fields
from functools import cache, cached_property, reduce
from pathlib import Path
from typing import Annotated, Any, NamedTuple, Self

from pydantic import BeforeValidator, Field, TypeAdapter, model_validator

from voicegame.language.command import Command
from voicegame.language.details import POSITIONS, ChatMessage, Details, Setup, Way
from voicegame.language.files import LanguageFileError, read_yaml
from voicegame.language.intents import Intent, Topic, Trait
from voicegame.language.switch_sentences import switch_entries
from voicegame.language.words import Section, Words
from voicegame_models.game import OPPONENT_LEVELS, TOKEN_COUNTS
from voicegame_models.phrase import Argument

# These stand for anything, so they stay in a sentence until it is matched.
NUMBER, RANK, NAME, TEXT = "{number}", "{rank}", "{name}", "{text}"
SLOT_WORDS = {NUMBER: "0number", RANK: "0rank", NAME: "0name"}  # These survive normalizing.
_SIMPLE_SLOTS = {"rank", "text"}
_SLOT = re.compile(r"{([^{}]*)}")
_RANGE = re.compile(r"(\d+)\.\.(\d+)(?:,(\d+))?")


def _intent(key: Any) -> Intent:
    if str(key).upper() not in Intent.__members__:
        raise ValueError(f"there is no intent {key!r}")
    return Intent[key.upper()]


def _is_simple(template: str) -> bool:
    return NAME in template or set(_SLOT.findall(template)) <= _SIMPLE_SLOTS


def _lines(value: Any) -> Any:
    if not isinstance(value, str):
        raise ValueError("write the templates as text, with / between them")
    return [template.strip() for template in re.split("[/\n]", value) if template.strip()]


def _typed(value: Any) -> Any:
    """The files are read as text throughout."""
    truths = {"true": True, "false": False}
    return int(value) if str(value).isdecimal() else truths.get(str(value), value)


Lines = Annotated[tuple[str, ...], BeforeValidator(_lines)]


_adapter: Callable[..., TypeAdapter[Details]] = cache(TypeAdapter)


class Entry(Section):
    intent: Annotated[Intent, BeforeValidator(_intent)]
    details: dict[str, Annotated[Any, BeforeValidator(_typed)]] = Field(default_factory=dict)
    unsure: bool = False
    example: str = ""
    help: str = ""
    say: Lines = ()
    also: Lines = ()
    like: Lines = ()
    turns_on: Lines = ()
    turns_off: Lines = ()

    @model_validator(mode="after")
    def _has_only_known_details(self) -> Self:
        known = {field.name for field in fields(self.intent.takes or Details)}
        if unknown := self.details.keys() - known:
            raise ValueError(f"{self.intent.key} has no detail {min(unknown)!r}")
        _ = self.command  # Its values are checked now, and kept with the compiled entry.
        return self

    @cached_property
    def command(self) -> Command:
        takes = self.intent.takes
        details = _adapter(takes).validate_python(self.details) if takes and self.details else None
        return Command(self.intent, details, self.unsure)


def read_entries(folder: Path, render: Callable[[Argument], str]) -> dict[Topic, list[Entry]]:
    """By where they are listened for: the topic that names their file, or their intent's."""
    shape = TypeAdapter(list[Entry])
    named = {folder / f"{topic}.yaml": topic for topic in Topic}
    paths = set(folder.glob("*.yaml"))
    found: dict[Topic, list[Entry]] = {topic: [] for topic in Topic}
    for path in (*filter(paths.__contains__, named), *sorted(paths - named.keys())):
        for entry in read_yaml(path, shape):
            found[named.get(path) or entry.intent.topic or Topic.ALWAYS].append(entry)
    covered = (entry.details.get("setting") for entry in itertools.chain(*found.values()))
    found[Topic.SETTINGS] += shape.validate_python([*switch_entries(covered, render)])
    return found


class Sentence(NamedTuple):
    text: str
    slots: dict[str, Any]


class Templates:
    def __init__(
        self,
        folder: Path,
        words: Words,
        in_words: Callable[[int], str],
        entries: dict[Topic, list[Entry]],
    ) -> None:
        self.entries = entries
        self._folder = folder
        self._words = words
        self._in_words = in_words

    def __iter__(self) -> Iterator[Entry]:
        return itertools.chain(*self.entries.values())

    def meanings(self) -> Iterator[tuple[str, Command]]:
        """The sentences to be looked up whole."""
        for entry in self:
            yield from self.meanings_of(entry, self._whole(entry))

    def examples(self) -> Iterator[list[tuple[str, Command]]]:
        """For each template that can be learnt from, its sentences."""
        for entry in self:
            whole = () if entry.intent is Intent.CHAT else self._whole(entry)
            for template in (*whole, *entry.like):
                if TEXT not in template:
                    yield list(self.meanings_of(entry, (template,)))

    def _whole(self, entry: Entry) -> tuple[str, ...]:
        """Moves and tables are said in too many orders for a list, and are read by their parts."""
        intent, templates = entry.intent, self.exact_templates(entry)
        if intent is Intent.MOVE:
            return ()
        by_parts = intent.has(Trait.ABOUT_A_MOVE) or intent.takes in (Setup, ChatMessage)
        return tuple(filter(_is_simple, templates)) if by_parts else templates

    def meanings_of(
        self, entry: Entry, templates: tuple[str, ...]
    ) -> Iterator[tuple[str, Command]]:
        command = entry.command
        for text, slots in self.sentences(templates, keep=True):
            yield text, reduce(lambda so_far, slot: so_far.filled(*slot), slots.items(), command)

    def exact_templates(self, entry: Entry) -> tuple[str, ...]:
        switching = self._words.switching
        turned = (
            template.replace("{thing}", thing)
            for way, things in (
                (switching["on"], entry.turns_on),
                (switching["off"], entry.turns_off),
            )
            for template in _lines(way)
            for thing in things
        )
        return (*entry.say, *entry.also, *turned)

    def sentences(self, templates: tuple[str, ...], keep: bool = False) -> Iterator[Sentence]:
        """With `keep`, a number or a rank is not spelled out, and a list gives all its names."""
        for shape in itertools.chain(*map(self._shapes, templates)):
            if "{" not in shape:
                yield Sentence(shape, {})
                continue
            if keep:
                shape = re.sub(rf"{{({_RANGE.pattern}|tokens)}}", NUMBER, shape)
            kept = (NUMBER, NAME, TEXT, RANK) if keep else (NUMBER, NAME, TEXT)
            slots = [slot for slot in _SLOT.findall(shape) if f"{{{slot}}}" not in kept]
            for filling in itertools.product(*(self._choices(slot, keep) for slot in slots)):
                text = shape
                for slot, (name, _) in zip(slots, filling, strict=True):
                    text = text.replace(f"{{{slot}}}", name, 1)
                yield Sentence(text, {s: v for s, (_, v) in zip(slots, filling, strict=True)})

    def _shapes(self, template: str) -> list[str]:
        if "(" not in template and "[" not in template:
            return [template]
        # Imported late: it takes longer to load than the first sentence takes to be ready.
        from hassil import parse_sentence, sample_expression

        try:
            if any(template.count(a) != template.count(b) for a, b in ("()", "[]", "{}")):
                raise ValueError("a bracket is not closed")
            shapes = sample_expression(parse_sentence(template).expression, expand_lists=False)
            return [shape.strip() for shape in shapes if shape.strip()]
        except Exception as error:  # hassil's faults have no class in common.
            raise LanguageFileError(self._folder, f"in {template!r}, {error}") from None

    def _choices(self, slot: str, every_name: bool) -> list[tuple[str, Any]]:
        if span := _RANGE.fullmatch(slot):
            numbers = range(int(span[1]), int(span[2]) + 1, int(span[3] or 1))
            return [(self._in_words(number), number) for number in numbers]
        if slot not in self._lists:
            raise LanguageFileError(self._folder, f"there is no list {{{slot}}}")
        return [
            (name, key)
            for key, names in self._lists[slot].items()
            for name in (names if every_name else self._words.spoken(names))
        ]

    @cached_property
    def _lists(self) -> dict[str, dict[Any, tuple[str, ...]]]:
        words, ways = self._words, self._words.move.ways
        return {
            "rank": words.ranks,
            "suit": words.suits,
            "position": {POSITIONS[n]: names for n, names in words.move.positions.items()},
            "ten_way": {way: ways[way] for way in (Way.PLUS, Way.MINUS)},
            "two_way": {way: ways[way] for way in (Way.DOUBLE, Way.HALVE)},
            "level": {level: words.levels[level] for level in OPPONENT_LEVELS},
            "tokens": {count: (self._in_words(count),) for count in TOKEN_COUNTS},
            "rule_set": words.rule_sets,
            **words.lists,
        }
