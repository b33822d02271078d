"""The folder of a page's player, who comes back to where they were without asking."""

from contextlib import suppress
from pathlib import Path

from voicegame.dialogue.effects import StoreSave, Storing
from voicegame.dialogue.scene import Place
from voicegame.storage.files import write_atomically
from voicegame.storage.store import Store
from voicegame_models.base import Frozen

BOOKMARK = "place.json"


class _Bookmark(Frozen):
    version: int = 2
    place: Place
    game: str | None = None  # The id of the save that was in use. Version 1 has none.


class PageStore(Store):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder, shared=False)  # A second tab takes over from the first.
        self._marked: _Bookmark | None = None
        self._game = ""

    def apply(self, effect: Storing) -> bool:
        if isinstance(effect, StoreSave):
            self._game = effect.save.id
        return super().apply(effect)

    def last_place(self) -> Place:
        """If the game that they were in has ended, resuming would open some older one."""
        try:
            mark = _Bookmark.model_validate_json((self.home / BOOKMARK).read_bytes())
        except (OSError, ValueError):
            return Place.NOWHERE
        in_game = mark.place in (Place.GAME, Place.ONLINE) and mark.game is not None
        if in_game and [mark.game] != [save.id for save in self.saves()[:1]]:
            return Place.MENU
        self._game = mark.game or ""
        return mark.place

    def mark_place(self, place: Place) -> None:
        if (mark := _Bookmark(place=place, game=self._game)) != self._marked:
            self._marked = mark
            with suppress(OSError):  # The game's own writes will report it.
                write_atomically(self.home / BOOKMARK, mark.model_dump_json().encode())
