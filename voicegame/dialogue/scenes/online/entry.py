"""Getting to an online table: the name, the code, and whether to open the network."""

from functools import partial
from typing import Literal

from voicegame.dialogue.code_words import code_vocabulary
from voicegame.dialogue.effects import Connect
from voicegame.dialogue.question import Question, yes_or_no
from voicegame.dialogue.registry import handles
from voicegame.dialogue.scenes.menu import step_into_menu
from voicegame.dialogue.scenes.online.table import OnlineTable
from voicegame.dialogue.session import Session
from voicegame.dialogue.settings.changes import change
from voicegame.dialogue.settings.spelling import ask_to_spell, is_an_answer
from voicegame.dialogue.timers import Action
from voicegame.language.command import Command
from voicegame.language.intents import Capability, Intent
from voicegame_models.codes import CODE_LENGTH, CODE_WORDS, normalize_code
from voicegame_models.messages import Host, Join, Rejoin, TableOptions
from voicegame_models.phrase import Phrase
from voicegame_models.stored import SavedSeat

NAMELESS = "Player"
ASKING_NAME = "asking for a name"


def _is_alone(session: Session, _: Command) -> bool:
    return not session.scene.shared


@handles(Intent.PLAY_ONLINE, when=_is_alone)
def _choose(session: Session, _: Command) -> None:
    step_into_menu(session)
    server, commands = (
        session.settings.server,
        {
            "host": Command(Intent.HOST),
            "join": Command(Intent.JOIN),
            "server": Command(Intent.ASK_FOR, setting="server"),
            "name": Command(Intent.ASK_FOR, setting="name"),
        },
    )
    options = tuple(
        session.option(Phrase("table-entry-item", item=item), command)
        for item, command in commands.items()
        if session.can(command)
    )
    where = ("server" if server else "network") if session.can(commands["server"]) else "fixed"
    text = Phrase("table-entry", where=where, server=server)
    session.ask(Question(text, options, repeatable=code_vocabulary(session)))


@handles(Intent.HOST, when=_is_alone)
def _host(session: Session, _: Command) -> None:
    step_into_menu(session)
    with_a_name(session, partial(host, session))


@handles(Intent.JOIN, when=_is_alone)
def _join(session: Session, command: Command) -> None:
    step_into_menu(session)
    with_a_name(session, partial(join, session, command.text))


def with_a_name(session: Session, afterwards: Action) -> None:
    def accept(name: str) -> None:
        change(session, "name", name)
        if session.settings.name:
            afterwards()

    if session.settings.name or not session.memory.first_time(ASKING_NAME):
        afterwards()
    else:
        session.say(Phrase("table-name-is-heard"))
        ask_to_spell(session, "name", accept, afterwards)


def host(session: Session) -> None:
    def connect(hosting: Literal["no", "private", "network"]) -> None:
        name = session.settings.name or NAMELESS
        opening = Host(name=name, options=TableOptions(rules=session.settings.rules))
        _connect(session, Connect(session.settings.server, hosting, opening))

    if session.settings.server or Capability.SERVERS not in session.surroundings.capabilities:
        connect("no")
        return
    text = Phrase("table-open-network")
    question = yes_or_no(text, partial(connect, "network"), partial(connect, "private"))
    question.on_cancel = partial(session.run, Command(Intent.MENU))
    session.ask(question)


def join(session: Session, heard: str) -> None:
    words = normalize_code(heard).split()
    if len(known := [word for word in words if word in CODE_WORDS]) == CODE_LENGTH:
        words = known
    if len(words) != CODE_LENGTH:
        _ask_code(session, words)
        return
    code, name = " ".join(words), session.settings.name or NAMELESS
    for save in session.memory.saves:
        if isinstance(save, SavedSeat) and (save.code, save.asked_name) == (code, name):
            rejoin(session, save, session.settings.server if save.server else "")
            return
    _connect(session, Connect(session.settings.server, "no", Join(code=code[:80], name=name)))


def rejoin(session: Session, seat: SavedSeat, server: str = "") -> None:
    # The whole game is asked for, so that the record and the statistics are complete.
    opening = Rejoin(code=seat.code, secret=seat.secret)
    _connect(session, Connect(server or seat.server, seat.hosting, opening), seat)


def _connect(session: Session, connect: Connect, seat: SavedSeat | None = None) -> None:
    session.enter(OnlineTable(session, connect, seat))
    session.emit(connect)
    session.remark(Phrase("table-connecting"))


def _ask_code(session: Session, so_far: list[str]) -> None:
    def read(command: Command, text: str) -> bool:
        if not is_an_answer(command):
            return False
        words = [
            word
            for word in normalize_code(text).split()
            if word != session.render(Phrase("table-join-word"))
        ]
        session.close_question()
        join(session, " ".join(words if len(words) >= CODE_LENGTH else so_far + words))
        return True

    text = Phrase("table-ask-code", words=CODE_LENGTH)
    if 0 < len(so_far) < CODE_LENGTH:
        text = Phrase("table-and-then", so_far=" ".join(so_far))
    else:
        so_far = []
    question = Question(text, read=read, repeatable=code_vocabulary(session), free_text=True)
    question.on_cancel = partial(session.run, Command(Intent.MENU))
    session.ask(question)
