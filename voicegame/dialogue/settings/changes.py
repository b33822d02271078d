"""Changing one setting. A change that could cut the player off is only tried, until confirmed."""

from functools import partial
from typing import Any

from voicegame.dialogue.menus import Offer
from voicegame.dialogue.question import Question, confirmation
from voicegame.dialogue.registry import handles
from voicegame.dialogue.session import Session
from voicegame.dialogue.settings.spelling import ask_to_spell
from voicegame.language.command import Command
from voicegame.language.details import Setting
from voicegame.language.intents import Intent
from voicegame_models.phrase import Phrase
from voicegame_models.settings import Settings
from voicegame_models.sound import SoundSettings, SoundStatus

# The step, the lowest value and the highest.
_SCALES = {"rate": (30, 80, 600), "speech_volume": (10, 10, 100), "effects_volume": (10, 0, 100)}
_IMPLIED: dict[str, dict[str, Any]] = {
    "wake_word": {"listening": "wake-word"},
    "voice": {"natural_voice": False},
}
_VERBOSITIES = ("brief", "short", "normal")
_COMFORTABLE_RATES = range(100, 451)
_QUIETEST_SAFE_VOLUME = 30
_RESERVED = (Intent.MOVE, Intent.YES, Intent.NO, Intent.STOP, Intent.SKIP, Intent.PASS)


@handles(Intent.SET)
def _set(session: Session, command: Command) -> None:
    wanted = command.of(Setting)
    if wanted.setting in ("voice", "speakers", "microphone"):
        _choose_by_name(session, wanted.setting, str(wanted.value))
    else:
        change(session, wanted.setting, wanted.value)


@handles(Intent.RAISE, Intent.LOWER)
def _step(session: Session, command: Command) -> None:
    name, sign = command.of(Setting).setting, 1 if command.intent is Intent.RAISE else -1
    now = getattr(session.settings, name)
    if name == "verbosity":
        change(session, name, _VERBOSITIES[max(0, min(2, _VERBOSITIES.index(now) + sign))])
    else:
        step, lowest, highest = _SCALES[name]
        change(session, name, max(lowest, min(highest, now + step * sign)))


@handles(Intent.NEXT)
def _next(session: Session, command: Command) -> None:
    name = command.of(Setting).setting
    names, current = _available(session, name), getattr(session.settings, name).casefold()
    if len(names) < 2:
        session.remark(Phrase("settings-no-other", setting=name))
        return
    place = next((place for place, each in enumerate(names) if each.casefold() == current), 0)
    change(session, name, names[(place + 1) % len(names)])


@handles(Intent.ASK_FOR)
def _ask_for(session: Session, command: Command) -> None:
    name = command.of(Setting).setting
    if name in _SCALES:
        session.say(describe(name, session.settings))
        return
    if name != "wake_word":
        ask_to_spell(session, name, partial(change, session, name))
        return
    words = session.language.words.wake_words
    options = tuple(
        Offer(Phrase("common-verbatim", words=word), partial(change, session, name, word))
        for word in words
    )
    session.ask(Question(Phrase("settings-which-wake-word", words=words), options))


@handles(Intent.RESET_SPEECH)
def _reset(session: Session, _: Command) -> None:
    _end_trial(session)
    usual = SoundSettings().model_dump(exclude={"language"})
    session.memory.change_settings(**usual, output="speech", listening="auto")
    session.attention.set_asleep(False)
    session.remark(Phrase("settings-reset"))


def change(session: Session, name: str, value: Any) -> None:
    changes = {name: value} | _IMPLIED.get(name, {})
    try:
        wanted = session.settings.changed(**changes)
    except ValueError:
        title = Phrase("settings-title", setting=name)
        allowed = Phrase("settings-allowed", setting=name)
        session.refuse(Phrase("settings-refused", title=title, allowed=allowed))
        return
    if name == "output" and session.spoken and wanted.output != "speech":
        # Asked first, while the player can still hear the question.
        text = Phrase("settings-stop-speaking", output=wanted.output)
        stay = partial(session.remark, Phrase("settings-not-changed"))
        session.ask(confirmation(text, partial(_apply, session, name, changes), stay))
    elif name == "wake_word" and _is_a_command(session.language.parse(wanted.wake_word)):
        session.refuse(Phrase("settings-wake-word-taken"))
    elif _could_cut_off(name, session.settings, wanted):
        _try_out(session, name, changes)
    else:
        _apply(session, name, changes)


def describe(name: str, settings: Settings) -> Phrase:
    value = getattr(settings, name)
    return Phrase("settings-now", setting=name, value=value, given=value != "")


def _is_a_command(command: Command) -> bool:
    return command.intent in (*_RESERVED, Intent.UNFINISHED)


def _apply(session: Session, name: str, changes: dict[str, Any]) -> None:
    _end_trial(session)
    session.memory.change_settings(**changes)
    session.say(describe(name, session.settings))


def _end_trial(session: Session) -> None:
    if session.question and session.question.on_displaced:
        session.drop_question()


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
    restore = partial(session.memory.try_settings, **before)

    def keep() -> None:
        session.memory.change_settings(**changes)
        session.remark(Phrase("settings-kept"))

    def revert() -> None:
        restore()
        session.remark(Phrase("settings-changed-back"))

    session.memory.try_settings(**changes)
    text = Phrase("settings-keep", now=describe(name, session.settings))
    if "listening" in changes:
        text = Phrase("settings-keep-wake-word", word=session.attention.wake_word)
    question = confirmation(text, keep, revert)
    question.on_displaced = restore
    question.needs_wake_word = question.always_lapses = True
    session.ask(question)


def _available(session: Session, name: str) -> tuple[str, ...]:
    status = session.status or SoundStatus()
    return {"voice": status.voices, "speakers": status.speakers}.get(name, status.microphones)


def _choose_by_name(session: Session, name: str, wanted: str) -> None:
    found = [each for each in _available(session, name) if wanted.casefold() in each.casefold()]
    if found:
        change(session, name, min(found, key=len))
    else:
        session.remark(Phrase("settings-no-such-name", setting=name))
