"""A few words for thanks, a remark, or a wish that the game cannot grant."""

from functools import partial

from voicegame.dialogue.question import confirmation
from voicegame.dialogue.registry import handles
from voicegame.dialogue.scene import Place
from voicegame.dialogue.scenes.local_game import LocalGame
from voicegame.dialogue.session import Session
from voicegame.language.command import Command
from voicegame.language.details import Mood, Remark, Setup, Wish
from voicegame.language.intents import Intent
from voicegame_models.game import OPPONENT_LEVELS, Level
from voicegame_models.phrase import Phrase

_STEPS = {Mood.TOO_HARD: -1, Mood.TOO_EASY: 1}


def _reply(session: Session, words: Phrase) -> None:
    """An open question is asked again, since the player has not answered it."""
    question = session.question
    session.remark((words, question.text if question and not session.menus.innermost else ""))


@handles(Intent.THANKS)
def _thanks(session: Session, _: Command) -> None:
    _reply(session, Phrase("talk-welcome"))


@handles(Intent.REMARK)
def _remark(session: Session, command: Command) -> None:
    mood = command.of(Remark).mood
    if levels := _other_levels(session, _STEPS.get(mood, 0)):
        table = Command(Intent.NEW_GAME, Setup(len(levels), levels, explicit=True))
        text = Phrase("talk-other-table", easier=mood is Mood.TOO_HARD)
        session.ask(confirmation(text, partial(session.run, table), session.carry_on))
    else:
        _reply(session, Phrase("talk-remark", mood=mood.value))


@handles(Intent.CANNOT)
def _cannot(session: Session, command: Command) -> None:
    _reply(session, Phrase("talk-cannot", wish=command.of(Wish).to))


def _other_levels(session: Session, step: int) -> tuple[Level, ...]:
    """For as many bots, one level on. Empty where there is no such table to offer."""
    scene = session.scene
    if not (step and isinstance(scene, LocalGame) and scene.place is Place.GAME):
        return ()
    if scene.asking_about:
        return ()
    bots = [player.bot for player in scene.table.players if player.bot]
    known = [OPPONENT_LEVELS.index(level) for level in bots if level in OPPONENT_LEVELS]
    wanted = max(known, default=OPPONENT_LEVELS.index(Level.MEDIUM)) + step
    return (OPPONENT_LEVELS[wanted],) * len(bots) if 0 <= wanted < len(OPPONENT_LEVELS) else ()
