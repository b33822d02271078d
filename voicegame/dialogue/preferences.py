"""Changing the settings by voice or by keys."""

from collections.abc import Callable
from functools import partial
from typing import Any

from voicegame.dialogue.command import Command, Intent
from voicegame.dialogue.parser import parse
from voicegame.dialogue.play.wording import capital, listing
from voicegame.dialogue.question import Option, Question, confirmation
from voicegame.dialogue.session import Session
from voicegame.dialogue.spelling import ask_to_spell
from voicegame_models.settings import Settings, allowed_values
from voicegame_models.sound import SoundSettings, SoundStatus

# The step, the lowest value and the highest.
_SCALES = {"rate": (30, 80, 600), "speech_volume": (10, 10, 100), "effects_volume": (10, 0, 100)}
_COMFORTABLE_RATES = range(100, 451)
_QUIETEST_SAFE_VOLUME = 30
_WAKE_WORDS = ("hey dealer", "computer", "card table", "listen up")
_TITLES = {
    "speech_volume": "volume",
    "effects_volume": "effects volume",
    "echo_typing": "typing echo",
}
_SETTINGS_MENU = (
    *("faster", "slower", "louder", "quieter", "next voice", "brief", "normal"),
    *("effects louder", "effects quieter", "fast bots", "normal bots", "slow bots"),
    *("always confirm", "confirm when unsure", "never confirm", "change wake word"),
    *("next microphone", "next speakers", "use speech", "use screen reader", "use text"),
    *("change my name", "change server", "remap a key", "reset speech"),
)
_SWITCHES = ("coach", "warnings", "quick_keys", "echo_typing", "headphones", "rising_only")
_SWITCHES_ONLINE = ("read_back", "chat")


def handle(session: Session, command: Command) -> bool:
    name = command.setting
    match command.intent:
        case Intent.SET if name in ("voice", "speakers", "microphone"):
            _choose_by_name(session, name, command.value)
        case Intent.SET:
            change(session, name, command.value)
        case Intent.RAISE | Intent.LOWER:
            step, lowest, highest = _SCALES[name]
            wanted = getattr(session.settings, name) + step * (
                1 if command.intent is Intent.RAISE else -1
            )
            change(session, name, max(lowest, min(highest, wanted)))
        case Intent.NEXT:
            _choose_next(session, name)
        case Intent.ASK_FOR if name == "wake_word":
            options = [Option(w, partial(change, session, name, w)) for w in _WAKE_WORDS]
            session.ask(Question(f"Which one: {listing(_WAKE_WORDS, 'or')}?", tuple(options)))
        case Intent.ASK_FOR:
            what = "your name" if name == "name" else "the server's address"
            ask_to_spell(session, what, partial(change, session, name))
        case Intent.RESET_SPEECH:
            _end_trial(session)
            session.change_settings(
                **SoundSettings().model_dump(exclude={"language"}),
                output="speech",
                listening="auto",
            )
            session.asleep = False
            session.remark("Speech is reset.")
        case Intent.SETTINGS:
            session.ask(_settings_menu(session))
        case _:
            return False
    return True


def change(session: Session, name: str, value: Any) -> None:
    changes = {name: value} | ({"listening": "wake-word"} if name == "wake_word" else {})
    try:
        wanted = session.settings.changed(**changes)
    except ValueError:
        session.remark(f"Not changed. {capital(_title(name))} must be {allowed_values(name)}.")
        return
    if name == "output" and session.spoken and wanted.output != "speech":
        # Asked first, while the player can still hear the question.
        text = f"Switch to {wanted.output.replace('-', ' ')}? I will stop speaking."
        switch = partial(_apply, session, name, changes)
        session.ask(confirmation(text, switch, partial(session.remark, "Not changed.")))
    elif name == "wake_word" and parse(wanted.wake_word).intent in _RESERVED:
        session.remark("Not changed. Those words are a command already.")
    elif _could_cut_off(name, session.settings, wanted):
        _try_out(session, name, changes)
    else:
        _apply(session, name, changes)


def _apply(session: Session, name: str, changes: dict[str, Any]) -> None:
    _end_trial(session)
    session.change_settings(**changes)
    session.say(_describe(name, session.settings))


