"""The people and options at an online table: announcing them, and changing them."""

from functools import partial
from typing import Any, assert_never

from voicegame.dialogue.command import Command, Intent
from voicegame.dialogue.effects import Send
from voicegame.dialogue.numbers import in_words
from voicegame.dialogue.play.wording import counted, listing
from voicegame.dialogue.question import Option, Question
from voicegame.dialogue.session import Session
from voicegame.dialogue.spelling import spelled
from voicegame_models.game import Level, Rules
from voicegame_models.messages import (
    MAX_CHAT_LENGTH,
    AddBot,
    Configure,
    Lobby,
    MoreTime,
    Notice,
    NoticeKind,
    Remove,
    SendChat,
    Start,
    TableOptions,
    Welcome,
)
from voicegame_models.settings import allowed_values

TIMER_SECONDS = range(10, 601)


def describe_options(options: TableOptions) -> str:
    parts = [f"{options.rules.tokens} tokens"] + ["rising only"] * options.rules.rising_only
    parts += ["no hints"] * (not options.hints)
    if options.turn_seconds:
        parts.append(f"{counted(options.turn_seconds, 'second')} a turn")
    return f"{', '.join(parts)}."


def describe_members(lobby: Lobby, me: str) -> str:
    names = [
        ("you" if member.name == me else member.name)
        + (f", {member.bot} bot" if member.bot else "" if member.connected else ", away")
        for member in lobby.members
    ]
    return f"At the table: {listing(names)}."


def next_step(lobby: Lobby, me: str) -> str:
    if lobby.host == me:
        return 'Say "start" when everyone is here, or "add a bot".'
    return f"Waiting for {lobby.host} to start."


def describe_notice(notice: Notice, me: str) -> str:
    """Empty when the player needs no telling."""
    name, own = notice.name, notice.name == me
    match notice.kind:
        case NoticeKind.JOINED:
            return "" if own else f"{name} joins."
        case NoticeKind.LEFT:
            return "" if own else f"{name} leaves."
        case NoticeKind.REMOVED:
            return "The host removed you." if own else f"{name} is removed."
        case NoticeKind.DROPPED:
            return "" if own else f"{name} is away."
        case NoticeKind.RETURNED:
            return "" if own else f"{name} is back."
        case NoticeKind.BOT_HOLDS_SEAT:
            return "" if own else f"A bot plays for {name}."
        case NoticeKind.NEW_HOST:
            return "You are now the host." if own else f"{name} is now the host."
        case NoticeKind.TIME_SHORT:
            return f'{counted(notice.seconds, "second")} left. Play, or say "more time".'
        case NoticeKind.TIME_ADDED:
            return f"{counted(notice.seconds, 'more second')}{'' if own else f' for {name}'}."
        case NoticeKind.TIME_UP:
            return f"Time is up. The safest move is made for {'you' if own else name}."
        case _:
            assert_never(notice.kind)


def describe_chat(name: str, text: str) -> str:
    """Anything long enough to imitate the game is closed off in words, as a quotation is."""
    words = text.replace('"', "'")
    return f'Chat from {name}: "{words}"' + ". End of chat." * (len(words.split()) > 3)


def handle(session: Session, command: Command, lobby: Lobby, welcome: Welcome) -> bool:
    options, value = lobby.options, command.value
    match command.intent:
        case Intent.CODE:
            session.say(f"Table code: {welcome.code}")
        case Intent.SPELL_CODE:
            session.say(" ".join(f"{word}: {spelled(word)}." for word in welcome.code.split()))
        case Intent.PLAYERS:
            session.say(describe_members(lobby, welcome.name))
        case Intent.START:
            session.emit(Send(Start()))
        case Intent.NEW_GAME if command.setup and command.setup.tokens:
            _set_rules(session, options, tokens=command.setup.tokens)
        case Intent.NEW_GAME if not lobby.playing:
            session.emit(Send(Start()))
        case Intent.SET if command.setting == "rising_only":
            _set_rules(session, options, rising_only=value)
        case Intent.TABLE_HINTS:
            _configure(session, options, hints=value == "on")
        case Intent.TIMER if value != "off" and int(value) not in TIMER_SECONDS:
            session.remark(f"The timer can be {TIMER_SECONDS[0]} to {TIMER_SECONDS[-1]} seconds.")
        case Intent.TIMER:
            _configure(session, options, turn_seconds=None if value == "off" else int(value))
        case Intent.ADD_BOT:
            session.emit(Send(AddBot(level=Level(value or Level.MEDIUM))))
        case Intent.REMOVE:
            _remove(session, lobby, welcome.name, value)
        case Intent.MORE_TIME:
            session.emit(Send(MoreTime()))
        case Intent.CHAT if len(value) > MAX_CHAT_LENGTH:
            session.remark(f"Not sent. Chat can have at most {MAX_CHAT_LENGTH} characters.")
        case Intent.CHAT:
            session.emit(Send(SendChat(text=value)))
        case _:
            return False
    return True


def _set_rules(session: Session, options: TableOptions, **changes: Any) -> None:
    try:
        _configure(session, options, rules=Rules(**dict(options.rules) | changes))
    except ValueError:
        session.remark(f"Tokens must be {allowed_values('tokens')}.")


def _configure(session: Session, options: TableOptions, **changes: Any) -> None:
    wanted = options.model_copy(update=changes)
    if wanted == options:
        session.say(describe_options(options))
    else:
        session.emit(Send(Configure(options=wanted)))


def _remove(session: Session, lobby: Lobby, me: str, wanted: str) -> None:
    others = [member.name for member in lobby.members if member.name != me]
    if found := [name for name in others if name.casefold() == wanted.casefold()]:
        session.emit(Send(Remove(name=found[0])))
    elif not others:
        session.remark("Nobody else is here.")
    else:
        # By number, since a recognizer cannot be expected to know a name.
        options = tuple(
            Option(
                f"{number}, {name}",
                partial(session.emit, Send(Remove(name=name))),
                (in_words(number),),
            )
            for number, name in enumerate(others, 1)
        )
        labels = " ".join(f"{option.label}." for option in options)
        session.ask(Question(f"Remove whom? Say the number. {labels}", options))
