"""Taking a backup, and restoring one."""

from functools import partial

from voicegame.dialogue import effects
from voicegame.dialogue.inputs import (
    MAX_FILE_BYTES,
    BackupMade,
    BackupsFound,
    FileGiven,
    Restored,
)
from voicegame.dialogue.menus import Menu, numbered
from voicegame.dialogue.question import choice_from, yes_or_no
from voicegame.dialogue.registry import handles, unshared
from voicegame.dialogue.session import Session
from voicegame.dialogue.settings.languages import keep_speakable
from voicegame.language.command import Command
from voicegame.language.intents import Intent
from voicegame_models.capability import Capability
from voicegame_models.phrase import Phrase
from voicegame_models.text import plain


@handles(Intent.BACKUP)
def _back_up(session: Session, _: Command) -> None:
    session.emit(effects.MakeBackup())


@handles(Intent.RESTORE, when=unshared)
def _restore(session: Session, _: Command) -> None:
    if Capability.PAGE in session.surroundings.capabilities:
        session.remark(Phrase("backup-choose"))
        session.emit(effects.AskForFile(effects.FilePurpose.BACKUP))
    else:
        session.emit(effects.FindBackups())


def receive(session: Session, news: BackupMade | BackupsFound | FileGiven | Restored) -> None:
    match news:
        case BackupMade(name, text):
            session.remark(Phrase("backup-handed-over", file=name))
            session.emit(effects.HandOver(name, text))
        case BackupsFound():
            _offer(session, news)
        case FileGiven(name=name, content=None):
            most = MAX_FILE_BYTES // 1_000_000
            session.remark(Phrase("backup-large", file=plain(name)[:80], megabytes=most))
        case FileGiven(name=name, content=content):
            session.emit(effects.RestoreBackup(name, content))
        case Restored(remembered, settings, report):
            session.memory.take_up(remembered)
            session.memory.try_settings(**settings)
            keep_speakable(session)
            session.say(report)


def _offer(session: Session, found: BackupsFound) -> None:
    choices = [
        (plain(path.stem), partial(session.emit, effects.RestoreBackup(str(path))))
        for path in found.paths
    ]
    if len(choices) > 1:
        session.ask(choice_from(Menu(Phrase("backup-which"), numbered(choices))))
    elif choices:
        name, restore = choices[0]
        session.ask(yes_or_no(Phrase("backup-this-one", file=name), restore, session.cancelled))
    else:
        session.remark(Phrase("backup-none"))
