"""The page's mode of gestures, by command. The page says what it has done."""

from voicegame.dialogue.effects import OnPage
from voicegame.dialogue.registry import handles
from voicegame.dialogue.session import Session
from voicegame.language.command import Command
from voicegame.language.intents import Intent
from voicegame_models.phrase import Phrase


@handles(Intent.EYES_FREE, Intent.LEAVE_EYES_FREE)
def _switch(session: Session, command: Command) -> None:
    if session.settings.output != "speech":
        session.remark(Phrase("web-eyes-free-needs-voice"))
    elif command.intent is Intent.EYES_FREE:
        session.emit(OnPage.EYES_FREE_ON)
    else:
        session.emit(OnPage.EYES_FREE_OFF)
