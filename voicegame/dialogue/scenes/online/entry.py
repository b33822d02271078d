"""Getting to an online table: the name, the code, and whether to open the network."""

from functools import partial
from typing import Literal

from voicegame.dialogue.code_words import code_vocabulary
from voicegame.dialogue.effects import Connect
from voicegame.dialogue.question import Question, yes_or_no
from voicegame.dialogue.registry import handles
from voicegame.dialogue.scenes.main_menu import step_into_menu
from voicegame.dialogue.scenes.online.codes import take_code
from voicegame.dialogue.scenes.online.table import OnlineTable
from voicegame.dialogue.session import Session
from voicegame.dialogue.settings.changes import change
from voicegame.dialogue.settings.rule_choice import with_rules
from voicegame.dialogue.settings.spelling import ask_to_spell
from voicegame.dialogue.timers import Action
from voicegame.language.command import Command
from voicegame.language.details import Setting, TableCode
from voicegame.language.intents import Intent
from voicegame_models.capability import Capability
from voicegame_models.game import Rules
from voicegame_models.messages import Host, Join, Rejoin, TableOptions
from voicegame_models.phrase import Phrase
from voicegame_models.stored import SavedSeat
from voicegame_models.text import name_key

ASKING_NAME = "asking for a name"


def _is_alone(session: Session, _: Command) -> bool:
    return not session.scene.shared


@handles(Intent.PLAY_ONLINE, when=_is_alone)
def _choose(session: Session, _: Command) -> None:
    step_into_menu(session)
    server, change_server = session.settings.server, Command(Intent.ASK_FOR, Setting("server"))
    commands = [Command(Intent.HOST), Command(Intent.JOIN)]
    commands += [Command(Intent.FIND_GAME), Command(Intent.OPEN_TABLES)] * uses_server(session)
    commands += [change_server, Command(Intent.ASK_FOR, Setting("name"))]
    options = tuple(
        session.offer(
            Phrase("online-entry-item", item=each.of(Setting).setting or each.intent.key), each
        )
        for each in commands
        if session.can(each)
    )
    where = ("server" if server else "network") if session.can(change_server) else "fixed"
    text = Phrase("online-entry", where=where, server=server)
    session.ask(Question(text, options, repeatable=code_vocabulary(session)))


@handles(Intent.HOST, when=_is_alone)
def _host(session: Session, _: Command) -> None:
    step_into_menu(session)
    with_a_name(session, partial(host, session))


@handles(Intent.JOIN, when=_is_alone)
def _join(session: Session, command: Command) -> None:
    step_into_menu(session)
    with_a_name(session, partial(join, session, command.of(TableCode).code))


def with_a_name(session: Session, afterwards: Action) -> None:
    def accept(name: str) -> None:
        change(session, "name", name)
        if session.settings.name:
            afterwards()

    if session.settings.name or not session.memory.first_time(ASKING_NAME):
        afterwards()
    else:
        session.say(Phrase("online-name-is-heard"))
        ask_to_spell(session, "name", accept, afterwards)


def uses_server(session: Session) -> bool:
    """A visitor, who cannot choose one, has the server that they are visiting."""
    chooses = Capability.SERVERS in session.surroundings.capabilities
    return bool(session.settings.server) or not chooses


def own_name(session: Session) -> str:
    return session.settings.name or session.render(Phrase("online-nameless"))


def host(session: Session) -> None:
    with_rules(session, partial(_host_with, session))


def _host_with(session: Session, rules: Rules) -> None:
    def open_table(hosting: Literal["no", "private", "network"]) -> None:
        opening = Host(name=own_name(session), options=TableOptions(rules=rules))
        connect(session, Connect(session.settings.server, hosting, opening))

    if uses_server(session):
        open_table("no")
        return
    text = Phrase("online-open-network")
    question = yes_or_no(text, partial(open_table, "network"), partial(open_table, "private"))
    question.on_cancel = partial(session.run, Command(Intent.MENU))
    session.ask(question)


def join(session: Session, heard: str) -> None:
    take_code(session, heard, partial(_join_table, session))


def rejoin(session: Session, seat: SavedSeat, server: str = "") -> None:
    if isinstance(table := session.behind, OnlineTable) and table.code == seat.code:
        table.call_back()
        session.say(table.position())
        return
    # The whole game is asked for, so that the record and the statistics are complete.
    opening = Rejoin(code=seat.code, secret=seat.secret)
    connect(session, Connect(server or seat.server, seat.hosting, opening), seat)


def connect(session: Session, request: Connect, seat: SavedSeat | None = None) -> None:
    session.leave_behind()
    session.enter(OnlineTable(session, request, seat))
    session.emit(request)
    session.remark(Phrase("online-connecting"))


def _join_table(session: Session, code: str) -> None:
    """Two people may share a computer, so a kept seat is retaken only under its own name."""
    name = own_name(session)
    for save in session.memory.saves:
        if isinstance(save, SavedSeat) and save.code == code:
            nameless = save.asked_name == session.render(Phrase("online-nameless"))
            if nameless or name_key(save.asked_name) == name_key(name):
                rejoin(session, save, session.settings.server if save.server else "")
                return
    connect(session, Connect(session.settings.server, "no", Join(code=code, name=name)))
