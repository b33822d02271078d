"""What a heard sentence would do, and what is at stake in doing that by mistake."""

import re
from collections.abc import Hashable
from enum import Enum, auto
from typing import NamedTuple

from voicegame.dialogue.attention import without_opening
from voicegame.dialogue.hearing.context import Context
from voicegame.dialogue.play.resolve import resolve
from voicegame.language.intents import Intent, Topic, Trait

# Typed, "AH" is the ace of hearts. Heard, it is a sigh.
_SHORTHAND = re.compile(r"[A-Za-z]{1,2}\W*")


class Stake(Enum):
    PLAY = auto()
    CHANGE = auto()  # A setting, an answer, or anything else that lasts.
    DETOUR = auto()  # It takes a word to come back from.
    SENTENCE = auto()


class Meaning(NamedTuple):
    """Equal for two sentences that the game would treat alike."""

    stake: Stake
    detail: Hashable


def meaning_of(text: str, context: Context, free: bool = False) -> Meaning | None:
    """None for a free transcript that is no command."""
    language = context.language
    text = without_opening(text, context.wake_word)
    if context.understands and context.understands(text):  # Such an answer is read back.
        return Meaning(Stake.DETOUR, tuple(language.normalize(text)))
    if len(cards := cards_in(text, context)) > 1:
        return Meaning(Stake.DETOUR, tuple(cards))
    command = language.parse(cards[0] if cards else text)
    if command.intent is Intent.MOVE and command.move:
        if free and _SHORTHAND.fullmatch(text) and not cards:
            return None
        moves = resolve(command.move, context.hand, context.total, context.rules)
        if isinstance(moves, list):
            return Meaning(Stake.PLAY, frozenset((move.card.rank, move.choice) for move in moves))
        return Meaning(Stake.DETOUR, moves)
    if command.intent is Intent.UNKNOWN:
        words = language.normalize(text)
        is_answer = bool(words) and words in map(language.normalize, context.answers)
        if free and not (is_answer or context.free_text):
            return None
        # What is spelt or dictated is read back.
        return Meaning(Stake.SENTENCE if context.free_text else Stake.DETOUR, tuple(words))
    if command.intent.has(Trait.HARMLESS) or command.intent is Intent.QUIT:  # It only asks.
        return Meaning(Stake.SENTENCE, command)
    lasts = command.intent.topic is Topic.SETTINGS or command.intent is Intent.SLEEP
    return Meaning(
        Stake.CHANGE if lasts or command.intent.has(Trait.IRREVERSIBLE) else Stake.DETOUR, command
    )


def cards_in(text: str, context: Context) -> list[str]:
    """The different names in a text that holds nothing but names of cards."""
    if context.repeatable or (" " in text and text in context.answers):  # Such as "dix sept".
        return []
    return list(dict.fromkeys(context.language.cards_named(text)))
