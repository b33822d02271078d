"""A place where the player can be: the menu, a game, a lesson or an online table."""

from voicegame.dialogue.command import Command
from voicegame.dialogue.hearing.context import Topic
from voicegame.dialogue.question import Question
from voicegame_models.game import View


class Scene:
    """On its own, this is the moment before the first scene opens."""

    topics: frozenset[Topic] = frozenset()
    menu: Question | None = None  # Stands ready whenever no other question is open.

    @property
    def view(self) -> View | None:
        return None

    @property
    def busy(self) -> bool:
        """Whether something will happen without the player, so that piped input should wait."""
        return False

    @property
    def unfinished(self) -> bool:
        """Whether leaving would break off a game."""
        return False

    def handle(self, command: Command) -> bool:
        """Returns whether the command belongs here."""
        return False

    def hesitated(self) -> None:
        """The player has begun to type, or said something that is not yet a command."""

    def advance(self) -> bool:
        """Called whenever nothing is being said. Returns whether anything happened."""
        return False

    def position(self) -> str:
        return "Ninety-Nine is starting."

    def help(self) -> str:
        return "Say menu."

    def key_advice(self) -> str:
        """For Enter pressed with nothing chosen."""
        return self.position()

    def reminder(self) -> str:
        return ""

    def leave(self) -> None:
        pass
