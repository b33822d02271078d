"""Getting to an online table: the name, the code, and whether to open the network."""

from functools import partial
from typing import Literal

from voicegame.dialogue import preferences
from voicegame.dialogue.command import Command, Intent
from voicegame.dialogue.effects import Connect
from voicegame.dialogue.question import Action, Option, Question, yes_or_no
from voicegame.dialogue.scenes.online_table import OnlineTable
from voicegame.dialogue.session import Session
from voicegame.dialogue.spelling import ask_to_spell, is_an_answer
from voicegame_models.codes import CODE_LENGTH, CODE_WORDS, normalize_code
from voicegame_models.messages import Host, Join, Rejoin, TableOptions
from voicegame_models.stored import SavedSeat

NAMELESS = "Player"
CODE_VOCABULARY = ("join", *CODE_WORDS)


def choose(session: Session) -> None:
    def option(label: str, command: Command, *phrases: str) -> Option:
        return Option(label, partial(session.run, command), phrases)

    options = (
        option("Host", Command(Intent.HOST)),
        option("Join", Command(Intent.JOIN)),
        option("Change server", Command(Intent.ASK_FOR, setting="server")),
        option("Change my name", Command(Intent.ASK_FOR, setting="name")),
    )
    where = f"The server is {session.settings.server}." if session.settings.server else ""
    text = f'{where or "On this network."} Say "host", "join" or "change server".'
    session.ask(Question(text, options, repeatable=CODE_VOCABULARY))


def with_a_name(session: Session, afterwards: Action) -> None:
    def accept(name: str) -> None:
        preferences.change(session, "name", name)
        session.asked_name = False  # A name that was refused is asked for again.
        with_a_name(session, afterwards)

    if session.settings.name or session.asked_name:
        afterwards()
    else:
        session.asked_name = True
        session.say('Your friends will hear your name. "Skip" goes without.')
        ask_to_spell(session, "your name", accept, afterwards)


def host(session: Session) -> None:
    def connect(hosting: Literal["no", "private", "network"]) -> None:
        name = session.settings.name or NAMELESS
        opening = Host(name=name, options=TableOptions(rules=session.settings.rules))
        _connect(session, Connect(session.settings.server, hosting, opening))

    if session.settings.server:
        connect("no")
        return
    text = "May I open this table to your local network, so that friends there can join?"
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
    for save in session.saves:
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
    session.remark("Connecting.")


def _ask_code(session: Session, so_far: list[str]) -> None:
    def read(command: Command, text: str) -> bool:
        if not is_an_answer(command):
            return False
        words = [word for word in normalize_code(text).split() if word != "join"]
        session.close_question()
        join(session, " ".join(words if len(words) >= CODE_LENGTH else so_far + words))
        return True

    text = f"What is the table code? It has {CODE_LENGTH} words."
    if 0 < len(so_far) < CODE_LENGTH:
        text = f"{' '.join(so_far).capitalize()}, and then?"
    else:
        so_far = []
    question = Question(text, read=read, repeatable=CODE_VOCABULARY, free_text=True)
    question.on_cancel = partial(session.run, Command(Intent.MENU))
    session.ask(question)
