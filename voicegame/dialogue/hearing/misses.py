"""What follows when the player is not understood, so that it never becomes a dead end."""

from functools import partial

from voicegame.dialogue.question import confirmation
from voicegame.dialogue.scenes.download import offer_for_misses
from voicegame.dialogue.session import Session
from voicegame.dialogue.timers import Alarm
from voicegame.language.command import Command
from voicegame.language.intents import Intent
from voicegame_models.hearing import Hearing
from voicegame_models.phrase import Phrase
from voicegame_models.sound import Earcon

_MISS_MEMORY_SECONDS = 15.0
_LONGEST_COMMAND_SECONDS = 3.0
_FARTHER_OFF_DECIBELS = 12.0
_MOST_IN_WORDS = 3  # After that it is probably not the player, and the cue will do.


class Misses:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._misses = self._near = 0
        self._memory = Alarm(session.timers, "misses")
        self._decibels: float | None = None  # Of the player's last clear command.
        self.doubted: Command | None = None  # Heard last, but not well enough to act on.
        self.guessed: Command | None = None  # Heard last, and worse than that.

    def know_voice(self, hearing: Hearing) -> None:
        self._decibels = hearing.decibels

    def not_understood(self, hearing: Hearing, attentive: bool) -> None:
        """It fitted no command. If it was probably the player, it must not meet silence."""
        session = self._session
        if self._is_farther_off(hearing):
            return
        short = hearing.end - hearing.start < _LONGEST_COMMAND_SECONDS
        if attentive and short and hearing.since_talk is None and not session.speech.backlog:
            self._miss()
            if 1 < self._misses <= _MOST_IN_WORDS:
                words = hearing.transcript.strip(" .?!¿¡।")
                heard = Phrase("hearing-heard", words=words) if words else ""
                session.remark((heard, Phrase("hearing-not-understood")))
            if self._misses == _MOST_IN_WORDS:
                offer_for_misses(session)
        session.scene.hesitated()

    def near_miss(self, doubted: Command | None = None) -> None:
        """It came close to a command."""
        session, scene = self._session, self._session.scene
        self._miss()
        self.doubted = doubted
        scene.hesitated()
        if session.speech.backlog:
            return  # Over the narrator it may well be a television, so the cue is enough.
        self._near += 1
        if self._near == 2 and scene.awaits_move and not session.question:
            session.remark(Phrase("hearing-one-at-a-time"))
            scene.offer_each_card(self._offer_check)
        elif self._near > 3 and not session.question:
            self._offer_check()
        elif self._misses > 1:
            session.remark(Phrase("hearing-pardon"))

    def forget(self) -> None:
        self._misses = self._near = 0
        self.doubted = self.guessed = None

    def _miss(self) -> None:
        self._misses += 1
        self.doubted = self.guessed = None
        self._session.cue(Earcon.MISSED)
        self._memory.set(_MISS_MEMORY_SECONDS, self.forget)

    def _is_farther_off(self, hearing: Hearing) -> bool:
        if self._decibels is None or hearing.decibels is None:
            return False
        return hearing.decibels < self._decibels - _FARTHER_OFF_DECIBELS

    def _offer_check(self) -> None:
        session, self._near = self._session, 0
        if offer_for_misses(session):
            return
        check = partial(session.run, Command(Intent.DOCTOR))
        decline = partial(session.remark, Phrase("hearing-can-type"))
        if session.can(Command(Intent.DOCTOR)):
            session.ask(confirmation(Phrase("hearing-offer-check"), check, decline))
        else:
            decline()
