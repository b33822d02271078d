"""Getting to an online table: the name, the code, and whether to open the network."""

from dataclasses import replace
from functools import partial
from typing import Literal

from voicegame.dialogue.code_words import code_vocabulary
from voicegame.dialogue.effects import Connect
from voicegame.dialogue.question import Question, yes_or_no
from voicegame.dialogue.registry import handles
from voicegame.dialogue.scenes.main_menu import step_into_menu
from voicegame.dialogue.scenes.online.codes import take_code
from voicegame.dialogue.scenes.online.invitations import link_in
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
from voicegame_models.stored import Save, SavedSeat
from voicegame_models.text import name_key, plain

ASKING_NAME = "asking for a name"


def _is_alone(session: Session, _: Command) -> bool:
    return not session.scene.shared


@handles(Intent.PLAY_ONLINE, when=_is_alone)
def _choose(session: Session, _: Command) -> None:
    step_into_menu(session)
    if lacks_a_server(session):
        return
    server, change_server = session.settings.server, Command(Intent.ASK_FOR, Setting("server"))
    commands = [Command(Intent.HOST), Command(Intent.JOIN)]
    commands += [Command(Intent.FIND_GAME), Command(Intent.OPEN_TABLES)] * uses_server(session)
    commands += [change_server, Command(Intent.ASK_FOR, Setting("name"))]
    values = {"server": server, "name": session.settings.name}
    options = []
    for command in filter(session.can, commands):
        item = command.of(Setting).setting or command.intent.key
        offer = session.offer(Phrase("online-entry-item", item=item), command)
        options.append(replace(offer, value=values.get(item, "")))
    text = Phrase("online-entry", local=not uses_server(session), by=session.manner.value)
    title = Phrase("menu-item", item=Intent.PLAY_ONLINE.key)
    session.ask(Question(text, tuple(options), title=title, repeatable=code_vocabulary(session)))


@handles(Intent.HOST, when=_is_alone)
def _host(session: Session, _: Command) -> None:
    step_into_menu(session)
    if not lacks_a_server(session):
        with_a_name(session, partial(host, session))


@handles(Intent.JOIN, when=_is_alone)
def _join(session: Session, command: Command) -> None:
    code, server = command.of(TableCode).code, ""
    if link := link_in(code):
        chooses = Capability.SERVERS in session.surroundings.capabilities
        code, server = link.code, link.server if chooses else ""
    elsewhere = _host_name(server) not in ("", _host_name(session.settings.server))

    def set_out() -> None:
        step_into_menu(session)
        if elsewhere or not lacks_a_server(session):
            with_a_name(session, partial(join, session, code, server if elsewhere else ""))

    if elsewhere or (code and command.loose):
        text = Phrase("online-invited", elsewhere=elsewhere, server=_host_name(server))
        session.ask(yes_or_no(text, set_out, session.carry_on))
    else:
        set_out()


def _host_name(server: str) -> str:
    return plain(server.partition("://")[2] or server).partition("/")[0]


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


def lacks_a_server(session: Session) -> bool:
    """Says so, on a page that can neither host a table nor search the network for one."""
    if uses_server(session) or Capability.TERMINAL in session.surroundings.capabilities:
        return False
    change_server = Command(Intent.ASK_FOR, Setting("server"))
    offer = session.offer(Phrase("online-entry-item", item="server"), change_server)
    session.ask(Question(Phrase("online-page-needs-server"), (offer,)))
    return True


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


def join(session: Session, heard: str, server: str = "") -> None:
    take_code(session, heard, partial(_join_table, session, server))


def go_on_waiting(session: Session, unless: Save | None = None) -> None:
    """For company, if the program ended while the player was doing so."""
    seats = (save for save in session.memory.saves if isinstance(save, SavedSeat))
    if (seat := next((seat for seat in seats if seat.waiting), None)) and seat is not unless:
        request = _request_for(seat)
        session.enter(OnlineTable(session, request, seat))
        session.put_behind()
        session.emit(request)


def rejoin(session: Session, seat: SavedSeat, server: str = "") -> None:
    if isinstance(table := session.behind, OnlineTable) and table.code == seat.code:
        table.go_back()
    else:
        connect(session, _request_for(seat, server), seat)


def _request_for(seat: SavedSeat, server: str = "") -> Connect:
    """The whole game is asked for, so that the record and the statistics are complete."""
    return Connect(server or seat.server, seat.hosting, Rejoin(code=seat.code, secret=seat.secret))


def connect(session: Session, request: Connect, seat: SavedSeat | None = None) -> None:
    session.leave_behind()
    session.enter(OnlineTable(session, request, seat))
    session.emit(request)
    session.remark(Phrase("online-connecting"))


def _join_table(session: Session, invited_to: str, code: str) -> None:
    """Two people may share a computer, so a seat kept under another name is asked about."""
    name, nameless = own_name(session), session.render(Phrase("online-nameless"))
    seats = [s for s in session.memory.saves if isinstance(s, SavedSeat) and s.code == code]
    # A seat's secret is not for a server that only an invitation named.
    seats = [seat for seat in seats if invited_to in ("", seat.server)]
    server = invited_to or session.settings.server
    own = [s for s in seats if name_key(s.asked_name) in (name_key(name), name_key(nameless))]

    def retake(seat: SavedSeat) -> None:
        rejoin(session, seat, server if seat.server else "")

    sit_down = partial(connect, session, Connect(server, "no", Join(code=code, name=name)))
    if own:
        retake(own[0])
    elif seats:
        text = Phrase("online-own-seat", name=seats[0].asked_name)
        question = yes_or_no(text, partial(retake, seats[0]), sit_down)
        question.on_cancel = partial(session.run, Command(Intent.MENU))
        session.ask(question)
    else:
        sit_down()
