"""The list of what else can be done at a table, so that none of it needs words."""

from functools import partial

from voicegame.dialogue.menus import Menu
from voicegame.dialogue.registry import handles
from voicegame.dialogue.session import Session
from voicegame.language.command import Command
from voicegame.language.intents import Intent
from voicegame_models.phrase import Phrase

_AT_EVERY_TABLE = (Intent.RULES, Intent.SETTINGS, Intent.HELP, Intent.MENU)


@handles(Intent.OPTIONS)
def _open(session: Session, _: Command) -> None:
    if session.scene.has_options:
        session.open_menu(partial(_options, session))
    else:
        session.run(Command(Intent.HELP))


def _options(session: Session) -> Menu:
    waiting = session.behind.options() if session.behind else ()
    offers = (*session.scene.options(), *waiting, *session.offers(*_AT_EVERY_TABLE))
    return Menu(Phrase("menu-options"), offers)
