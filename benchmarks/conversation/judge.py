"""Holds the game's reply to a sentence against its reply to what the sentence means."""

from enum import StrEnum
from functools import cache
from typing import NamedTuple

from benchmarks.conversation.scripts import Script, command_for
from tests.support.conversation import Conversation
from voicegame.dialogue.effects import StoreResult
from voicegame.dialogue.session import Surroundings
from voicegame.language.command import Command
from voicegame.language.intents import Intent, Trait
from voicegame.language.language import LOCALES, Language, language_codes, load_language

_MEANT = "\u00a7"  # Marks a line that is a meaning, and no sentence.
_YES = "yes"


class Verdict(StrEnum):
    RIGHT = "right"
    NOT_UNDERSTOOD = "not understood"
    WRONG = "wrong"
    UNMEANT = "unmeant act"
    SILENT = "no words"


class Reply(NamedTuple):
    words: str
    state: tuple[object, ...]  # Whatever a player would mind having changed.


class _AllKnowing(Language):
    def parse(self, text: str) -> Command:
        return command_for(text[1:]) if text.startswith(_MEANT) else super().parse(text)


@cache
def _surroundings() -> Surroundings:
    english = load_language()
    return Surroundings(
        languages={code: _AllKnowing(code, LOCALES / code, english) for code in language_codes()}
    )


def conversation(script: Script, language: str, lines: int = 0) -> Conversation:
    """After so many lines, each of them understood perfectly."""
    talk = Conversation(script.opening, surroundings=_surroundings(), language=language)
    for line in script.lines[:lines]:
        mean(talk, line.meanings[0])
    return talk


def mean(talk: Conversation, meaning: str) -> Reply:
    return _reply(talk, meaning.strip('"') if meaning.startswith('"') else _MEANT + meaning)


def judge(script: Script, language: str, place: int) -> tuple[Verdict, str, str]:
    """Also gives the reply, and the one that was wanted."""
    line = script.lines[place]
    talk = conversation(script, language, place)
    before, asked = _state(talk), talk.session.question
    got = _reply(talk, line.text)
    wanted: list[Reply] = []
    for meaning in line.meanings:
        other = conversation(script, language, place)
        wanted.append(mean(other, meaning))
        if _asks_to_confirm(other) and other.session.question is not asked:
            wanted.append(mean(other, _YES))
        if meaning == "status":  # Its own word gives a line for a braille display.
            wanted.append(mean(conversation(script, language, place), f'"{_status(talk)}"'))
    command = talk.session.language.parse(line.text)
    if got in wanted or (
        "unknown" in line.meanings and got.state == before and _is_polite(command)
    ):
        verdict = Verdict.RIGHT
    elif got.state != before and got.state not in (reply.state for reply in wanted):
        verdict = Verdict.UNMEANT
    elif not got.words:
        verdict = Verdict.SILENT
    elif talk.session.question is not asked and _leads_to(talk, wanted):
        verdict = Verdict.RIGHT
    else:
        verdict = Verdict.NOT_UNDERSTOOD if command.intent is Intent.UNKNOWN else Verdict.WRONG
    return verdict, got.words, wanted[0].words


def _status(talk: Conversation) -> str:
    return next(e.example for e in talk.session.language.templates if e.intent is Intent.STATUS)


def _is_polite(command: Command) -> bool:
    return command.intent.has(Trait.SMALL_TALK) or command.intent in (Intent.CANNOT, Intent.UNKNOWN)


def _asks_to_confirm(talk: Conversation) -> bool:
    return talk.session.question is not None and talk.session.question.is_yes_or_no


def _leads_to(talk: Conversation, wanted: list[Reply]) -> bool:
    """Asking "Play the king?" first is right, if the king was meant."""
    return _asks_to_confirm(talk) and mean(talk, _YES) in wanted


def _reply(talk: Conversation, text: str) -> Reply:
    talk.wait(1)  # Sooner, the same move would be taken for a key that bounced.
    return Reply(talk.type(text), _state(talk))


def _state(talk: Conversation) -> tuple[object, ...]:
    session = talk.session
    results = len(talk.of_kind(StoreResult))
    return talk.view, session.settings, session.closing, results