def _end_trial(session: Session) -> None:
    if session.question and session.question.on_displaced:
        session.drop_question()


_RESERVED = (Intent.MOVE, Intent.YES, Intent.NO, Intent.STOP, Intent.PASS, Intent.UNFINISHED)


def _could_cut_off(name: str, now: Settings, wanted: Settings) -> bool:
    """Whether the change might leave the player unable to hear, or to be heard."""
    match name:
        case "rate":
            return wanted.rate not in _COMFORTABLE_RATES
        case "speech_volume":
            return wanted.speech_volume < _QUIETEST_SAFE_VOLUME
        case "listening":
            return wanted.listening == "wake-word" and now.listening != "wake-word"
        case _:
            return name in ("speakers", "microphone", "wake_word")


def _try_out(session: Session, name: str, changes: dict[str, Any]) -> None:
    session.drop_question()
    before = {setting: getattr(session.settings, setting) for setting in changes}

    def restore() -> None:
        session.settings = session.settings.changed(**before)

    def keep() -> None:
        session.change_settings(**changes)
        session.remark("Kept.")

    def revert() -> None:
        restore()
        session.remark("Changed back.")

    session.settings = session.settings.changed(**changes)
    text = f"{_describe(name, session.settings)} Keep it?"
    if "listening" in changes:
        text = f'To keep the wake word, say "{session.settings.wake_word}, yes".'
    question = confirmation(text, keep, revert)
    question.on_displaced, question.needs_wake_word = restore, True
    session.ask(question)


def _title(name: str) -> str:
    return _TITLES.get(name, name.replace("_", " "))


def _describe(name: str, settings: Settings) -> str:
    value = getattr(settings, name)
    if name == "listening":
        return f"Wake word {'on' if value == 'wake-word' else 'off'}."
    if name == "quick_keys" and value:
        return 'Quick keys on. Slash types a line, such as "quick keys off".'
    if isinstance(value, bool):
        value = "on" if value else "off"
    elif value == "":
        value = "local network" if name == "server" else "as usual"
    return f"{capital(_title(name))} {'when unsure' if value == 'unsure' else value}."


def _available(session: Session, name: str) -> tuple[str, ...]:
    status = session.status or SoundStatus()
    return {"voice": status.voices, "speakers": status.speakers}.get(name, status.microphones)


def _choose_next(session: Session, name: str) -> None:
    names, current = _available(session, name), getattr(session.settings, name).casefold()
    if len(names) < 2:
        session.remark(f"There is no other {name.removesuffix('s')}.")
        return
    place = next((place for place, each in enumerate(names) if each.casefold() == current), 0)
    change(session, name, names[(place + 1) % len(names)])


def _choose_by_name(session: Session, name: str, wanted: str) -> None:
    found = [each for each in _available(session, name) if wanted.casefold() in each.casefold()]
    if found:
        change(session, name, min(found, key=len))
    else:
        session.remark(f'No {name.removesuffix("s")} has that name. Say "next {name}".')


def _settings_menu(session: Session) -> Question:
    """Stays open, so that Enter can be pressed again for another step."""

    def then_stay(action: Callable[[], None]) -> None:
        action()
        session.question = session.question or menu

    def flip(name: str) -> None:
        change(session, name, not getattr(session.settings, name))

    def flip_wake_word() -> None:
        using = session.settings.listening == "wake-word"
        change(session, "listening", "open" if using else "wake-word")

    actions: dict[str, Callable[[], None]] = {
        capital(text): partial(session.run, parse(text)) for text in _SETTINGS_MENU
    }
    actions |= {f"Switch {_title(n)}": partial(flip, n) for n in _SWITCHES + _SWITCHES_ONLINE}
    actions["Switch wake word"] = flip_wake_word
    options = [Option(label, partial(then_stay, action)) for label, action in actions.items()]
    options.append(Option("Done", partial(session.run, Command(Intent.HELLO))))
    menu = Question(
        f'Settings. Rate {session.settings.rate}. Say "faster", "slower", "louder", "quieter",'
        ' "next voice" or "brief", or use the arrows. "Commands" lists the rest.',
        tuple(options),
    )
    return menu
