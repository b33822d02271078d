"""How a visit begins: at the first run, at the table of a link, or where the visitor left off."""

from random import SystemRandom

from voicegame.dialogue import openings
from voicegame.dialogue.manager import Dialogue
from voicegame.dialogue.openings import Opening
from voicegame.dialogue.scene import Place
from voicegame.dialogue.session import Surroundings
from voicegame.storage.settings_file import read_settings
from voicegame.storage.store import Store
from voicegame_models.capability import Capability
from voicegame_models.phrase import Phrase
from voicegame_models.sound import MissingModel

_BROWSER_KEYS = frozenset({"ctrl+n", "ctrl+t", "ctrl+w"})
_RETURNS: dict[Place, Opening] = {
    Place.GAME: openings.Resume(),
    Place.ONLINE: openings.Resume(),
    Place.LESSON: openings.Tutorial(),
}


def dialogue_for(
    store: Store, browser_language: str, missing: tuple[MissingModel, ...]
) -> tuple[Dialogue, list[Phrase]]:
    """Also gives any faults in the stored settings."""
    settings, faults = read_settings(store.home)
    surroundings = Surroundings(
        Capability.PAGE, local_language=browser_language, taken_keys=_BROWSER_KEYS
    )
    return Dialogue(store.remembered(settings, missing), SystemRandom(), surroundings), faults


def opening_for(last_place: Place, invitation: str) -> Opening:
    if invitation:
        return openings.Invited(invitation)
    return _RETURNS.get(last_place, openings.Menu())
