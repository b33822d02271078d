"""What the dialogue shows of itself, so that nothing outside has to look within."""

from dataclasses import dataclass

from voicegame.dialogue.effects import Effect
from voicegame.dialogue.hearing.context import Context
from voicegame.dialogue.keys.keymap import KeyClaims
from voicegame.dialogue.scene import Board, Place, TableSide
from voicegame.language.language import Language
from voicegame_models.phrase import Argument, Phrase
from voicegame_models.settings import Settings


@dataclass(frozen=True)
class Choices:
    """The open question, or else the scene's standing menu."""

    number: int  # For `Chose`, with the place of an option.
    text: Argument
    options: tuple[Phrase, ...]
    selected: int | None
    asked: bool  # False for a standing menu.
    free_text: bool


@dataclass(frozen=True)
class Situation:
    """Ends a batch of effects whenever it differs from the last one."""

    language: Language
    settings: Settings  # In force now, which includes those on trial or for this run only.
    place: Place
    choices: Choices | None
    board: Board | None
    browsed: int | None  # The place of the card that the arrows have reached.
    company: TableSide | None
    context: Context | None  # What to listen for. None while nothing listens.
    attentive: bool  # Speech counts without the wake word, so a voice should pause the narrator.
    keys: KeyClaims
    takes_line: bool  # Nothing will happen without the player, so piped input may go on.
    downloading: bool
    closing: bool
    finished: bool  # The goodbye has been heard.


Emitted = Effect | Situation
