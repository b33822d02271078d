"""What a sentence, a key or a button means."""

from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from voicegame.language.details import LAST, Details, MoveRequest, Setting
from voicegame.language.intents import Intent
from voicegame_models.capability import Capability
from voicegame_models.cards import Rank
from voicegame_models.settings import declarations

_Kind = TypeVar("_Kind", bound=Details)


@dataclass(frozen=True)
class Command:
    intent: Intent
    details: Details | None = None
    loose: bool = field(default=False, compare=False)  # Near a listed sentence, but not one.
    perhaps: str = field(default="", compare=False)  # A command that was nearly understood.
    pointing: bool = field(default=False, compare=False)  # A yes that means "play that one".
    # For the dialogue, which knows what is held and where the player is, to choose from.
    named: tuple[Rank, ...] = field(default=(), compare=False)  # The cards of a loose sentence.
    otherwise: "Command | None" = field(default=None, compare=False)  # If this one has no place.
    then: "Command | None" = field(default=None, compare=False)  # A second request in the line.

    def __post_init__(self) -> None:
        if self.details is not None and type(self.details) is not self.intent.takes:
            raise TypeError(f"{self.intent} does not take {self.details}")
        if self.details is not None and self.details == type(self.details)():
            object.__setattr__(self, "details", None)  # So that equal meanings are equal.

    def of(self, kind: type[_Kind]) -> _Kind:
        """Its details. If it has none of this kind, every field has its default."""
        return self.details if isinstance(self.details, kind) else kind()

    def filled(self, slot: str, value: Any) -> "Command":
        """With what stood in a template's slot, if the intent has a use for it."""
        takes = self.intent.takes
        return replace(self, details=self.of(takes).filled(slot, value)) if takes else self

    @property
    def move(self) -> MoveRequest | None:
        return self.details if isinstance(self.details, MoveRequest) else None

    @property
    def needs(self) -> Capability:
        wanted = self.of(Setting)
        declared = declarations().get(wanted.setting)
        return self.intent.needs | (declared.needs(wanted.value) if declared else Capability.NONE)

    @property
    def place_in_a_list(self) -> int | None:
        """From 1, by a number or by a word such as "second". -1 is the last."""
        move = self.move if self.intent in (Intent.MOVE, Intent.CORRECT) else None
        if move and move.ordinal and move.position is not None and move.position >= LAST:
            return LAST if move.position == LAST else move.position + 1
        return self.bare_number

    @property
    def bare_number(self) -> int | None:
        """A number with nothing around it: a rank, a total or an answer, by where it is said."""
        move = self.move if self.intent in (Intent.MOVE, Intent.CORRECT) else None
        if move and move.rank and move.rank.isdecimal() and move == MoveRequest(move.rank):
            return int(move.rank)
        return move.number if move and move == MoveRequest(number=move.number) else None
