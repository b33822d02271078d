"""What has been said, what is still being said, and what went unheard."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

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
    owed: bool = False  # Chat or a notice: said again, whole, until it has been heard.
    pitch: float = 0.0  # Semitones from the narrator's, up to 6 either way, for another speaker.


class Speech:
    def __init__(self, emit: Callable[[Effect], None], render: Callable[[Argument], str]) -> None:
        self._emit = emit
        self._render = render
        self.paced = True  # False when the end of speech cannot be known, as with a screen reader.
        self.words_said = 0
        self._count = 0
        self._speaking: dict[int, Line] = {}
        # Sent to a screen reader, and not yet known to have reached it.
        self._unconfirmed: dict[int, Line] = {}
        self._unheard: list[Line] = []
        self._announcement: list[Line] = []
        self._same_breath = self._question_closed = False
        self._history: deque[Argument] = deque(maxlen=HISTORY_LINES)
        self._reviewing = 0  # Lines back from the end of the history.

    @property
    def backlog(self) -> int:
        return len(self._speaking)

    @property
    def narration_backlog(self) -> int:
        """The part of the backlog that skipping ahead would get rid of."""
        return sum(not line.owed for line in self._speaking.values())

    @property
    def saying_owed(self) -> bool:
        return any(line.owed for line in list(self._speaking.values())[:1])

    def announce(self, line: Line) -> None:
        if not self._same_breath:
            self._announcement = []
        self._same_breath = True
        self._announcement.append(line)
        self.remark(line)

    def remark(self, line: Line) -> None:
        """Said and kept in the history, but passed over by "repeat"."""
        if self._question_closed:  # This is the reply to its answer.
            self._announcement, self._question_closed = self._announcement or [line], False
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

    def bookmark(self) -> Callable[[], None]:
        """Calling the result makes "repeat" give what it would give now."""
        return partial(setattr, self, "_announcement", list(self._announcement))

    def withdraw(self, question: Argument) -> None:
        """A question that is closed is not asked again by "repeat"."""
        self._announcement = [line for line in self._announcement if line.text != question]
        self._question_closed = True

    def repeat(self) -> bool:
        """Returns whether there was anything to repeat."""
        self._unheard = [line for line in self._unheard if line not in self._announcement]
        self._catch_up(Line(""))
        for line in self._announcement:
            self._utter(line)
        return bool(self._announcement)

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
        self._unheard += [line for line in self._speaking.values() if line.news or line.owed]
        self._speaking.clear()
        self._unconfirmed.clear()
        self._emit(Hush())

    def dismiss_present_line(self) -> None:
        """A player who silences a message has heard enough of that one."""
        number = next(iter(self._speaking), 0)
        if number and self._speaking[number].owed:
            del self._speaking[number]

    def doubt_unconfirmed(self) -> None:
        """The player was away, so whatever the host never confirmed went unheard."""
        self._unheard += self._unconfirmed.values()
        self._unconfirmed.clear()

    def forget_unheard(self) -> None:
        """The game's news, which another game makes stale. What is owed stays so."""
        self._unheard = [line for line in self._unheard if line.owed]

    def finished(self, number: int) -> None:
        self._speaking.pop(number, None)
        self._unconfirmed.pop(number, None)

    def _catch_up(self, following: Line) -> None:
        unheard, self._unheard = self._unheard, []
        for line in [line for line in unheard if line.owed][-HISTORY_LINES:]:
            self._utter(line)
        news = tuple(item for line in unheard for item in line.news)[-_NEWS_KEPT:]
        standings = [line.standing for line in unheard if line.standing]
        standing = standings[-1] if standings and not following.standing else ""
        if news:
            self._utter(Line((*news, standing), (), news, standing))

    def _utter(self, line: Line, printed: bool = True) -> None:
        self._count += 1
        if self.paced:
            self._speaking[self._count] = line
        elif line.news or line.owed:
            self._unconfirmed[self._count] = line
        text = self._render(line.text)
        self.words_said += len(text.split())
        self._emit(Say(self._count, text, line.sounds, printed, line.sound_first, line.pitch))
