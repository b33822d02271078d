"""The saved way back to a seat, and how much of its table has been heard."""

from typing import Any

from voicegame.dialogue.effects import Connect
from voicegame.dialogue.session import Session
from voicegame_models.events import Played
from voicegame_models.messages import FindGame, Host, Join, Update, Welcome
from voicegame_models.stored import SavedSeat


class KeptSeat:
    def __init__(self, session: Session, saved: SavedSeat | None) -> None:
        self._session = session
        self.saved = saved

    def begin(self, connect: Connect, welcome: Welcome) -> None:
        if self.saved is None and isinstance(connect.opening, Host | Join | FindGame):
            self.saved = SavedSeat(
                id=self._session.new_id(),
                server=connect.server,
                hosting=connect.hosting,
                code=welcome.code,
                secret=welcome.secret,
                asked_name=connect.opening.name,
            )
            self._session.memory.store(self.saved)

    def change(self, **changes: Any) -> None:
        if self.saved and self.saved != (changed := self.saved.model_copy(update=changes)):
            self.saved = changed
            self._session.memory.store(changed)

    def note(self, update: Update) -> None:
        self.change(game=update.game, revision=update.view.revision, move_sent=False)

    def unheard(self, update: Update) -> list[Played]:
        plays = [event for event in update.events if isinstance(event, Played)]
        if self.saved and self.saved.game == update.game:
            return plays[max(0, len(plays) - (update.view.revision - self.saved.revision)) :]
        return plays

    def stand_in_played(self, update: Update) -> bool:
        """Whether any unheard play from this seat was not the player's own last move."""
        sent = bool(self.saved and self.saved.move_sent and self.saved.game == update.game)
        return any(play.seat == update.view.seat for play in self.unheard(update)[sent:])

    def game_id(self, update: Update) -> str:
        """The same on every return, so that a game is counted once."""
        return f"{int(self.saved.id if self.saved else '0', 16) ^ update.game:016x}"

    def forget(self) -> None:
        if self.saved:
            self._session.memory.drop_save(self.saved.id)
        self.saved = None
