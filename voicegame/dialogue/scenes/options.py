"""The list of what else can be done at a table, so that none of it needs words."""

from dataclasses import replace
from functools import partial

from voicegame.dialogue.menus import Menu
from voicegame.dialogue.registry import handles
from voicegame.dialogue.session import Session
from voicegame.dialogue.timers import Action
from voicegame.language.command import Command
from voicegame.language.intents import Intent
from voicegame_models.phrase import Phrase

_AT_EVERY_TABLE = (Intent.RULES, Intent.SETTINGS, Intent.HELP, Intent.MENU)
_REPEAT = Command(Intent.REPEAT)


@handles(Intent.OPTIONS)
def _open(session: Session, _: Command) -> None:
    if session.scene.has_options:
        session.open_menu(partial(_options, session, session.speech.bookmark()))
    else:
        session.run(Command(Intent.HELP))


def _options(session: Session, go_back: Action) -> Menu:
    def repeat() -> None:
        go_back()  # To what was said before this list was read out.
        session.run(_REPEAT)

    waiting = session.behind.options() if session.behind else ()
    offers = (*session.scene.options(), *waiting, *session.offers(*_AT_EVERY_TABLE))
    offers = tuple(replace(o, action=repeat) if _REPEAT in o.commands else o for o in offers)
    return Menu(Phrase("menu-options"), offers)
