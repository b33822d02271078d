"""The player's folder in the worker's memory, which folder.js copies to the browser's storage."""

from pathlib import Path

from voicegame.dialogue.effects import Storing
from voicegame.page.store import PageStore


class BrowserStore(PageStore):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.lasting = True  # Whether the latest copy was made.

    def apply(self, effect: Storing) -> bool:
        return super().apply(effect) and self.lasting
