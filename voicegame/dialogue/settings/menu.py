"""The list of settings, for the arrows and for buttons."""

from collections.abc import Iterator
from functools import partial

from voicegame.dialogue.menus import Menu, Offer
from voicegame.dialogue.registry import handles
from voicegame.dialogue.session import Session
from voicegame.dialogue.timers import Action
from voicegame.language.command import Command
from voicegame.language.details import Setting, Switch
from voicegame.language.intents import Intent
from voicegame_models.phrase import Phrase

_SWITCHES = (
    *("coach", "warnings", "quick_keys", "echo_typing", "headphones", "rising_only"),
    *("read_back", "chat"),
)


def _set(setting: str, *choices: str) -> dict[str, Command]:
    return {f"{setting}-{c}": Command(Intent.SET, Setting(setting, c)) for c in choices}


def _steps(setting: str, *intents: Intent) -> dict[str, Command]:
    return {f"{setting}-{each.key}": Command(each, Setting(setting)) for each in intents}


ITEMS = (
    _steps("rate", Intent.RAISE, Intent.LOWER)
    | _steps("speech_volume", Intent.RAISE, Intent.LOWER)
    | _steps("voice", Intent.NEXT)
    | _set("verbosity", "brief", "short", "normal")
    | _steps("effects_volume", Intent.RAISE, Intent.LOWER)
    | _set("bot_pace", "fast", "normal", "slow")
    | _set("confirmation", "always", "unsure", "never")
    | _steps("wake_word", Intent.ASK_FOR)
    | _steps("microphone", Intent.NEXT)
    | _steps("speakers", Intent.NEXT)
    | _set("output", "speech", "screen-reader", "text")
    | _steps("name", Intent.ASK_FOR)
    | _steps("server", Intent.ASK_FOR)
    | {intent.key: Command(intent) for intent in (Intent.LANGUAGE, Intent.RULE_SET)}
    | {"natural_voice": Command(Intent.NATURAL_VOICE, Switch(True))}
    | {"system_voice": Command(Intent.NATURAL_VOICE, Switch(False))}
    | {each.key: Command(each) for each in (Intent.WRITE_RULES, Intent.BIND, Intent.RESET_SPEECH)}
)


@handles(Intent.SETTINGS)
def _open(session: Session, _: Command) -> None:
    session.open_menu(
        lambda: Menu(Phrase("menu-item", item="settings"), (*_options(session),), True)
    )


def _options(session: Session) -> Iterator[Offer]:
    def flip(name: str) -> None:
        session.run(Command(Intent.SET, Setting(name, not getattr(session.settings, name))))

    def flip_wake_word() -> None:
        wanted = "open" if session.settings.listening == "wake-word" else "wake-word"
        session.run(Command(Intent.SET, Setting("listening", wanted)))

    def switch(name: str, action: Action) -> Offer:
        title = Phrase("settings-title", setting=name)
        return Offer(Phrase("settings-switch", title=title), action)

    for item, command in ITEMS.items():
        if session.can(command):
            yield session.offer(Phrase("settings-item", item=item), command)
    yield from (switch(name, partial(flip, name)) for name in _SWITCHES)
    yield switch("wake_word", flip_wake_word)
