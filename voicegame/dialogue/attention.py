"""When speech counts as meant for the game: the wake word, the talk key and sleep."""

from collections.abc import Callable

from voicegame.dialogue.memory import Memory
from voicegame.dialogue.timers import Interval, Timers
from voicegame.language.language import Language
from voicegame.language.normalizer import fold
from voicegame_models.settings import Settings

AWAKE_SECONDS = 8.0
_READER_SECONDS_A_WORD = 0.6
_USUAL_WAKE_WORD = Settings.model_fields["wake_word"].default


class Attention:
    def __init__(self, memory: Memory, timers: Timers, language: Callable[[], Language]) -> None:
        self._memory = memory
        self._language = language
        self.asleep = False
        self.awake = Interval(timers, "awake", patient=True)  # No wake word is needed.
        # A screen reader is saying words that could be obeyed, or those that reset the speech.
        self.reader_busy = Interval(timers, "reader_busy")
        self.reset_quoted = Interval(timers, "reset_quoted")

    @property
    def wake_word(self) -> str:
        chosen = self._memory.settings.wake_word
        return self._language().words.wake_words[0] if chosen == _USUAL_WAKE_WORD else chosen

    @property
    def uses_wake_word(self) -> bool:
        listening = self._memory.settings.listening
        return self._hears_reader if listening == "auto" else listening == "wake-word"

    @property
    def attentive(self) -> bool:
        """Whether speech counts without the wake word."""
        return self.awake.holds or not (self.asleep or self.uses_wake_word)

    def set_asleep(self, asleep: bool) -> None:
        self.asleep = asleep

    def wake(self) -> None:
        """For the talk key and the wake word: the next command needs neither."""
        self.awake.begin(AWAKE_SECONDS)
        self.reader_busy.end()

    def ignore_echo_of(self, text: str, interval: Interval | None = None) -> None:
        if self._hears_reader:
            (interval or self.reader_busy).begin(_READER_SECONDS_A_WORD * len(text.split()))

    def without_wake_word(self, text: str) -> str:
        return without_opening(text, self.wake_word)

    @property
    def _hears_reader(self) -> bool:
        """A screen reader's speech does not pass through the mixer, so it cannot be cancelled."""
        settings = self._memory.settings
        return settings.output != "speech" and not settings.headphones


def without_opening(text: str, opening: str) -> str:
    expected, words = fold(opening).replace(",", " ").split(), text.split()
    found = [fold(word).strip(",.!?¡¿:;।") for word in words[: len(expected)]]
    return " ".join(words[len(expected) :]) if expected and found == expected else text
