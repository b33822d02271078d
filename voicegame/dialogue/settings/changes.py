"""Changing one setting. A change that could cut the player off is only tried, until confirmed."""

from functools import partial
from typing import Any

from voicegame.dialogue.menus import Offer
from voicegame.dialogue.question import Question, confirmation
from voicegame.dialogue.registry import handles
from voicegame.dialogue.session import Session, Source
from voicegame.dialogue.settings.spelling import ask_to_spell
from voicegame.dialogue.settings.token_choice import ask_tokens
from voicegame.dialogue.settings.wording import describe, refusal
from voicegame.language.command import Command
from voicegame.language.details import Setting
from voicegame.language.intents import Intent
from voicegame_models.phrase import Phrase
from voicegame_models.setting_declaration import Trial
from voicegame_models.settings import declarations
from voicegame_models.sound import SoundSettings, SoundStatus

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
    declared = declarations()[name]
    if declared.limits:
        lowest, highest = declared.limits
        change(session, name, max(lowest, min(highest, now + declared.about.step * sign)))
    else:
        choices = declared.choices  # From the most to the least.
        change(session, name, choices[max(0, min(len(choices) - 1, choices.index(now) - sign))])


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
    if name == "tokens":
        ask_tokens(session)
        return
    if declarations()[name].limits:
        session.say(describe(session, name))
        return
    if name != "wake_word":
        ask_to_spell(session, name, partial(change, session, name))
        return
    words = session.language.words.wake_words
    options = tuple(
        Offer(Phrase("common-verbatim", words=word), partial(change, session, name, word))
        for word in words
    )
    text = Phrase("settings-which-wake-word", words=words)
    session.ask(Question(text, options, title=Phrase("settings-which-wake-word.title")))


@handles(Intent.RESET_SPEECH)
def _reset(session: Session, _: Command) -> None:
    _end_trial(session)
    usual = SoundSettings().model_dump(exclude={"language"})
    session.memory.change_settings(**usual, output="speech", listening="auto")
    session.attention.set_asleep(False)
    session.remark(Phrase("settings-reset"))


def change(session: Session, name: str, value: Any) -> None:
    about = declarations()[name].about
    changes = {name: value, **about.implies}
    try:
        wanted = session.settings.changed(**changes)
    except ValueError:
        session.refuse(refusal(name))
        return
    if name == "wake_word" and _is_a_command(session.language.parse(wanted.wake_word)):
        session.refuse(Phrase("settings-wake-word-taken"))
        return
    _end_trial(session)
    trial, source = about.trial, session.given.source
    risky = trial and trial.when(getattr(wanted, name)) and wanted != session.settings
    if not (trial and risky) or (name == "output" and source is Source.PIPED):
        session.memory.change_settings(**changes)
        session.say(describe(session, name))
    elif name == "output" and source is not Source.TYPED:
        # Asked first, while the player can still hear the question.
        text = Phrase("settings-stop-speaking", output=wanted.output)
        stay = partial(session.remark, Phrase("settings-not-changed"))
        session.ask(confirmation(text, partial(_try_out, session, name, changes, trial), stay))
    else:
        _try_out(session, name, changes, trial)


def _is_a_command(command: Command) -> bool:
    return command.intent in (*_RESERVED, Intent.UNFINISHED)


def _end_trial(session: Session) -> None:
    if session.question and session.question.on_displaced:
        session.withdraw_question()


def _try_out(session: Session, name: str, changes: dict[str, Any], trial: Trial) -> None:
    session.withdraw_question()
    before = {setting: getattr(session.settings, setting) for setting in changes}
    restore = partial(session.memory.try_settings, **before)

    def keep() -> None:
        session.memory.change_settings(**changes)
        session.remark(Phrase("settings-kept"))

    def revert() -> None:
        restore()
        session.remark(Phrase("settings-changed-back"))

    session.memory.try_settings(**changes)
    text = Phrase("settings-keep", now=describe(session, name))
    if "listening" in changes:
        text = Phrase("settings-keep-wake-word", word=session.attention.wake_word)
    question = confirmation(text, keep, revert)
    question.on_displaced = restore
    question.lapse_seconds, question.always_lapses = trial.seconds, True
    question.needs_wake_word = name != "output"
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
