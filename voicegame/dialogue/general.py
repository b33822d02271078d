"""Commands that mean the same wherever the player is."""

from collections.abc import Iterable
from functools import partial

from voicegame.dialogue import reference
from voicegame.dialogue.command import Command, Intent
from voicegame.dialogue.effects import Run
from voicegame.dialogue.hearing.context import Topic
from voicegame.dialogue.play import coaching
from voicegame.dialogue.play.statistics import statistics
from voicegame.dialogue.scenes import download
from voicegame.dialogue.session import Session, Timer
from voicegame.dialogue.speech import Line
from voicegame.dialogue.templates import entries
from voicegame_models.sound import Earcon, Sound

_HOW_TO_WAKE = 'Not listening, until you say "start listening".'
_ELSEWHERE = {
    Topic.GAME: 'No game is under way. Say "help".',
    Topic.TUTORIAL: 'That is for the lessons. Say "tutorial".',
    Topic.ONLINE: "That is for an online table.",
    Topic.LOBBY: "That is for an online table, between games.",
    Topic.MENU: 'That is in the menu. Say "menu".',
}


def handle(session: Session, command: Command) -> bool:
    scene, question = session.scene, session.question
    match command.intent:
        case Intent.STOP:
            session.speech.hush()
        case Intent.THANKS:
            session.cue(Earcon.HEARD)
        case Intent.REPEAT:
            session.speech.repeat()
        case Intent.EARLIER | Intent.LATER:
            session.speech.review(1 if command.intent is Intent.EARLIER else -1)
        case Intent.HELLO:
            session.say(scene.position())
            session.say(question.text if question else 'Say "help" for more.')
        case Intent.HELP:
            if scene.view or not question:
                session.say(scene.help())
            if question:
                session.say(question.help())
        case Intent.COMMANDS:
            _recite(
                session, reference.commands((*sorted(scene.topics), Topic.ALWAYS, Topic.SETTINGS))
            )
        case Intent.KEYS:
            _recite(session, reference.keys(session.settings))
        case Intent.RULES:
            rules = scene.view.rules if scene.view else session.settings.rules
            _recite(session, (*reference.RULES, *[reference.RISING_ONLY] * rules.rising_only))
        case Intent.EXPLAIN if command.move and command.move.rank:
            session.say(reference.explain(command.move.rank))
        case Intent.TIPS:
            _recite(session, reference.TIPS)
        case Intent.SOUNDS:
            for earcon, meaning in reference.SOUND_MEANINGS.items():
                session.speech.announce(Line(meaning, (Sound(earcon=earcon),), sound_first=True))
        case Intent.STATISTICS:
            _recite(session, statistics(session.results))
        case Intent.REVIEW if scene.view and scene.view.hand and scene.view.winner is None:
            session.remark("The review comes after the game.")
        case Intent.REVIEW:
            _recite(session, coaching.review(session.own_moves))
        case Intent.SLEEP:
            session.asleep = True
            session.say(_HOW_TO_WAKE)
            session.ignore_echo_of(_HOW_TO_WAKE)
        case Intent.WAKE:
            session.asleep = False
            session.say("Listening." if session.listening else "The microphone is off.")
        case Intent.IMPROVE:
            download.improve(session, partial(session.run, Command(Intent.HELLO)))
        case Intent.DOCTOR:
            session.emit(Run.DOCTOR)
        case Intent.LAUNCHER:
            session.emit(Run.LAUNCHER)
        case _:
            return False
    return True


def refuse(session: Session, command: Command) -> None:
    """For a command that has no meaning here."""
    topic = next((entry.topic for entry in entries() if entry.intent is command.intent), None)
    if session.question:
        session.remark(session.question.text)
    elif command.intent is Intent.UNFINISHED:
        session.remark("Which card?" if session.scene.view else 'Say "help".')
    elif command.intent in (Intent.YES, Intent.NO, Intent.CANCEL):
        session.remark("No question is open.")
    elif command.intent is Intent.CORRECT and session.scene.view:
        session.remark('Not played. Name a card, or say "undo".')
    elif topic in _ELSEWHERE and topic not in session.scene.topics:
        session.remark(_ELSEWHERE[topic])
    elif topic:
        session.remark('Not now. Say "help".')
    else:
        session.remark('I did not understand. Say "help".')


def _recite(session: Session, lines: Iterable[str]) -> None:
    lines = list(lines)
    for line in lines:
        session.say(line)
    if any("reset speech" in line for line in lines):  # It needs no wake word.
        session.ignore_echo_of(" ".join(lines), Timer.RESET_QUOTED)
