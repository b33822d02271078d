"""Conversations as they are written down. README.md has the format."""

import shlex
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from voicegame.dialogue import openings
from voicegame.language.command import Command
from voicegame.language.intents import Intent
from voicegame.language.templates import Entry
from voicegame_models.cards import Rank, parse_cards
from voicegame_models.game import Level

SETS = Path(__file__).parent / "sets"


class Line(NamedTuple):
    text: str
    meanings: list[str]  # The conversation goes on from the first.


class Script(NamedTuple):
    heading: str
    opening: openings.Opening
    lines: list[Line]


def read_scripts(path: Path) -> list[Script]:
    scripts: list[Script] = []
    for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
        try:
            if line.startswith("=="):
                scripts.append(Script(line, _opening(*shlex.split(line[2:])), []))
            elif line.strip() and not line.startswith("#"):
                text, labels = line.split(" => ")
                meanings = [meaning.strip() for meaning in labels.split(" | ")]
                for meaning in meanings:
                    _ = meaning.startswith('"') or command_for(meaning)
                scripts[-1].lines.append(Line(text.strip(), meanings))
        except (ValueError, IndexError, KeyError) as error:
            raise SystemExit(f"{path}, line {number}: {error}") from None
    return scripts


def command_for(meaning: str) -> Command:
    first, _, rest = meaning.partition(" + ")
    intent, *fields = shlex.split(first)
    details: dict[str, str | list[str]] = {}
    for name, value in (field.split("=") for field in fields):
        details[name] = value.split(",") if name in ("ranks", "among", "levels") else value
    rank = details.pop("rank", None)  # An entry would take it for a number.
    command = Entry.model_validate({"intent": intent, "details": details}).command
    command = command.filled("rank", Rank(rank)) if rank else command
    in_words = command.intent is Intent.STATUS  # The bare word gives a line for a braille display.
    return replace(command, loose=in_words, then=command_for(rest) if rest else None)


def _opening(kind: str, *fields: str) -> openings.Opening:
    given = dict(field.split("=") for field in fields)
    if kind == "menu":
        return openings.Menu()
    if kind == "lesson":
        return openings.Tutorial(given["number"])
    return openings.Play(
        levels=tuple(map(Level, given.get("bots", "medium").split(","))),
        tokens=int(given.get("tokens", 9)),
        seed=int(given["seed"]),
        total=int(given.get("total", 0)),
        hand=parse_cards(given.get("hand", "")),
        rules=given.get("rules", ""),
    )
