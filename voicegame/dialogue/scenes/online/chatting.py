"""The commands of chat: sending it, dictating it, hearing it again and muting."""

from functools import partial

from voicegame.dialogue.menus import Offer
from voicegame.dialogue.question import Question, confirmation
from voicegame.dialogue.registry import handles
from voicegame.dialogue.scenes.online.chat import in_own_words
from voicegame.dialogue.scenes.online.people import with_person
from voicegame.dialogue.scenes.online.table import OnlineTable
from voicegame.dialogue.session import Session
from voicegame.language.command import Command
from voicegame.language.details import ChatMessage, Muting, Person, Setting
from voicegame.language.intents import Intent
from voicegame_models.capability import Capability
from voicegame_models.messages import MAX_CHAT_LENGTH, SET_PHRASES, SendChat
from voicegame_models.phrase import Phrase
from voicegame_models.text import plain, without_artifacts

_at_table = partial(handles, at=OnlineTable, when=OnlineTable.is_seated)


@_at_table(Intent.CHAT, Intent.DICTATE)
def _chat(table: OnlineTable, command: Command) -> None:
    message = command.of(ChatMessage)
    if message.own_words.strip():
        _offer(table, message.own_words, command.loose)
    elif message.set_phrase and command.loose:
        _offer(table, SET_PHRASES[message.set_phrase], inferred=True)
    elif message.set_phrase:
        _send(table, SET_PHRASES[message.set_phrase])
    else:
        _ask_for_message(table, command.loose)


@_at_table(Intent.CHAT_HISTORY)
def _history(table: OnlineTable, command: Command) -> None:
    names = list(dict.fromkeys([*table.people(), *table.chat.speakers()]))
    recite = partial(table.chat.recite, table.name)
    if whose := command.of(Person).name:
        with_person(table.session, whose, names, Phrase("chat-whose"), recite)
    else:
        recite()


@_at_table(Intent.MUTE)
def _mute(table: OnlineTable, command: Command) -> None:
    session, muted, on = table.session, table.chat.muted, command.of(Muting).on
    whom = command.of(Muting).name

    def switch(name: str) -> None:
        table.chat.set_muted(name, on)
        session.say(Phrase("chat-muted", name=name, muted=on))

    if on:
        with_person(session, whom, table.people(), Phrase("chat-mute-whom"), switch)
    elif not muted and not session.settings.chat:
        session.run(Command(Intent.SET, Setting("chat", True)))
    elif not muted:
        session.remark(Phrase("chat-nobody-muted"))
    else:
        wanted = whom or (min(muted) if len(muted) == 1 else "")
        with_person(session, wanted, sorted(muted), Phrase("chat-unmute-whom"), switch)


def _ask_for_message(table: OnlineTable, inferred: bool) -> None:
    session = table.session
    phrases = tuple(Phrase("chat-phrase", phrase=name) for name in SET_PHRASES)
    options = tuple(
        Offer(
            Phrase("common-label", words=phrase),
            partial(_send, table, text),
            (Command(Intent.CHAT, ChatMessage(name)),),
        )
        for phrase, (name, text) in zip(phrases, SET_PHRASES.items(), strict=True)
    )

    def read(command: Command, text: str) -> bool:
        if not text.strip() or _is_no_message(session, command, text):
            return False
        session.answer(partial(_offer, table, text, inferred))
        return True

    dictates = bool(session.status and "whisper" in session.status.recognizer)
    text = Phrase("chat-ask-phrase", phrases=phrases)
    if dictates or not session.spoken:
        text = Phrase("chat-ask", by="voice" if session.spoken else session.manner.value)
    question = Question(text, options, read=read, free_text=True)
    question.on_cancel = partial(session.remark, Phrase("chat-not-sent"))
    session.ask(question)


def _is_no_message(session: Session, command: Command, text: str) -> bool:
    """Even "bye" is one. A page has a Cancel button, so there every typed line is."""
    menu, way_out, language = session.menu, session.way_out, session.language
    if session.spoken:
        leaves = command.intent in (Intent.CANCEL, Intent.STOP) and not command.loose
        return leaves or bool(menu and menu.offer_for(command, text, language))
    on_page = Capability.PAGE in session.surroundings.capabilities
    return not on_page and bool(way_out and way_out.matches(command, text, language))


def _offer(table: OnlineTable, given: str, inferred: bool) -> None:
    """It goes exactly as given, or not at all. What was heard or inferred is read back first."""
    session, text = table.session, " ".join(without_artifacts(given).split())
    if len(text) > MAX_CHAT_LENGTH:
        session.refuse(Phrase("chat-too-long", most=MAX_CHAT_LENGTH))
    elif plain(text) != text:
        session.refuse(Phrase("chat-bad-characters"))
    elif session.spoken or inferred:
        check = Phrase("chat-check", text=in_own_words(text))
        decline = partial(session.remark, Phrase("chat-not-sent"))
        session.ask(confirmation(check, partial(_send, table, text), decline))
    else:
        _send(table, text)


def _send(table: OnlineTable, text: str) -> None:
    table.ask_server(SendChat(text=text))
