from voicegame.dialogue.effects import Say
from voicegame.dialogue.inputs import Commanded
from voicegame.dialogue.set_position import SetPosition
from voicegame.language.command import Command
from voicegame.language.intents import Intent


def readout(hand, language="en"):
    """The narrator's own. It names every held card, each a valid command."""
    effects = SetPosition(hand, 22, language).dialogue.handle(Commanded(Command(Intent.HAND)))
    return " ".join(effect.text for effect in effects if isinstance(effect, Say))
