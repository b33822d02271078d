"""How a visit begins: at the first run, at the table of a link, or where the visitor left off."""

from functools import partial
from random import SystemRandom

from voicegame.dialogue.manager import Dialogue, Opening
from voicegame.dialogue.scene import Place
from voicegame.dialogue.scenes import openings
from voicegame.dialogue.scenes.first_run import FirstRun
from voicegame.dialogue.scenes.main_menu import step_into_menu
from voicegame.dialogue.session import Session, Surroundings
from voicegame.language.command import Command
from voicegame.language.details import TableCode
from voicegame.language.intents import Capability, Intent
from voicegame.storage.settings_file import read_settings
from voicegame.storage.store import Store
from voicegame_models.phrase import Phrase
from voicegame_models.sound import MissingModel

_BROWSER_KEYS = frozenset({"ctrl+n", "ctrl+t", "ctrl+w"})
_RETURNS: dict[Place, Opening] = {
    Place.GAME: openings.resume,
    Place.ONLINE: openings.resume,
    Place.LESSON: openings.tutorial,
}


def dialogue_for(
    store: Store, browser_language: str, missing: tuple[MissingModel, ...]
) -> tuple[Dialogue, list[Phrase]]:
    """Also gives any faults in the stored settings."""
    settings, faults = read_settings(store.home)
    surroundings = Surroundings(
        Capability.NONE, local_language=browser_language, taken_keys=_BROWSER_KEYS
    )
    return Dialogue(store.remembered(settings, missing), SystemRandom(), surroundings), faults


def opening_for(last_place: Place, invitation: str) -> Opening:
    if invitation:
        return partial(_follow_link, Command(Intent.JOIN, TableCode(invitation)))
    return _RETURNS.get(last_place, openings.menu)


def _follow_link(join: Command, session: Session) -> None:
    if session.memory.progress.introduced:
        step_into_menu(session)
        session.run(join)
    else:
        first_run = FirstRun(session, join)
        session.enter(first_run)
        first_run.welcome()
