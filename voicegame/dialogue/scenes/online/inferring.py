"""Reads a line again with what the parser lacks: who is at the table, and how it began.

Whatever is only inferred here is marked as loose, so that it is read back before it is sent.
"""

from dataclasses import replace

from voicegame.dialogue.quoted_words import quoted_in
from voicegame.dialogue.scenes.online.invitations import unless_an_invitation
from voicegame.dialogue.session import Session
from voicegame.language.command import Command
from voicegame.language.details import ChatMessage
from voicegame.language.intents import Intent, Topic, Trait
from voicegame.language.normalizer import fold
from voicegame_models.messages import SET_PHRASES, Lobby
from voicegame_models.phrase import Phrase

_ABOUT_THE_RULES = (Intent.EXPLAIN, Intent.DEFINE, Intent.RULES)
_NAME_COMES_WITHIN = 6  # Words.


def infer(session: Session, command: Command, text: str, spoken: bool) -> Command:
    side = session.scene.company
    if side is None:
        return unless_an_invitation(command, text)
    told = _after(session, Phrase("chat-verbs"), text)
    for name in _addressees(session, side.lobby, command, text):
        if message := _message_for(session, name, text, whole=bool(told)):
            return Command(Intent.CHAT, message, loose=True)
    if command.intent is not Intent.CHAT:
        return command
    if _after(session, Phrase("chat-question-words"), told):
        meant = session.language.parse(told)
        about_the_game = meant.intent.topic is Topic.GAME and meant.intent.has(Trait.HARMLESS)
        if about_the_game or meant.intent in _ABOUT_THE_RULES:
            return meant
    message = command.of(ChatMessage)
    as_told = told.split() == message.own_words.split()
    inferred = not as_told if message.own_words else message.set_phrase and spoken and not told
    return replace(command, loose=True) if inferred else command


def _after(session: Session, openings: Phrase, text: str) -> str:
    found = quoted_in(text, session.render(openings))
    return found.words if found and not found.words_before else ""


def _addressees(session: Session, lobby: Lobby, command: Command, text: str) -> list[str]:
    folded, people = fold(text), [member.name for member in lobby.members if not member.bot]
    names = sorted((name for name in people if fold(name) in folded), key=len, reverse=True)
    if command.intent in (Intent.UNKNOWN, Intent.DICTATE):
        names += _pronouns(session)
    if command.intent is Intent.DICTATE:  # For someone, whose name may have been misheard.
        names += text.split()[:_NAME_COMES_WITHIN]
    return names


def _pronouns(session: Session) -> list[str]:
    return [word.strip() for word in session.render(Phrase("chat-pronouns")).split("|")]


def _message_for(session: Session, name: str, text: str, whole: bool) -> ChatMessage | None:
    """Chat goes to the whole table, so it says whom it is for. A set phrase is translated."""

    def words_in(sentences: Phrase) -> str | None:
        found = quoted_in(text, session.render(sentences))
        return found.words if found and not (whole and found.words_before) else None

    words = words_in(Phrase("chat-addressing", name=name))
    for phrase in SET_PHRASES:
        own = session.render(Phrase("chat-phrase", phrase=phrase))
        if words:
            fits = fold(words).strip(".!।") == fold(own)
        else:
            fits = words_in(Phrase("chat-wishing", phrase=phrase, words=own, name=name)) is not None
        if fits:
            return ChatMessage(phrase)
    if words and name not in _pronouns(session):
        words = f"{name}, {words}"
    return None if words is None else ChatMessage(own_words=words)
