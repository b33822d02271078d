"""The saved way back to a seat, and how much of its game has been heard."""

from voicegame.dialogue.effects import Connect
from voicegame.dialogue.session import Session
from voicegame_models.events import Played
from voicegame_models.messages import FindGame, Host, Join, Update, Welcome
from voicegame_models.stored import SavedSeat


class KeptSeat:
    def __init__(self, session: Session, saved: SavedSeat | None) -> None:
        self._session = session
        self._saved = saved

    def begin(self, connect: Connect, welcome: Welcome) -> None:
        if self._saved is None and isinstance(connect.opening, Host | Join | FindGame):
            self._store(
                SavedSeat(
                    id=self._session.new_id(),
                    server=connect.server,
                    hosting=connect.hosting,
                    code=welcome.code,
                    secret=welcome.secret,
                    asked_name=connect.opening.name,
                )
            )

    def note(self, update: Update) -> None:
        if self._saved:
            heard = {"game": update.game, "revision": update.view.revision}
            self._store(self._saved.model_copy(update=heard))

    def unheard(self, update: Update) -> list[Played]:
        plays = [event for event in update.events if isinstance(event, Played)]
        if self._saved and self._saved.game == update.game:
            return plays[max(0, len(plays) - (update.view.revision - self._saved.revision)) :]
        return plays

    def game_id(self, update: Update) -> str:
        """The same on every return, so that a game is counted once."""
        return f"{int(self._saved.id if self._saved else '0', 16) ^ update.game:016x}"

    def forget(self) -> None:
        if self._saved:
            self._session.memory.drop_save(self._saved.id)

    def _store(self, saved: SavedSeat) -> None:
        self._saved = saved
        self._session.memory.store(saved)
