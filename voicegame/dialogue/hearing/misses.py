"""What follows when the player is not understood, so that it never becomes a dead end."""

from functools import partial

from voicegame.dialogue.question import confirmation
from voicegame.dialogue.session import Session
from voicegame.dialogue.timers import Alarm
from voicegame.language.command import Command
from voicegame.language.intents import Intent
from voicegame_models.hearing import Hearing
from voicegame_models.phrase import Phrase
from voicegame_models.sound import Earcon

_MISS_MEMORY_SECONDS = 15.0
_SHORT_PHRASE_SECONDS = 2.0
_IGNORED_BEFORE_HELP = 3


class Misses:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._misses = self._ignored = 0
        self._memory = Alarm(session.timers, "misses")
        self.doubted: Command | None = None  # Heard last, but not well enough to act on.

    def near_miss(self, doubted: Command | None = None) -> None:
        session = self._session
        session.cue(Earcon.MISSED)
        self.doubted = doubted
        self._memory.set(_MISS_MEMORY_SECONDS, self.forget)
        session.scene.hesitated()
        if session.speech.backlog:
            return  # Over the narrator it may well be a television, so the cue is enough.
        self._misses += 1
        scene = session.scene
        if self._misses == 2 and scene.awaits_move and not session.question:
            session.remark(Phrase("hearing-one-at-a-time"))
            scene.offer_each_card(self._offer_check)
        elif self._misses > 3 and not session.question:
            self._offer_check()
        else:
            session.remark(Phrase("hearing-pardon"))

    def ignored(self, hearing: Hearing, attentive: bool) -> None:
        """Short phrases into a silence may be a lost player, so the one reminder comes early."""
        session = self._session
        waiting = attentive and not session.speech.backlog and not session.reminded
        short = hearing.end - hearing.start < _SHORT_PHRASE_SECONDS
        self._ignored = self._ignored + 1 if waiting and short else 0
        if self._ignored == _IGNORED_BEFORE_HELP:
            session.put_off_reminder(for_good=True)
            session.remark(Phrase("hearing-if-for-me"))

    def forget(self) -> None:
        self._misses, self._ignored, self.doubted = 0, 0, None

    def _offer_check(self) -> None:
        session, self._misses = self._session, 0
        check = partial(session.run, Command(Intent.DOCTOR))
        decline = partial(session.remark, Phrase("hearing-can-type"))
        if session.can(Command(Intent.DOCTOR)):
            session.ask(confirmation(Phrase("hearing-offer-check"), check, decline))
        else:
            decline()
