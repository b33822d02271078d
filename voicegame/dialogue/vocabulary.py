"""Every sentence worth listening for in a context."""

from functools import cache

from voicegame.dialogue.command import Command, Intent
from voicegame.dialogue.context import Context, Topic
from voicegame.dialogue.normalize import SPOKEN_ENDINGS, SPOKEN_LEAD_INS
from voicegame.dialogue.parser import parse
from voicegame.dialogue.templates import entries, sentences


@cache
def _topic_sentences(topic: Topic) -> dict[str, Command]:
    return {
        sentence.text: parse(sentence.text)
        for entry in entries()
        if entry.topic is topic
        for sentence in sentences(entry.say)
    }


def sayable(context: Context) -> dict[str, Command]:
    found: dict[str, Command] = {}
    for topic in sorted(context.topics):
        found |= _topic_sentences(topic)
    held = {card.rank for card in context.hand}
    for text, command in list(found.items()):
        if command.intent is Intent.MOVE and command.move and command.move.rank in held:
            found |= {f"{text} {ending}": command for ending in SPOKEN_ENDINGS}
            if text.startswith("play the"):
                found |= {f"{lead_in} {text}": command for lead_in in SPOKEN_LEAD_INS}
    return found | {answer: parse(answer) for answer in context.answers}
