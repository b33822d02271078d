"""The tables that are open to anyone: hearing them, and taking a seat at one."""

import re
from collections.abc import Sequence
from functools import partial

from voicegame.dialogue.effects import Connect, Disconnect
from voicegame.dialogue.inputs import TableNews
from voicegame.dialogue.menus import Menu, numbered
from voicegame.dialogue.question import choice_from, yes_or_no
from voicegame.dialogue.registry import handles
from voicegame.dialogue.scenes.main_menu import MainMenu, step_into_menu
from voicegame.dialogue.scenes.online import entry
from voicegame.dialogue.scenes.online.people import if_sure
from voicegame.dialogue.scenes.online.table import OnlineTable
from voicegame.dialogue.scenes.online.wording import rules_label
from voicegame.dialogue.session import Session
from voicegame.dialogue.settings.rule_choice import with_rules
from voicegame.language.command import Command
from voicegame.language.intents import Intent
from voicegame_models.game import Rules
from voicegame_models.messages import (
    FindGame,
    LinkChanged,
    ListedTable,
    ListTables,
    Refused,
    TableList,
    TableOptions,
)
from voicegame_models.phrase import Phrase

_MOST_READ = 5
_MAY_NAME_A_HOST = (Intent.UNKNOWN, Intent.JOIN)


class Asking(MainMenu):
    """The menu, while it waits for the server's list."""

    _answered = False

    @property
    def busy(self) -> bool:
        return not self._answered

    def receive(self, news: TableNews) -> None:
        self._answered = True
        if isinstance(news, TableList):
            _offer(self.session, news)
        elif isinstance(news, Refused | LinkChanged):
            self.session.say(news.phrase or news.text)

    def leave(self) -> None:
        self.session.emit(Disconnect())


@handles(Intent.OPEN_TABLES, Intent.PLAYERS, when=lambda session, _: not session.scene.shared)
def _list(session: Session, _: Command) -> None:
    if isinstance(session.behind, OnlineTable):
        _list_from_table(session.behind, _)
    elif _has_server(session):
        session.enter(Asking(session))
        session.emit(Connect(session.settings.server, "no", ListTables()))


@handles(Intent.OPEN_TABLES, at=OnlineTable, when=OnlineTable.is_seated)
def _list_from_table(table: OnlineTable, _: Command) -> None:
    def without_own(listed: TableList) -> None:
        own = [each for each in listed.tables if _is_own(table, each)][:1]
        others = tuple(each for each in listed.tables if each not in own)
        if others:
            _offer(table.session, TableList(tables=others, total=listed.total - len(own)))
        else:
            table.session.say(Phrase("online-no-other-tables"))

    table.on_list = without_own
    table.ask_server(ListTables())


@handles(Intent.FIND_GAME)
def _find_game(session: Session, _: Command) -> None:
    if _has_server(session):
        _sit_down(session, None)


def _has_server(session: Session) -> bool:
    if not (entry.uses_server(session) or entry.lacks_a_server(session)):
        session.remark(Phrase("online-needs-server"))
    return entry.uses_server(session)


def _is_own(table: OnlineTable, listed: ListedTable) -> bool:
    lobby = table.lobby
    return lobby.company.open_to_all and listed.host == lobby.host


def _offer(session: Session, listed: TableList) -> None:
    tables, stay = listed.tables[:_MOST_READ], partial(session.remark, Phrase("common-cancelled"))
    count = Phrase(
        "online-tables", total=listed.total, read=len(tables), cut=listed.total > len(tables)
    )
    if not tables:
        wait = partial(_sit_down, session, None)
        session.ask(yes_or_no(Phrase("online-no-tables"), wait, stay))
    elif len(tables) == 1:
        text = (
            count,
            Phrase("common-sentence", words=_describe(tables[0])),
            Phrase("online-join-it"),
        )
        session.ask(yes_or_no(text, partial(_sit_down, session, tables[0].id), stay))
    else:
        options = numbered([(_describe(t), partial(_sit_down, session, t.id)) for t in tables])
        question = choice_from(Menu(count, options))
        question.read = partial(_pick_by_host, session, tables)
        session.ask(question)


def _pick_by_host(
    session: Session, tables: Sequence[ListedTable], command: Command, text: str
) -> bool:
    """As in "Ann" or "join Ann's table". A host who is called Two cannot take the number."""
    if command.bare_number is not None or command.intent not in _MAY_NAME_A_HOST:
        return False
    named = [table for table in tables if f" {_words(table.host)} " in f" {_words(text)} "]
    if len(named) == 1:
        session.answer(partial(_sit_down, session, named[0].id))
    return len(named) == 1


def _words(text: str) -> str:
    return " ".join(re.sub(r"['\u2019,.!?]", " ", text).casefold().split())


def _describe(table: ListedTable) -> Phrase:
    parts = [Phrase("online-people", count=table.people)]
    parts += [Phrase("online-bots", count=table.bots)] * bool(table.bots)
    parts += [rules_label(table.rules)] * (not table.rules.is_baazi)
    return Phrase("online-listed", host=table.host, parts=tuple(parts), playing=table.playing)


def _sit_down(session: Session, listed_as: str | None) -> None:
    def connect(rules: Rules) -> None:
        name, options = entry.own_name(session), TableOptions(rules=rules)
        opening = FindGame(name=name, table=listed_as, options=options)
        entry.connect(session, Connect(session.settings.server, "no", opening))

    def set_out() -> None:
        if isinstance(table := session.behind or session.scene, OnlineTable):
            table.resign_seat()
        session.leave_behind()
        step_into_menu(session)
        entry.with_a_name(session, partial(with_rules, session, connect))

    if session.scene.shared or session.behind:
        if_sure(session, Phrase("online-move-check"), set_out)
    else:
        set_out()
