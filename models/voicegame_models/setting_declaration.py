"""What is said of a setting beside its type. Menus, limits, trials and the manual follow it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any, Literal, get_args, get_origin

from pydantic.fields import FieldInfo

from voicegame_models.capability import Capability


class Group(StrEnum):
    """A menu under Settings."""

    SPEECH = auto()
    SOUND = auto()
    LISTENING = auto()
    GAME = auto()
    ONLINE = auto()
    KEYBOARD = auto()


@dataclass(frozen=True)
class Trial:
    """A value that could cut the player off is undone unless it is confirmed in time."""

    when: Callable[[Any], bool] = lambda _: True
    seconds: float = 10.0


@dataclass(frozen=True)
class About:
    meaning: str  # For the manual, and the comment in the settings file.
    group: Group | None = None
    needs: Capability = Capability.NONE
    choice_needs: Mapping[str, Capability] = field(default_factory=dict)
    step: int = 0  # Of "faster", "louder" and the like.
    trial: Trial | None = None
    implies: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Declaration:
    about: About
    is_switch: bool
    choices: tuple[str, ...]
    limits: tuple[int, int] | None

    @classmethod
    def of(cls, info: FieldInfo) -> "Declaration":
        kind, notes = info.annotation, info.metadata
        least = [note.ge for note in notes if hasattr(note, "ge")]
        most = [note.le for note in notes if hasattr(note, "le")]
        return cls(
            next(note for note in notes if isinstance(note, About)),
            kind is bool,
            tuple(map(str, get_args(kind))) if get_origin(kind) is Literal else (),
            (least[0], most[0]) if least and most else None,
        )

    @property
    def listed_values(self) -> tuple[str, ...]:
        """As the settings file spells them."""
        return ("true", "false") if self.is_switch else self.choices

    @property
    def description(self) -> str:
        values = " to ".join(map(str, self.limits or ()))
        if listed := self.listed_values:
            values = f"{', '.join(listed[:-1])} or {listed[-1]}"
        return "; ".join(filter(None, (values, self.about.meaning)))

    def needs(self, value: object = None) -> Capability:
        return self.about.needs | self.about.choice_needs.get(str(value), Capability.NONE)
