"""What anyone at an online table can ask and do."""

from functools import partial

from voicegame.dialogue.menus import Offer
from voicegame.dialogue.question import CONFIRM_SECONDS, Question
from voicegame.dialogue.registry import handles
from voicegame.dialogue.scenes.online import codes, wording
from voicegame.dialogue.scenes.online.people import if_sure
from voicegame.dialogue.scenes.online.table import OnlineTable
from voicegame.dialogue.session import Source
from voicegame.language.command import Command
from voicegame.language.details import Switch
from voicegame.language.intents import Intent
from voicegame_models import messages
from voicegame_models.capability import Capability
from voicegame_models.phrase import Phrase

_at_table = partial(handles, at=OnlineTable, when=OnlineTable.is_seated)


@_at_table(Intent.CODE)
def _code(table: OnlineTable, _: Command) -> None:
    for form in codes.both_forms(table.code):
        table.session.say(form)


@_at_table(Intent.SPELL_CODE)
def _spell_code(table: OnlineTable, _: Command) -> None:
    table.session.say(codes.spell(table.code, table.session.language))


@handles(Intent.ADDRESS, at=OnlineTable)
def _address(table: OnlineTable, _: Command) -> None:
    visiting = Capability.SERVERS not in table.session.surroundings.capabilities
    table.session.say(Phrase("online-address-page") if visiting else table.address)


@_at_table(Intent.PLAYERS)
def _players(table: OnlineTable, _: Command) -> None:
    dealt = table.update.names if table.update and table.lobby.playing else ()
    table.session.say(wording.describe_members(table.lobby, table.name, dealt))


@_at_table(Intent.WHO_HOSTS)
def _who_hosts(table: OnlineTable, _: Command) -> None:
    table.session.say(Phrase("table-host", name=table.lobby.host, own=table.is_host))


@_at_table(Intent.STANDINGS)
def _standings(table: OnlineTable, _: Command) -> None:
    table.session.say(wording.describe_standings(table.lobby.company, table.name))


@_at_table(Intent.MORE_TIME)
def _more_time(table: OnlineTable, _: Command) -> None:
    table.ask_server(messages.MoreTime())


@_at_table(Intent.READY)
def _ready(table: OnlineTable, command: Command) -> None:
    table.ask_server(messages.Willing(on=command.of(Switch).on))


@_at_table(Intent.DEAL_IN)
def _deal_in(table: OnlineTable, _: Command) -> None:
    table.ask_server(messages.Watch(on=False))


@_at_table(Intent.WATCH)
def _watch(table: OnlineTable, _: Command) -> None:
    watch = partial(table.ask_server, messages.Watch())
    if table.holds_cards:
        if_sure(table.session, Phrase("table-watch-check"), watch)
    else:
        watch()


@handles(Intent.CANCEL, Intent.BACK, Intent.MENU, at=OnlineTable, when=OnlineTable.is_connecting)
def _stop_connecting(table: OnlineTable, _: Command) -> None:
    table.stop_connecting()


@handles(Intent.LEAVE, at=OnlineTable)
def _leave(table: OnlineTable, _: Command) -> None:
    session = table.session
    typed = session.given.source in (Source.TYPED, Source.PIPED)
    check = Phrase("table-stop-waiting-check") if session.behind else Phrase("table-leave-check")
    session.confirm(check, table.give_up_seat, table.holds_cards or not typed)


@_at_table(Intent.STOP_GAME, Intent.RESIGN)
def _stop_game(table: OnlineTable, _: Command) -> None:
    """Each way of stopping that is open to this player, by the command that means it."""
    lobby, options = table.lobby, []
    if lobby.playing and table.is_host:
        end = partial(table.ask_server, messages.EndGame())
        label, also = Phrase("table-do-end"), Phrase("table-do-end.also")
        options.append(Offer(label, end, (Command(Intent.END_GAME),), also=also))
    if table.holds_cards:
        watch = partial(table.ask_server, messages.Watch())
        options.append(Offer(Phrase("table-do-watch"), watch, (Command(Intent.WATCH),)))
    options.append(Offer(Phrase("table-do-leave"), table.give_up_seat, (Command(Intent.LEAVE),)))
    stay = table.session.carry_on
    refusals = (Command(Intent.NO), Command(Intent.CONTINUE))
    options.append(Offer(Phrase("table-do-stay"), stay, refusals))
    text = Phrase("table-stop-how", ways=tuple(option.label for option in options))
    table.session.ask(
        Question(text, tuple(options), on_cancel=stay, lapse_seconds=CONFIRM_SECONDS, on_lapse=stay)
    )


def _objects_to_a_play(table: OnlineTable, command: Command) -> bool:
    return table.recent.own_play_came_last or not (table.turn and command.move)


@handles(Intent.UNDO, at=OnlineTable)
@handles(Intent.CORRECT, at=OnlineTable, when=_objects_to_a_play)
@handles(Intent.NO, at=OnlineTable, when=lambda t, _: t.plays and not t.session.question)
def _no_undo(table: OnlineTable, _: Command) -> None:
    table.session.remark(Phrase("table-no-undo"))


@handles(Intent.HINT, Intent.WHY, at=OnlineTable, when=lambda table, _: not table.allows_hints)
def _no_hints(table: OnlineTable, _: Command) -> None:
    table.session.remark(Phrase("table-hints-are-off"))


@handles(Intent.PAUSE, at=OnlineTable)
def _no_pause(table: OnlineTable, _: Command) -> None:
    table.session.remark(Phrase("table-no-pause"))


@handles(Intent.SAVE, at=OnlineTable)
def _no_need_to_save(table: OnlineTable, _: Command) -> None:
    table.session.remark(Phrase("table-always-saved"))


@handles(Intent.CONTINUE, at=OnlineTable)
def _continue(table: OnlineTable, _: Command) -> None:
    if table.view and table.view.winner is None:
        table.recap()
    else:
        table.session.say(table.position())


@handles(Intent.MOVE, at=OnlineTable, when=lambda table, _: table.move_is_on_its_way)
def _moved_already(table: OnlineTable, _: Command) -> None:
    table.session.remark(Phrase("table-move-on-its-way"))


@_at_table(Intent.PLAY_OFFLINE)
def _play_while_waiting(table: OnlineTable, _: Command) -> None:
    if table.lobby.playing:
        table.session.remark(Phrase("table-not-during-game"))
    else:
        table.step_aside()
