"""What the host does about the table and the people at it."""

from collections.abc import Callable
from functools import partial

from voicegame.dialogue.registry import handles
from voicegame.dialogue.scenes.online.people import if_sure, with_person
from voicegame.dialogue.scenes.online.table import OnlineTable
from voicegame.language.command import Command
from voicegame.language.details import BotLevel, Person, Switch
from voicegame.language.intents import Intent
from voicegame_models import messages
from voicegame_models.game import Level
from voicegame_models.phrase import Phrase

_Handler = Callable[[OnlineTable, Command], None]


def by_the_host(
    *intents: Intent, when: Callable[[Command], object] = bool
) -> Callable[[_Handler], _Handler]:
    """Registers a handler that others are refused."""

    def register(handler: _Handler) -> _Handler:
        @handles(*intents, at=OnlineTable, when=lambda t, c: t.is_seated(c) and when(c))
        def guarded(table: OnlineTable, command: Command) -> None:
            if not table.is_host:
                table.session.remark(Phrase("table-only-host", host=table.lobby.host))
            else:
                handler(table, command)

        return handler

    return register


@by_the_host(Intent.START)
def start(table: OnlineTable, _: Command) -> None:
    table.ask_server(messages.Start())


@by_the_host(Intent.ADD_BOT)
def _add_bot(table: OnlineTable, command: Command) -> None:
    table.ask_server(messages.AddBot(level=command.of(BotLevel).level or Level.MEDIUM))


@by_the_host(Intent.LOCK)
def _lock(table: OnlineTable, command: Command) -> None:
    table.ask_server(messages.Lock(on=command.of(Switch).on))


@by_the_host(Intent.OPEN_TO_ALL)
def _open_to_all(table: OnlineTable, command: Command) -> None:
    request = messages.OpenToAll(on=command.of(Switch).on)
    if request.on and table.session.spoken:
        if_sure(table.session, Phrase("table-open-check"), partial(table.ask_server, request))
    else:
        table.ask_server(request)


@by_the_host(Intent.REMOVE)
def _remove(table: OnlineTable, command: Command) -> None:
    with_person(
        table.session,
        command.of(Person).name,
        [member.name for member in table.lobby.members if member.name != table.name],
        Phrase("table-remove-whom"),
        lambda name: table.ask_server(messages.Remove(name=name)),
        lambda name: Phrase("table-remove-check", name=name),
    )


@by_the_host(Intent.HAND_OVER)
def _hand_over(table: OnlineTable, command: Command) -> None:
    with_person(
        table.session,
        command.of(Person).name,
        table.people(),
        Phrase("table-hand-over-whom"),
        lambda name: table.ask_server(messages.HandOver(name=name)),
        lambda name: Phrase("table-hand-over-check", name=name),
    )


@by_the_host(Intent.REPLACE)
def _seat_to_bot(table: OnlineTable, command: Command) -> None:
    def replace(name: str) -> None:
        table.ask_server(messages.SeatToBot(name=name))

    def check(name: str) -> Phrase:
        return Phrase("table-replace-check", name=name)

    watching = table.lobby.company.watching
    playing = [name for name in table.people() if table.has_seat(name) and name not in watching]
    if not table.lobby.playing:
        table.session.remark(Phrase("table-no-game"))
    elif not command.of(Person).name and (awaited := table.awaited()):
        if_sure(table.session, check(awaited), partial(replace, awaited))
    else:
        whom = Phrase("table-replace-whom")
        with_person(table.session, command.of(Person).name, playing, whom, replace, check)


@by_the_host(Intent.END_GAME)
def _end_game(table: OnlineTable, _: Command) -> None:
    if table.lobby.playing:
        end = partial(table.ask_server, messages.EndGame())
        if_sure(table.session, Phrase("table-end-check"), end)
    else:
        table.session.remark(Phrase("table-no-game"))
