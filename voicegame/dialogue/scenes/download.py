"""Offering the speech models and the natural voice, and reporting on their download."""

from functools import partial

from voicegame.dialogue.effects import Show
from voicegame.dialogue.inputs import DownloadEnded, DownloadProgressed
from voicegame.dialogue.question import CONFIRM_SECONDS, Question, yes_or_no
from voicegame.dialogue.registry import handles
from voicegame.dialogue.session import Session
from voicegame.dialogue.timers import Action
from voicegame.language.command import Command
from voicegame.language.details import Switch
from voicegame.language.intents import Intent
from voicegame_models.phrase import Phrase
from voicegame_models.sound import NATURAL_VOICE_LANGUAGES, MissingModel, SoundStatus

_SHOWN_EVERY = 10  # Percent.
_SPOKEN_EVERY, _SPOKEN_EVERY_WHEN_LARGE = 50, 20
_LARGE_MEGABYTES = 500


def worth_offering(session: Session) -> bool:
    wanted = session.downloads.to_fetch("listening", session.language.code)
    return session.can(Command(Intent.IMPROVE)) and bool(wanted)


def offer(session: Session, afterwards: Action) -> Question:
    models = session.downloads.to_fetch("listening", session.language.code)
    deaf = session.status is not None and not session.status.recognizer
    text = Phrase("download-offer", deaf=deaf, count=len(models), megabytes=_megabytes(models))
    return _consent(session, text, models, afterwards)


def offer_if_deafened(session: Session, before: SoundStatus | None) -> None:
    """For a change to a language that none of the installed models can hear."""
    session.downloads.note_damaged(session.status.damaged if session.status else ())
    deafened = before and before.listening and session.status and not session.status.recognizer
    if deafened and worth_offering(session) and not session.question:
        session.ask(offer(session, partial(_say_where, session)))


def offer_for_misses(session: Session) -> bool:
    """For when hearing goes badly. Returns whether it asked."""
    if session.downloads.offered_for_misses or session.question or not worth_offering(session):
        return False
    session.downloads.offered_for_misses = True
    question = offer(session, partial(_say_where, session))
    question.lapse_seconds = CONFIRM_SECONDS  # The misses may have been a television's.
    question.on_lapse = question.on_cancel
    session.ask(question)
    return True


def report(session: Session, news: DownloadProgressed | DownloadEnded) -> None:
    downloads = session.downloads
    if isinstance(news, DownloadProgressed):
        before = downloads.percent
        downloads.progressed(news.percent)
        _report_progress(session, before)
    elif downloads.under_way:
        purpose = downloads.under_way[0].purpose
        downloads.ended(installed=not news.failure)
        if news.failure:
            more = downloads.coming(purpose)
            session.remark(Phrase("download-failed", cause=news.failure, more=more))
        elif purpose == "speaking":
            _use_natural_voice(session)
        elif not downloads.coming(purpose):
            whole = not downloads.to_fetch(purpose, session.language.code)
            session.remark(Phrase("download-done", whole=whole))


@handles(Intent.IMPROVE)
def _improve(session: Session, _: Command) -> None:
    if worth_offering(session):
        session.ask(offer(session, partial(_say_where, session)))
    elif session.downloads.coming("listening"):
        session.remark(Phrase("download-under-way", percent=session.downloads.percent))
    elif session.downloads.missing("listening", session.language.code):
        session.remark(Phrase("download-unusable"))
    else:
        session.remark(Phrase("download-not-needed"))


@handles(Intent.NATURAL_VOICE)
def _natural_voice(session: Session, command: Command) -> None:
    downloads, language = session.downloads, session.language.code
    if not command.of(Switch).on:
        session.memory.change_settings(natural_voice=False)
        session.remark(Phrase("download-system-voice"))
    elif language not in NATURAL_VOICE_LANGUAGES:
        session.remark(Phrase("download-natural-not-in-language"))
    elif not downloads.missing("speaking", language):
        _use_natural_voice(session)
    elif not session.can(Command(Intent.IMPROVE)):
        session.remark(Phrase("download-natural-not-on-server"))
    elif downloads.coming("speaking"):
        session.remark(Phrase("download-under-way", percent=downloads.percent))
    elif models := downloads.to_fetch("speaking", language):
        text = Phrase("download-natural-offer", megabytes=_megabytes(models))
        session.ask(_consent(session, text, models, partial(_say_where, session)))
    else:
        session.remark(Phrase("download-natural-not-in-this-copy"))


def _use_natural_voice(session: Session) -> None:
    session.memory.change_settings(natural_voice=True)
    session.remark(Phrase("download-natural-voice", speaking=session.settings.output == "speech"))


def _consent(
    session: Session, text: Phrase, models: tuple[MissingModel, ...], afterwards: Action
) -> Question:
    def accept() -> None:
        session.downloads.start(models)
        session.remark(Phrase("download-started"))
        afterwards()

    return yes_or_no(text, accept, afterwards)


def _say_where(session: Session) -> None:
    session.say(session.scene.position())


def _report_progress(session: Session, before: int) -> None:
    """Every step is shown, and few are spoken, since the player may be in a game."""
    now, large = session.downloads.percent, session.downloads.megabytes > _LARGE_MEGABYTES
    spoken_every = _SPOKEN_EVERY_WHEN_LARGE if large else _SPOKEN_EVERY
    progress = Phrase("download-progress", percent=now - now % _SHOWN_EVERY)
    if now // spoken_every > before // spoken_every:
        session.remark(progress)
    elif now // _SHOWN_EVERY > before // _SHOWN_EVERY:
        session.emit(Show(session.render(progress)))


def _megabytes(models: tuple[MissingModel, ...]) -> int:
    return sum(model.megabytes for model in models)
