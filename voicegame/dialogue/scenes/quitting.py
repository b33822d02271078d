"""Closing the game."""

from functools import partial

from voicegame.dialogue.registry import handles
from voicegame.dialogue.scenes.main_menu import open_menu
from voicegame.dialogue.session import Session, Source
from voicegame.language.command import Command
from voicegame.language.intents import Intent
from voicegame_models.phrase import Phrase


def close(session: Session, hurried: bool = False) -> None:
    saved = session.game_is_saved
    way_back = session.scene.way_back(saved)
    session.close()
    if hurried:
        session.speech.hush()
    session.say(Phrase("menu-hurried-goodbye", saved=saved) if hurried else way_back)


@handles(Intent.QUIT)
def _quit(session: Session, _: Command) -> None:
    by_a_slip = session.spoken or session.given.source is Source.KEY
    session.confirm(Phrase("menu-quit"), partial(close, session), by_a_slip)


@handles(Intent.STOP_GAME)
def _stop_game(session: Session, _: Command) -> None:
    if session.can(Command(Intent.QUIT)):
        session.confirm(Phrase("menu-quit"), partial(close, session))
    else:
        session.confirm(Phrase("menu-step-away"), partial(open_menu, session), session.scene.shared)
