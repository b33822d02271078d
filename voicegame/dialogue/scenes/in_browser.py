"""The questions of a game that runs inside the browser: its ear, and the home screen."""

from dataclasses import replace
from functools import partial

from voicegame.dialogue.effects import InBrowser
from voicegame.dialogue.inputs import EarMissing, HomeScreenDue
from voicegame.dialogue.menus import Offer
from voicegame.dialogue.question import Question, yes_or_no
from voicegame.dialogue.session import Session
from voicegame.language.command import Command
from voicegame.language.intents import Intent
from voicegame_models.phrase import Phrase


def ask(session: Session, about: EarMissing | HomeScreenDue) -> None:
    if isinstance(about, EarMissing):
        text = Phrase("site-ear-offer", megabytes=about.megabytes)
        session.ask(yes_or_no(text, partial(_fetch_ear, session), partial(_say_where, session)))
    else:
        _offer_home_screen(session, about)


def _fetch_ear(session: Session) -> None:
    session.emit(InBrowser.FETCH_EAR)
    session.remark(Phrase("site-ear-fetching"))
    _say_where(session)


def _offer_home_screen(session: Session, due: HomeScreenDue) -> None:
    yes = (Command(Intent.YES),)
    install = Offer(Phrase("site-do-install"), partial(session.emit, InBrowser.INSTALL), yes)
    back_up = session.offer(Phrase("site-do-backup"), Command(Intent.BACKUP))
    go_on = partial(_say_where, session)
    later = Offer(Phrase("site-do-later"), go_on, (Command(Intent.NO),))
    has_games = bool(session.memory.saves or session.memory.results)
    needs_backup = due.risk != "none" and (has_games or not due.installs)
    offers = (*[install] * due.installs, *[back_up] * needs_backup, later)
    ways = tuple(offer.label for offer in offers)
    text = Phrase("site-keeping", risk=due.risk, ways=ways)
    offers = tuple(replace(each, label=Phrase("common-label", words=each.label)) for each in offers)
    session.ask(Question(text, offers, on_cancel=go_on))


def _say_where(session: Session) -> None:
    session.say(session.scene.position())
