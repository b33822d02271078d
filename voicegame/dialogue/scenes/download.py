"""Offering the speech models, and reporting on their download."""

from functools import partial

from voicegame.dialogue.effects import Show
from voicegame.dialogue.inputs import DownloadEnded, DownloadProgressed
from voicegame.dialogue.question import Question, yes_or_no
from voicegame.dialogue.registry import handles
from voicegame.dialogue.session import Session
from voicegame.dialogue.timers import Action
from voicegame.language.command import Command
from voicegame.language.intents import Intent
from voicegame_models.phrase import Phrase

_SPOKEN_AT = 50


def worth_offering(session: Session) -> bool:
    missing = session.downloads.missing("listening", session.language.code)
    return (
        session.can(Command(Intent.IMPROVE)) and bool(missing) and not session.downloads.under_way
    )


def offer(session: Session, afterwards: Action) -> Question:
    missing = session.downloads.missing("listening", session.language.code)

    def accept() -> None:
        session.downloads.start(missing)
        session.remark(Phrase("download-started"))
        afterwards()

    deaf = session.status is not None and not session.status.recognizer
    size = sum(model.megabytes for model in missing)
    return yes_or_no(Phrase("download-offer", deaf=deaf, megabytes=size), accept, afterwards)


@handles(Intent.IMPROVE)
def _improve(session: Session, _: Command) -> None:
    if worth_offering(session):
        session.ask(offer(session, partial(session.run, Command(Intent.HELLO))))
    elif session.downloads.under_way:
        session.remark(Phrase("download-under-way"))
    else:
        session.remark(Phrase("download-not-needed"))


def report(session: Session, news: DownloadProgressed | DownloadEnded) -> None:
    """Progress arrives in steps of ten percent. All are shown, and one is spoken."""
    if isinstance(news, DownloadEnded):
        session.downloads.ended(installed=not news.failure)
        session.remark(news.failure or Phrase("download-done"))
        return
    progress = Phrase("download-progress", percent=news.percent)
    if news.percent == _SPOKEN_AT:
        session.remark(progress)
    else:
        session.emit(Show(session.render(progress)))
