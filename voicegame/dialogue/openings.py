"""Where a host can ask a dialogue to begin. This loads quickly, before the voice is started."""

from dataclasses import dataclass
from datetime import date

from voicegame_models.cards import Card
from voicegame_models.game import Level, Rules


class Opening:
    pass


@dataclass(frozen=True)
class Menu(Opening):
    """For a newcomer, the first run comes before it."""


@dataclass(frozen=True)
class Play(Opening):
    """A game against bots. Whatever is not given is as the player usually has it."""

    levels: tuple[Level, ...] = ()
    tokens: int | None = None
    rising_only: bool = False
    seed: int | None = None
    total: int = 0
    hand: tuple[Card, ...] = ()
    rules: str = ""


@dataclass(frozen=True)
class Position(Opening):
    """The player's turn, the same each time, for trying the ears."""

    total: int
    hand: tuple[Card, ...]
    rules: Rules


@dataclass(frozen=True)
class Resume(Opening):
    pass


@dataclass(frozen=True)
class Daily(Opening):
    day: date | None = None  # Today's, if none is given.


@dataclass(frozen=True)
class Puzzle(Opening):
    seed: int | None = None


@dataclass(frozen=True)
class Tutorial(Opening):
    lesson: str = ""


@dataclass(frozen=True)
class Host(Opening):
    server: str | None = None
    name: str | None = None
    tokens: int | None = None
    rules: str = ""


@dataclass(frozen=True)
class Join(Opening):
    code: str
    server: str | None = None
    name: str | None = None


@dataclass(frozen=True)
class Invited(Opening):
    """By a link, which may be the first that the player has heard of the game."""

    code: str
