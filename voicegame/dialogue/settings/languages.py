"""Choosing the language, and keeping to one that this computer can speak."""

from voicegame.dialogue.question import Question
from voicegame.dialogue.registry import handles
from voicegame.dialogue.scene import Place
from voicegame.dialogue.session import Session
from voicegame.language.command import Command
from voicegame.language.details import LanguageCode
from voicegame.language.intents import Intent
from voicegame.language.language import ENGLISH
from voicegame_models.phrase import Phrase


@handles(Intent.LANGUAGE)
def _language(session: Session, command: Command) -> None:
    languages, code = session.surroundings.languages, command.of(LanguageCode).code
    if code not in languages:
        names = {code: language.words.name for code, language in languages.items()}
        options = tuple(
            session.offer(
                Phrase("common-label", words=name), Command(Intent.LANGUAGE, LanguageCode(code))
            )
            for code, name in names.items()
        )
        text = Phrase("settings-which-language", names=(*names.values(),))
        session.ask(Question(text, options, title=Phrase("settings-which-language.title")))
    elif not _can_be_spoken(session, code):
        _explain_missing_voice(session, code)
    else:
        if code != session.language.code:
            # A voice and a wake word belong to the language that they were chosen in.
            usual = type(session.settings).model_fields["wake_word"].default
            session.memory.change_settings(voice="", wake_word=usual)
        session.memory.change_settings(language=code)
        session.say(Phrase("settings-language"))
        if session.question:
            session.say(session.question.text)
        elif session.scene.place is not Place.FIRST_RUN:
            session.say(session.scene.position())


def keep_speakable(session: Session) -> None:
    """Falls back, for this run, where the chosen language has no voice."""
    wanted = session.language.code
    others = [code for code in session.surroundings.languages if _can_be_spoken(session, code)]
    if others and wanted not in others:
        session.memory.try_settings(language=ENGLISH if ENGLISH in others else others[0])
        session.speech.hush()
        _explain_missing_voice(session, wanted)
        session.say(session.question.text if session.question else session.scene.position())


def _can_be_spoken(session: Session, code: str) -> bool:
    speakable = session.status.voice_languages if session.status else ()
    return session.settings.output != "speech" or not speakable or code in speakable


def _explain_missing_voice(session: Session, code: str) -> None:
    remedy = (session.status and session.status.add_voice) or ""
    session.remark(Phrase("sound-no-voice-for-language", language=code, remedy=remedy))
