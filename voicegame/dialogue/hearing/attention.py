"""When speech counts as meant for the game: the wake word, the talk key and sleep."""

import re

from voicegame.dialogue.command import Command, Intent
from voicegame.dialogue.question import Question
from voicegame.dialogue.session import Session, Timer
from voicegame_models.sound import Earcon

AWAKE_SECONDS = 8.0


class Attention:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._awaited: tuple[Question | None, bool] = (None, False)
        self._wake_word_explained = False

    @property
    def uses_wake_word(self) -> bool:
        settings = self._session.settings
        if settings.listening == "auto":
            # A screen reader's speech does not pass through the mixer, so it cannot be cancelled.
            return settings.output != "speech" and not settings.headphones
        return settings.listening == "wake-word"

    @property
    def attentive(self) -> bool:
        """Whether speech counts without the wake word."""
        session = self._session
        return session.running(Timer.AWAKE) or not (session.asleep or self.uses_wake_word)

    def wake(self) -> None:
        """For the talk key and the wake word: the next command needs neither."""
        self._session.speech.hush()
        self._session.after(Timer.AWAKE, AWAKE_SECONDS)
        self._session.cancel(Timer.READER_BUSY)
        self._session.cue(Earcon.HEARD)

    def explain_wake_word(self) -> None:
        """Last in its batch, so that a screen reader cannot follow the wake word with a card."""
        session = self._session
        due = session.listening and self.uses_wake_word and not session.closing
        if due and not self._wake_word_explained and session.settings.listening == "auto":
            self._wake_word_explained = True
            session.remark(
                "Before a spoken command, press the talk key, or say"
                f' "{session.settings.wake_word}".'
            )

    def await_answer(self) -> None:
        """An answer needs no wake word, from when the question starts until a while after it."""
        session, question = self._session, self._session.question
        stage = (question, session.speech.backlog > 0)
        answerable = question and not question.needs_wake_word and session.speech.paced
        if answerable and self.uses_wake_word and not session.asleep and stage != self._awaited:
            self._awaited = stage
            session.after(Timer.AWAKE, AWAKE_SECONDS)

    def without_wake_word(self, text: str) -> str:
        wake_word = r"\W+".join(map(re.escape, self._session.settings.wake_word.split()))
        return re.sub(rf"^\W*{wake_word}\b\W*", "", text, flags=re.IGNORECASE)

    def needs_no_wake_word(self, command: Command) -> bool:
        waking = command.intent is Intent.WAKE and self._session.asleep
        quoted = self._session.running(Timer.RESET_QUOTED)
        return waking or (command.intent is Intent.RESET_SPEECH and not quoted)
