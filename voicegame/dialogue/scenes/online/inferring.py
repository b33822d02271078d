"""Reads a line again with what the parser lacks: who is at the table, and how it began.

Whatever is only inferred here is marked as loose, so that it is read back before it is sent.
"""

from dataclasses import replace

from voicegame.dialogue.quoted_words import quoted_in
from voicegame.dialogue.scenes.online.invitations import unless_an_invitation
from voicegame.dialogue.session import Session
from voicegame.language.command import Command
from voicegame.language.details import ChatMessage
from voicegame.language.intents import Intent
from voicegame_models.messages import SET_PHRASES
from voicegame_models.phrase import Phrase

_FOR_THE_DEALER = (Intent.EXPLAIN, Intent.DEFINE, Intent.WHAT_IF, Intent.RULES)


def infer(session: Session, command: Command, text: str, spoken: bool) -> Command:
    side = session.scene.company
    if side is None:
        return unless_an_invitation(command, text)
    after_verb = quoted_in(text, session.render(Phrase("chat-verbs")))
    told = after_verb.words if after_verb and not after_verb.words_before else ""
    for member in sorted(side.lobby.members, key=lambda member: -len(member.name)):
        addressed = quoted_in(text, session.render(Phrase("chat-addressing", name=member.name)))
        if addressed and not (told and addressed.words_before) and not member.bot:
            return Command(Intent.CHAT, _message(session, member.name, addressed.words), loose=True)
    if command.intent is not Intent.CHAT:
        return command
    asked = quoted_in(told, session.render(Phrase("chat-question-words")))
    is_question = asked and not asked.words_before
    if is_question and (meant := session.language.parse(told)).intent in _FOR_THE_DEALER:
        return meant
    message = command.of(ChatMessage)
    as_told = told.split() == message.own_words.split()
    inferred = not as_told if message.own_words else message.set_phrase and spoken and not told
    return replace(command, loose=True) if inferred else command


def _message(session: Session, name: str, words: str) -> ChatMessage:
    """Chat goes to the whole table, so it says whom it is for. A set phrase is translated."""
    for phrase in SET_PHRASES:
        if words.casefold().strip(".!।") == session.render(Phrase("chat-phrase", phrase=phrase)):
            return ChatMessage(phrase)
    return ChatMessage(own_words=f"{name}, {words}" if words else "")
