"""Loads the tutorial's lessons from lessons.yaml."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from voicegame.language.intents import Intent
from voicegame_engine.game import arrange, new_game
from voicegame_models.cards import Move, parse_card, parse_cards
from voicegame_models.game import GameState, Rules
from voicegame_models.phrase import Phrase
from voicegame_models.rule_set import built_in


@dataclass(frozen=True)
class Step:
    position: GameState
    expect: tuple[Intent, ...]
    solutions: tuple[Move, ...]
    say: Phrase
    again: Phrase  # The task in other words.
    hint: Phrase
    done: Phrase | None


@dataclass(frozen=True)
class Lesson:
    """One with no steps is the coached game."""

    id: str
    title: Phrase
    steps: tuple[Step, ...]
    basics: bool = False
    rules: str = ""  # The built-in set that it is about. Such a lesson is no part of the course.


@cache
def lessons() -> tuple[Lesson, ...]:
    import yaml  # Late, since the first announcement does not need it.

    text = Path(__file__).with_suffix(".yaml").read_text("utf-8")
    return tuple(map(_lesson, yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))))


def find_lesson(wanted: str) -> int | None:
    """The place of the lesson with this number, from 1, or this id."""
    names = ((str(place + 1), lesson.id) for place, lesson in enumerate(lessons()))
    return next((place for place, known in enumerate(names) if wanted.casefold() in known), None)


def _lesson(fields: dict[str, Any]) -> Lesson:
    name = f"lesson-{fields['id']}"
    about = fields.get("rules", "")
    rules = Rules(tokens=built_in(about).tokens, rule_set=built_in(about)) if about else Rules()
    steps = (_step(f"{name}-{n}", step, rules) for n, step in enumerate(fields["steps"], 1))
    return Lesson(fields["id"], Phrase(name), tuple(steps), fields.get("basics", False), about)


def _step(name: str, fields: dict[str, Any], rules: Rules) -> Step:
    start = new_game(fields.get("seats", 2), rules, seed=0, leader=0)
    hands, draws = {0: parse_cards(fields["hand"])}, parse_cards(fields.get("draws", ""))
    return Step(
        position=arrange(start, fields["total"], hands, draws),
        expect=tuple(Intent[key.upper()] for key in fields.get("expect", ())),
        solutions=tuple(map(_move, fields.get("solve", ()))),
        say=Phrase(name),
        again=Phrase(f"{name}.again"),
        hint=Phrase(f"{name}.hint"),
        done=Phrase(f"{name}.done") if fields.get("done") else None,
    )


def _move(written: str) -> Move:
    card, _, choice = written.partition(" ")
    return Move(parse_card(card), choice or None)
