"""Settings as menus: a few groups, and each item with its present value."""

from functools import partial

from voicegame.dialogue.menus import Further, Menu, Offer
from voicegame.dialogue.registry import handles
from voicegame.dialogue.session import Session
from voicegame.dialogue.settings.wording import shown, title
from voicegame.language.command import Command
from voicegame.language.details import Setting, Switch
from voicegame.language.intents import Intent
from voicegame_models.phrase import Phrase
from voicegame_models.setting_declaration import Group
from voicegame_models.settings import declarations
from voicegame_models.sound import NATURAL_VOICE_LANGUAGES

_OWN_COMMANDS = {"language": Intent.LANGUAGE, "rule_set": Intent.RULE_SET, "keys": Intent.BIND}
_CYCLED = ("voice", "speakers", "microphone")
_ALSO_IN = {Group.SPEECH: Intent.RESET_SPEECH, Group.GAME: Intent.MAKE_RULES}


@handles(Intent.SETTINGS)
def _open(session: Session, _: Command) -> None:
    session.open_menu(partial(_groups, session))


def _groups(session: Session) -> Menu:
    groups = (
        Offer(Phrase("settings-group", group=group.value), Further(partial(_group, session, group)))
        for group in Group
        if group is not Group.LISTENING or session.listening
    )
    language = session.offer(_label("language"), Command(Intent.LANGUAGE))
    backup = Offer(Phrase("backup-menu"), Further(partial(_backups, session)))
    return Menu(Phrase("menu-item", item="settings"), (*groups, language, backup), stays_open=True)


def _backups(session: Session) -> Menu:
    offers = [session.offer(Phrase("backup-make"), Command(Intent.BACKUP))]
    if not session.scene.shared:
        offers.append(session.offer(Phrase("backup-restore"), Command(Intent.RESTORE)))
    return Menu(Phrase("backup-menu"), tuple(offers))


def _group(session: Session, group: Group) -> Menu:
    offers = [
        _item(session, name)
        for name, declared in declarations().items()
        if declared.about.group is group and _works_here(session, name)
    ]
    if (intent := _ALSO_IN.get(group)) and not (group is Group.GAME and session.scene.shared):
        offers.append(session.offer(Phrase("settings-item", item=intent.key), Command(intent)))
    return Menu(Phrase("settings-group", group=group.value), tuple(offers), stays_open=True)


def _works_here(session: Session, name: str) -> bool:
    if name == "natural_voice":
        code, downloads = session.language.code, session.downloads
        obtainable = session.can(Command(Intent.IMPROVE)) or not downloads.missing("speaking", code)
        return code in NATURAL_VOICE_LANGUAGES and obtainable
    return session.can(Command(Intent.SET, Setting(name)))


def _item(session: Session, name: str) -> Offer:
    declared, now = declarations()[name], getattr(session.settings, name)
    if name == "keys":
        return session.offer(Phrase("settings-item", item="bind"), Command(Intent.BIND))
    item = partial(Offer, _label(name), value=shown(session, name))
    if declared.choices or declared.about.step:
        return item(Further(partial(_choices if declared.choices else _steps, session, name)))
    if name in _OWN_COMMANDS:
        command = Command(_OWN_COMMANDS[name])
    elif name == "natural_voice":
        command = Command(Intent.NATURAL_VOICE, Switch(not now))
    elif declared.is_switch:
        command = Command(Intent.SET, Setting(name, not now))
    else:
        command = Command(Intent.NEXT if name in _CYCLED else Intent.ASK_FOR, Setting(name))
    return item(partial(session.run, command))


def _choices(session: Session, name: str) -> Menu:
    commands = {c: Command(Intent.SET, Setting(name, c)) for c in declarations()[name].choices}
    offers = tuple(
        session.offer(Phrase("common-label", words=Phrase("settings-choice", choice=choice)), each)
        for choice, each in commands.items()
        if session.can(each)
    )
    return Menu(_label(name), offers)


def _steps(session: Session, name: str) -> Menu:
    offers = tuple(
        session.offer(
            Phrase("settings-item", item=f"{name}-{way.key}"), Command(way, Setting(name))
        )
        for way in (Intent.RAISE, Intent.LOWER)
    )
    heading = Phrase("settings-heading", title=title(name), value=shown(session, name))
    return Menu(heading, offers, stays_open=True)


def _label(name: str) -> Phrase:
    return Phrase("common-label", words=title(name))
