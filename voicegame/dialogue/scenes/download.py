"""Offering the Vosk model, and reporting on its download."""

from voicegame.dialogue.effects import Run, Show
from voicegame.dialogue.inputs import DownloadEnded, DownloadProgressed
from voicegame.dialogue.question import Action, Question, yes_or_no
from voicegame.dialogue.session import Session

_SPOKEN_AT = 50


def offer(session: Session, afterwards: Action) -> Question:
    def accept() -> None:
        session.downloading = True
        session.emit(Run.DOWNLOAD)
        session.remark("Downloading in the background.")
        afterwards()

    deaf = session.status is not None and not session.status.recognizer
    purpose = "to understand speech" if deaf else "to understand you better"
    text = f"May I download the Vosk speech model, {purpose}? It is 41 megabytes."
    return yes_or_no(text, accept, afterwards)


def improve(session: Session, afterwards: Action) -> None:
    if session.has_vosk:
        session.remark("The Vosk model is installed already.")
    elif session.downloading:
        session.remark("The download is under way.")
    else:
        session.ask(offer(session, afterwards))


def report(session: Session, news: DownloadProgressed | DownloadEnded) -> None:
    """Progress arrives in steps of ten percent. All are shown, and one is spoken."""
    if isinstance(news, DownloadEnded):
        session.downloading, session.has_vosk = False, not news.failure
        session.remark(news.failure or "The Vosk model is installed.")
    elif news.percent == _SPOKEN_AT:
        session.remark(f"Download {news.percent} percent.")
    else:
        session.emit(Show(f"Download {news.percent} percent."))
