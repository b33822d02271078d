"""What has been said, what is still being said, and what went unheard."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from voicegame.dialogue.effects import Effect, Hush, Say
from voicegame_models.phrase import Argument, Phrase
from voicegame_models.sound import Sound

HISTORY_LINES = 200
# The token counts sum up any older news, so only the latest causes are said again.
_NEWS_KEPT = 3


@dataclass(frozen=True)
class Line:
    text: Argument
    sounds: tuple[Sound, ...] = ()
    news: tuple[Argument, ...] = ()  # Token changes and results, to say again if they are cut off.
    standing: Argument = ""  # The token counts after that news.
    sound_first: bool = False  # The words wait for the sound, which they would otherwise overlap.


class Speech:
    def __init__(self, emit: Callable[[Effect], None], render: Callable[[Argument], str]) -> None:
        self._emit = emit
        self._render = render
        self.paced = True  # False when the end of speech cannot be known, as with a screen reader.
        self._count = 0
        self._speaking: dict[int, Line] = {}
        self._unheard: list[Line] = []
        self._announcement: list[Line] = []
        self._same_breath = False
        self._history: deque[Argument] = deque(maxlen=HISTORY_LINES)
        self._reviewing = 0  # Lines back from the end of the history.

    @property
    def backlog(self) -> int:
        return len(self._speaking)

    def announce(self, line: Line) -> None:
        if not self._same_breath:
            self._announcement = []
        self._same_breath = True
        self._announcement.append(line)
        self.remark(line)

    def remark(self, line: Line) -> None:
        """Said and kept in the history, but passed over by "repeat"."""
        self._catch_up(line)
        self._history.append(line.text)
        self._reviewing = 0
        self._utter(line)

    def aside(self, text: Argument, printed: bool = True) -> None:
        """Feedback on a key, which must not wait behind old news."""
        self._utter(Line(text), printed)

    def set_paced(self, paced: bool) -> None:
        self.paced = paced
        if not paced:
            self._speaking.clear()

    def end_announcement(self) -> None:
        self._same_breath = False

    def repeat(self) -> None:
        self._unheard = [line for line in self._unheard if line not in self._announcement]
        self._catch_up(Line(""))
        for line in self._announcement:
            self._utter(line)

    def review(self, step: int) -> None:
        """A step of 1 goes further back; the first one gives the latest line."""
        place = self._reviewing + step
        if place > len(self._history):
            self.aside(Phrase("common-nothing-earlier"))
        elif place < 1:
            self.aside(Phrase("common-nothing-later"))
        else:
            self._reviewing = place
            self.aside(self._history[-place])

    def hush(self) -> None:
        self._unheard += [line for line in self._speaking.values() if line.news]
        self._speaking.clear()
        self._emit(Hush())

    def forget_unheard(self) -> None:
        self._unheard.clear()

    def finished(self, number: int) -> None:
        self._speaking.pop(number, None)

    def _catch_up(self, following: Line) -> None:
        if not self._unheard:
            return
        news = tuple(item for line in self._unheard for item in line.news)[-_NEWS_KEPT:]
        standings = [line.standing for line in self._unheard if line.standing]
        standing = standings[-1] if standings and not following.standing else ""
        self._unheard.clear()
        self._utter(Line((*news, standing), (), news, standing))

    def _utter(self, line: Line, printed: bool = True) -> None:
        self._count += 1
        if self.paced:
            self._speaking[self._count] = line
        self._emit(
            Say(self._count, self._render(line.text), line.sounds, printed, line.sound_first)
        )
