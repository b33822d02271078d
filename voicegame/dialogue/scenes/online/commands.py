"""The commands of an online table."""

from functools import partial
from typing import Any

from voicegame.dialogue.question import Question, labels, numbered
from voicegame.dialogue.registry import handles
from voicegame.dialogue.scenes.online.lobby import describe_members, describe_options
from voicegame.dialogue.scenes.online.table import OnlineTable
from voicegame.dialogue.settings.spelling import spelled
from voicegame.language.command import Command
from voicegame.language.intents import Intent
from voicegame_models.game import TOKEN_COUNTS, Level
from voicegame_models.messages import (
    MAX_CHAT_LENGTH,
    AddBot,
    Configure,
    MoreTime,
    Remove,
    SendChat,
    Start,
)
from voicegame_models.phrase import Phrase

TIMER_SECONDS = range(10, 601)


def _seated(table: OnlineTable, _: Command) -> bool:
    return table.company is not None


@handles(Intent.LEAVE, at=OnlineTable)
def _leave(table: OnlineTable, _: Command) -> None:
    needed = table.session.spoken or table.playing
    table.session.confirm(Phrase("table-confirm-leave"), table.give_up_seat, needed)


def _too_late(table: OnlineTable, command: Command) -> bool:
    if command.intent is Intent.NO:
        return bool(table.plays) and not table.session.question
    return not (table.turn and command.move)


@handles(Intent.UNDO, Intent.CORRECT, Intent.NO, at=OnlineTable, when=_too_late)
def _no_undo(table: OnlineTable, _: Command) -> None:
    table.session.remark(Phrase("table-no-undo"))


@handles(Intent.HINT, Intent.WHY, at=OnlineTable, when=lambda table, _: not table.hints_allowed)
def _no_hints(table: OnlineTable, _: Command) -> None:
    table.session.remark(Phrase("table-hints-off"))


@handles(Intent.ADDRESS, at=OnlineTable)
def _address(table: OnlineTable, _: Command) -> None:
    table.session.say(Phrase("table-address", address=table.address, known=bool(table.address)))


@handles(Intent.PAUSE, at=OnlineTable)
def _pause(table: OnlineTable, _: Command) -> None:
    table.session.remark(Phrase("table-no-pause"))


@handles(Intent.CONTINUE, at=OnlineTable, when=OnlineTable.is_dealt)
def _continue(table: OnlineTable, _: Command) -> None:
    table.recap()


@handles(Intent.MOVE, at=OnlineTable, when=lambda table, _: table.busy and table.update)
def _move_in_flight(table: OnlineTable, _: Command) -> None:
    table.session.remark(Phrase("table-on-its-way"))


@handles(Intent.CODE, at=OnlineTable, when=_seated)
def _code(table: OnlineTable, _: Command) -> None:
    table.session.say(Phrase("table-code", code=table.seated.code))


@handles(Intent.SPELL_CODE, at=OnlineTable, when=_seated)
def _spell_code(table: OnlineTable, _: Command) -> None:
    session, words = table.session, table.seated.code.split()
    session.say(tuple(Phrase("table-spelled", word=w, letters=spelled(session, w)) for w in words))


@handles(Intent.PLAYERS, at=OnlineTable, when=_seated)
def _players(table: OnlineTable, _: Command) -> None:
    table.session.say(describe_members(table.seated.lobby, table.seated.name))


@handles(Intent.START, at=OnlineTable, when=_seated)
def _start(table: OnlineTable, _: Command) -> None:
    table.ask_server(Start())


def _is_for_the_table(table: OnlineTable, command: Command) -> bool:
    tokens = command.setup and command.setup.tokens
    return table.company is not None and bool(tokens or not table.playing)


@handles(Intent.NEW_GAME, at=OnlineTable, when=_is_for_the_table)
def _new_game(table: OnlineTable, command: Command) -> None:
    tokens = command.setup and command.setup.tokens
    if not tokens:
        table.ask_server(Start())
    elif tokens in TOKEN_COUNTS:
        _set_rules(table, tokens=tokens)
    else:
        table.session.remark(Phrase("setup-bad-tokens", counts=TOKEN_COUNTS))


@handles(Intent.SET, at=OnlineTable, when=lambda t, c: t.company and c.setting == "rising_only")
def _rising_only(table: OnlineTable, command: Command) -> None:
    _set_rules(table, rising_only=bool(command.switch))


@handles(Intent.TABLE_HINTS, at=OnlineTable, when=_seated)
def _hints(table: OnlineTable, command: Command) -> None:
    _configure(table, hints=bool(command.switch))


@handles(Intent.TIMER, at=OnlineTable, when=_seated)
def _timer(table: OnlineTable, command: Command) -> None:
    if command.number is None or command.number in TIMER_SECONDS:
        _configure(table, turn_seconds=command.number)
    else:
        table.session.remark(Phrase("table-timer", least=TIMER_SECONDS[0], most=TIMER_SECONDS[-1]))


@handles(Intent.ADD_BOT, at=OnlineTable, when=_seated)
def _add_bot(table: OnlineTable, command: Command) -> None:
    table.ask_server(AddBot(level=Level(command.which or Level.MEDIUM)))


@handles(Intent.MORE_TIME, at=OnlineTable, when=_seated)
def _more_time(table: OnlineTable, _: Command) -> None:
    table.ask_server(MoreTime())


@handles(Intent.CHAT, at=OnlineTable, when=_seated)
def _chat(table: OnlineTable, command: Command) -> None:
    text = command.text or command.which.replace("-", " ").replace("_", " ")
    if len(text) > MAX_CHAT_LENGTH:
        table.session.remark(Phrase("table-chat-too-long", most=MAX_CHAT_LENGTH))
    else:
        table.ask_server(SendChat(text=text))


@handles(Intent.REMOVE, at=OnlineTable, when=_seated)
def _remove(table: OnlineTable, command: Command) -> None:
    session, company = table.session, table.seated
    others = [member.name for member in company.lobby.members if member.name != company.name]
    if found := [name for name in others if name.casefold() == command.text.casefold()]:
        table.ask_server(Remove(name=found[0]))
    elif not others:
        session.remark(Phrase("table-nobody-else"))
    else:
        options = numbered([(n, partial(table.ask_server, Remove(name=n))) for n in others])
        session.ask(Question(Phrase("table-remove-whom", names=labels(options)), options))


def _set_rules(table: OnlineTable, **changes: Any) -> None:
    _configure(table, rules=table.seated.lobby.options.rules.model_copy(update=changes))


def _configure(table: OnlineTable, **changes: Any) -> None:
    options = table.seated.lobby.options
    if (wanted := options.model_copy(update=changes)) == options:
        table.session.say(describe_options(options))
    else:
        table.ask_server(Configure(options=wanted))
