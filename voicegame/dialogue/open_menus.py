"""The menus that the player has opened, one inside another."""

from dataclasses import dataclass

from voicegame.dialogue.menus import MenuMaker, Offer
from voicegame.dialogue.question import Question
from voicegame.dialogue.timers import Action
from voicegame_models.phrase import Phrase


@dataclass
class _Opened:
    make: MenuMaker
    question: Question  # The same one for as long as the menu is open.
    stays_open: bool = False


class OpenMenus:
    def __init__(self, back: Action) -> None:
        self._back = back
        self._opened: list[_Opened] = []

    @property
    def questions(self) -> list[Question]:
        return [each.question for each in self._opened]

    @property
    def innermost(self) -> Question | None:
        return self._opened[-1].question if self._opened else None

    def open(self, make: MenuMaker) -> None:
        self._opened.append(_Opened(make, Question("", on_cancel=self._back)))
        self.refresh()

    def refresh(self) -> None:
        """A menu is made anew after every input, so that its values are the present ones."""
        if self._opened:
            opened = self._opened[-1]
            menu, question = opened.make(), opened.question
            label, also = Phrase("menu-way-out", way="back"), Phrase("menu-way-out.also")
            opened.stays_open, question.title = menu.stays_open, menu.title
            question.text = menu.read_out
            question.offers = (*menu.offers, Offer(label, self._back, also=also))

    def close_innermost(self) -> None:
        del self._opened[-1:]
        self.refresh()

    def close_after_choice(self) -> None:
        while self._opened and not self._opened[-1].stays_open:
            self._opened.pop()

    def close_all(self) -> None:
        self._opened.clear()
