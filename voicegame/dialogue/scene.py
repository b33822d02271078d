"""A place where the player can be: the menu, a game, a lesson or an online table."""

from dataclasses import dataclass
from enum import StrEnum, auto

from voicegame.dialogue.inputs import TableNews
from voicegame.dialogue.menus import Menu, Offer
from voicegame.dialogue.timers import Action
from voicegame.language.command import Command
from voicegame.language.intents import Topic
from voicegame_models.cards import Card
from voicegame_models.events import Played
from voicegame_models.game import View
from voicegame_models.messages import Lobby
from voicegame_models.phrase import Argument, Phrase


class Place(StrEnum):
    NOWHERE = auto()
    FIRST_RUN = auto()
    MENU = auto()
    GAME = auto()
    LESSON = auto()
    PUZZLE = auto()
    ONLINE = auto()


@dataclass(frozen=True)
class Board:
    """What a screen draws of a game."""

    view: View
    names: tuple[str, ...]
    last_play: Played | None
    paused: bool


@dataclass(frozen=True)
class TableSide:
    """What a screen draws of an online table."""

    code: str
    name: str
    lobby: Lobby
    server: str = ""  # Empty for a page's own, or one on the local network.


class Scene:
    """On its own, this is the moment before the first scene opens, or after the last."""

    place = Place.NOWHERE
    topics: frozenset[Topic] = frozenset()
    paused = False

    @property
    def menu(self) -> Menu | None:
        """Stands ready whenever no question or other menu is open."""
        return None

    @property
    def has_options(self) -> bool:
        return self.board is not None or self.company is not None

    def options(self) -> tuple[Offer, ...]:
        """Its own part of "Table options"."""
        return ()

    @property
    def view(self) -> View | None:
        return None

    @property
    def board(self) -> Board | None:
        return None

    @property
    def company(self) -> TableSide | None:
        return None

    @property
    def busy(self) -> bool:
        """Whether something will happen without the player, so that piped input should wait."""
        return False

    @property
    def under_way(self) -> bool:
        """Whether a mere guess at what the player wants must not end it."""
        return self.unfinished or self.place in (Place.LESSON, Place.PUZZLE)

    @property
    def unfinished(self) -> bool:
        """Whether leaving would break off a game."""
        return False

    @property
    def shared(self) -> bool:
        """Whether other people are here, so that leaving is always asked about."""
        return False

    @property
    def awaits_move(self) -> bool:
        return False

    @property
    def asking_about(self) -> Card | None:
        """The card, while the open question is about playing it."""
        return None

    @property
    def just_took_spoken_move(self) -> bool:
        """Whether more words may be only the late end of that move."""
        return False

    def understands(self, text: str) -> bool:
        """Whether words that are no command mean something here."""
        return False

    def offer_each_card(self, afterwards: Action) -> None:
        afterwards()

    def receive(self, news: TableNews) -> None:
        """From an online table."""

    def launcher_tried(self) -> None:
        """The host has finished some work on this computer, and the player has been told."""

    def obeyed(self, command: Command) -> None:
        """Called after each command that left the player here."""

    def hesitated(self) -> None:
        """The player has begun to type, or said something that is not yet a command."""

    def advance(self) -> bool:
        """Called whenever nothing is being said. Returns whether anything happened."""
        return False

    def position(self) -> Argument:
        return Phrase("common-starting")

    def help(self) -> Argument:
        return Phrase("common-say-menu")

    def key_advice(self) -> Argument:
        """For Enter pressed with nothing chosen."""
        return self.position()

    def reminder(self) -> Argument:
        return ""

    def way_back(self, saved: bool) -> Phrase:
        """The goodbye."""
        return Phrase("menu-goodbye", saved=saved)

    def leave(self) -> None:
        pass
