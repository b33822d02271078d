"""Sentences with their meanings, which test a language and measure its parser.

A line is a sentence, a tab and a meaning, such as `move rank=5 suit=H`. Where several meanings
would be right, ` | ` separates them.
"""

from dataclasses import asdict
from enum import StrEnum, auto
from pathlib import Path
from typing import Any, NamedTuple

from voicegame.language.command import Command
from voicegame.language.details import Details
from voicegame.language.files import LanguageFileError, read_text
from voicegame.language.intents import Intent, Trait


class Verdict(StrEnum):
    RIGHT = auto()
    NOT_UNDERSTOOD = auto()
    WRONG = auto()
    IRREVERSIBLE = auto()  # Wrong, and done without asking.


class Labelled(NamedTuple):
    text: str
    meanings: list[str]

    def verdict(self, command: Command) -> Verdict:
        if any(_means(command, *meaning.split()) for meaning in self.meanings):
            return Verdict.RIGHT
        if command.intent is Intent.UNKNOWN:
            return Verdict.NOT_UNDERSTOOD
        return Verdict.IRREVERSIBLE if acts_for_good(command) else Verdict.WRONG


def read_labelled(path: Path) -> list[Labelled]:
    found = []
    for number, line in enumerate(read_text(path).splitlines(), 1):
        if line.strip() and not line.startswith("#"):
            text, _, label = line.partition("\t")
            meanings = [meaning.strip() for meaning in label.split("|")]
            if any(m.partition(" ")[0].upper() not in Intent.__members__ for m in meanings):
                raise LanguageFileError(path, f"line {number} needs a tab, and then an intent")
            found.append(Labelled(text, meanings))
    return found


def details_of(command: Command) -> dict[str, Any]:
    return asdict(command.of(command.intent.takes or Details))


def acts_for_good(command: Command) -> bool:
    asks = command.loose or (command.move is not None and command.move.tentative)
    return command.intent.has(Trait.IRREVERSIBLE) and not asks


def _means(command: Command, intent: str, *fields: str) -> bool:
    said = details_of(command) | {"loose": command.loose}
    said["levels"] = ",".join(dict.fromkeys(said.get("levels", ())))
    if not said.get("rank") and command.move:  # Only one card does each of these.
        said["rank"] = {"double": "2", "halve": "2"}.get(said["way"])
        if said["way"] in ("plus", "minus") and said["number"] == 10:
            said["rank"] = "10"
    if said.get("rank") and not said["result"]:  # With a card, a number can be its result.
        said["result"] = said["number"]
    wanted = dict(field.partition("=")[::2] for field in fields)
    if "levels" in wanted:
        wanted["levels"] = ",".join(dict.fromkeys(wanted["levels"].split(",")))
    return intent == command.intent.key and all(
        str(said.get(name)).casefold() == value.casefold() for name, value in wanted.items()
    )
