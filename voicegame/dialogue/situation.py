"""What the dialogue shows of itself, so that nothing outside has to look within."""

from dataclasses import dataclass
from enum import StrEnum, auto

from voicegame.dialogue.effects import Effect
from voicegame.dialogue.hearing.context import Context
from voicegame.dialogue.inputs import Spot
from voicegame.dialogue.keys.keymap import KeyClaims
from voicegame.dialogue.scene import Board, Place, TableSide
from voicegame.language.language import Language
from voicegame_models.phrase import Argument, Phrase
from voicegame_models.settings import Settings


class MenuKind(StrEnum):
    STANDING = auto()  # The scene's own, there whenever nothing else is open.
    QUESTION = auto()  # Its title is the question.
    LIST = auto()


@dataclass(frozen=True)
class ShownOffer:
    label: Phrase
    value: Argument
    leads_further: bool
    is_way_out: bool


@dataclass(frozen=True)
class ShownMenu:
    number: int  # For `Chose`.
    title: Argument
    read_out: Argument  # What is said of it, which a screen need not print as well.
    offers: tuple[ShownOffer, ...]
    kind: MenuKind
    free_text: bool


@dataclass(frozen=True)
class Situation:
    """Ends a batch of effects whenever it differs from the last one."""

    language: Language
    settings: Settings  # In force now, which includes those on trial or for this run only.
    place: Place
    menu: ShownMenu | None
    has_options: bool
    focus: Spot | None
    can_back_out: bool
    board: Board | None
    company: TableSide | None
    context: Context | None  # What to listen for. None while nothing listens.
    attentive: bool  # Speech counts without the wake word, so a voice should pause the narrator.
    keys: KeyClaims
    takes_line: bool  # Nothing will happen without the player, so piped input may go on.
    downloading: bool
    closing: bool
    finished: bool  # The goodbye has been heard.


Emitted = Effect | Situation
