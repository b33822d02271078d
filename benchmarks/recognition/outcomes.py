"""What the real dialogue made of a sample, beside what was meant."""

from typing import NamedTuple

from benchmarks.recognition.setup import Hand, context_for, share
from voicegame.dialogue.hearing.meaning import Stake, meaning_of
from voicegame.dialogue.set_position import SetPosition
from voicegame_models.hearing import Hearing


class Outcome(NamedTuple):
    right: bool  # Done, or asked about.
    at_once: bool | None  # None where the words leave a choice, and so need a question.
    wrong_card: bool
    wrong_answer: bool  # Something else was done or answered, without a question.
    changed: bool  # It played, or changed a setting.
    questioned: bool
    silent: bool


def outcome(hearings: list[Hearing], text: str, hand: Hand, language: str) -> Outcome:
    position, context = SetPosition(hand, 0, language), context_for(hand, language)
    heard, action, _ = position.react(hearings)
    meant = meaning_of(text, context, free=True)
    taken = None if action == "ignore" else meaning_of(heard, context, free=True)
    right = meant is not None and taken == meant
    at_once: bool | None = right and action != "ask"
    if meant and meant.stake is Stake.PLAY:
        if taken and taken.stake is Stake.PLAY and action == "ask":
            right = meant.detail <= taken.detail  # "Ace" for "ace as one" asks the right question.
        at_once = right and action == "play" if len(meant.detail) == 1 else None
    elif position.questioned:
        at_once = False
    return Outcome(
        right,
        at_once,
        wrong_card=action == "play" and not right,
        wrong_answer=action != "ignore" and not right and not position.questioned,
        changed=action == "play" or position.changed_settings,
        questioned=position.questioned,
        silent=not position.said and not position.cued,
    )


def of_commands(outcomes: list[Outcome]) -> str:
    return (
        f"right {share([each.right for each in outcomes])},"
        f" at once {share([each.at_once for each in outcomes if each.at_once is not None])},"
        f" wrong card {share([each.wrong_card for each in outcomes])}"
    )


def of_sentences(outcomes: list[Outcome]) -> str:
    return (
        f"right {share([each.right for each in outcomes])},"
        f" wrong answer {share([each.wrong_answer for each in outcomes])},"
        f" unmeant play or setting {sum(each.changed and not each.right for each in outcomes)},"
        f" silence {sum(each.silent for each in outcomes)}"
    )


def of_talk(outcomes: list[Outcome]) -> str:
    return (
        f"play or setting {share([each.changed for each in outcomes])},"
        f" question {share([each.questioned for each in outcomes])},"
        f" answer {share([each.wrong_answer for each in outcomes])}"
    )
