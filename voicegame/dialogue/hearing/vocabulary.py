"""Every sentence worth listening for in a context."""

import re
from functools import cache

from voicegame.dialogue.command import Command, Intent
from voicegame.dialogue.hearing.context import Context, Topic
from voicegame.dialogue.normalize import SPOKEN_ENDINGS, SPOKEN_LEAD_INS
from voicegame.dialogue.parser import parse
from voicegame.dialogue.templates import entries, sentences
from voicegame_models.cards import Rank, Suit

_SUITS = [f" of {suit.name.lower()}" for suit in Suit]
CARD_NAMES = tuple(rank.name.lower() + suit for rank in Rank for suit in (*_SUITS, ""))
_CARD_NAME = re.compile(rf"\b(?:{'|'.join(CARD_NAMES)})\b")


def cards_named(text: str) -> list[str]:
    """The names in a text that holds nothing but names of cards."""
    names = _CARD_NAME.findall(text)
    return names if " ".join(names) == text else []


@cache
def _topic_sentences(topic: Topic) -> dict[str, Command]:
    found = {
        sentence.text: parse(sentence.text)
        for entry in entries()
        if entry.topic is topic
        for sentence in sentences(entry.say)
    }
    # For held cards and others alike, or "please play the queen" would be heard as a held card.
    for text, command in list(found.items()):
        if command.move and command.move.rank and command.intent is Intent.MOVE:
            found |= {f"{text} {ending}": command for ending in SPOKEN_ENDINGS}
            if text.startswith("play the"):
                found |= {f"{lead_in} {text}": command for lead_in in SPOKEN_LEAD_INS}
    return found


def sayable(context: Context) -> dict[str, Command]:
    found: dict[str, Command] = {}
    for topic in sorted(context.topics):
        found |= _topic_sentences(topic)
    return found | {answer: parse(answer) for answer in context.answers}
