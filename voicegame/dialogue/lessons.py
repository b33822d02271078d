"""Loads the tutorial's lessons from lessons.yaml."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from voicegame.dialogue.command import Intent
from voicegame.dialogue.templates import load_yaml
from voicegame_engine.game import arrange, new_game
from voicegame_models.cards import Choice, Move, parse_card, parse_cards
from voicegame_models.game import GameState, Rules


@dataclass(frozen=True)
class Step:
    say: str
    position: GameState
    expect: Intent | None
    solutions: tuple[Move, ...]
    hint: str
    done: str


@dataclass(frozen=True)
class Lesson:
    """One with no steps is the coached game."""

    id: str
    title: str
    steps: tuple[Step, ...]
    basics: bool = False


@cache
def lessons() -> tuple[Lesson, ...]:
    return tuple(
        Lesson(**fields | {"steps": tuple(map(_step, fields["steps"]))})
        for fields in load_yaml("lessons.yaml")
    )


def find_lesson(wanted: str) -> int | None:
    """The place of the lesson with this number, from 1, or this id."""
    names = ((str(place + 1), lesson.id) for place, lesson in enumerate(lessons()))
    return next((place for place, known in enumerate(names) if wanted.casefold() in known), None)


def _step(fields: dict[str, Any]) -> Step:
    start = new_game(fields.get("seats", 2), Rules(), seed=0, leader=0)
    hands, draws = {0: parse_cards(fields["hand"])}, parse_cards(fields.get("draws", ""))
    expect = Intent(fields["expect"]) if "expect" in fields else None
    return Step(
        say=fields["say"],
        position=arrange(start, fields["total"], hands, draws),
        expect=expect,
        solutions=tuple(map(_move, fields.get("solve", ()))),
        hint=fields.get("hint", f'Say "{expect}".'),
        done=fields.get("done", ""),
    )


def _move(written: str) -> Move:
    card, _, choice = written.partition(" ")
    return Move(parse_card(card), Choice(choice) if choice else None)
