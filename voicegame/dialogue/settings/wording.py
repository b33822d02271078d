"""A setting's name, value and limits in words, from its declaration."""

from voicegame.dialogue.play.wording import rule_set_name
from voicegame.dialogue.session import Session
from voicegame_models.phrase import Argument, Phrase
from voicegame_models.settings import declarations


def title(name: str) -> Phrase:
    return Phrase("settings-title", setting=name)


def shown(session: Session, name: str) -> Argument:
    """Its present value, in a word or two."""
    declared, value = declarations()[name], getattr(session.settings, name)
    if declared.is_switch:
        return Phrase("settings-choice", choice="on" if value else "off")
    if declared.choices:
        return Phrase("settings-choice", choice=value)
    if name == "rule_set":
        return rule_set_name(value)
    if name == "wake_word":
        return session.attention.wake_word
    return str(value) or Phrase("settings-unset", setting=name)


def describe(session: Session, name: str) -> Phrase:
    value = getattr(session.settings, name)
    plainly = Phrase("menu-valued", label=title(name), value=shown(session, name))
    return Phrase("settings-now", setting=name, value=value, given=value != "", plainly=plainly)


def refusal(name: str) -> Phrase:
    declared = declarations()[name]
    if declared.limits:
        allowed = Phrase("settings-between", least=declared.limits[0], most=declared.limits[1])
    elif declared.listed_values:
        allowed = Phrase("settings-one-of", values=declared.listed_values)
    else:
        allowed = Phrase("settings-allowed", setting=name)
    return Phrase("settings-refused", title=title(name), allowed=allowed)
