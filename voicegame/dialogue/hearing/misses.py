"""What follows when the player is not understood, so that it never becomes a dead end."""

from functools import partial

from voicegame.dialogue.command import Command, Intent
from voicegame.dialogue.play.seat import Seat
from voicegame.dialogue.question import confirmation
from voicegame.dialogue.session import Session, Timer
from voicegame_models.hearing import Hearing
from voicegame_models.sound import Earcon

_MISS_MEMORY_SECONDS = 15.0
_SHORT_PHRASE_SECONDS = 2.0
_IGNORED_BEFORE_HELP = 3


class Misses:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._misses = self._ignored = 0
        self.doubted: Command | None = None  # Heard last, but not well enough to act on.

    def near_miss(self, doubted: Command | None = None) -> None:
        session = self._session
        session.cue(Earcon.MISSED)
        self.doubted = doubted
        session.after(Timer.MISSES, _MISS_MEMORY_SECONDS, self.forget)
        session.scene.hesitated()
        if session.speech.backlog:
            return  # Over the narrator it may well be a television, so the cue is enough.
        self._misses += 1
        scene = session.scene
        if self._misses == 2 and isinstance(scene, Seat) and scene.turn and not session.question:
            session.remark("One card at a time. Say yes or no.")
            scene.offer_each_card(self._offer_check)
        elif self._misses > 3 and not session.question:
            self._offer_check()
        else:
            session.remark("Pardon?")

    def ignored(self, hearing: Hearing, attentive: bool) -> None:
        """Short phrases into a silence may be a lost player, so the one reminder comes early."""
        session = self._session
        waiting = attentive and not session.speech.backlog and not session.reminded
        short = hearing.end - hearing.start < _SHORT_PHRASE_SECONDS
        self._ignored = self._ignored + 1 if waiting and short else 0
        if self._ignored == _IGNORED_BEFORE_HELP:
            session.reminded = True
            session.cancel(Timer.REMINDER)
            session.remark('If that was for me, say "help".')

    def forget(self) -> None:
        self._misses, self._ignored, self.doubted = 0, 0, None

    def _offer_check(self) -> None:
        session, self._misses = self._session, 0
        check = partial(session.run, Command(Intent.DOCTOR))
        decline = partial(session.remark, "You can also type.")
        session.ask(confirmation("Shall I check the microphone?", check, decline))
