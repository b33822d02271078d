"""Sums up the player's results."""

from collections.abc import Sequence
from itertools import groupby

from voicegame.dialogue.play.wording import level_name
from voicegame.dialogue.registry import handles
from voicegame.dialogue.session import Session
from voicegame.language.command import Command
from voicegame.language.intents import Intent
from voicegame_engine.scoring import MILESTONES
from voicegame_models.game import OPPONENT_LEVELS
from voicegame_models.phrase import Argument, Phrase
from voicegame_models.stored import Result


@handles(Intent.STATISTICS)
def _statistics(session: Session, _: Command) -> None:
    for line in statistics(session.memory.results):
        session.say(line)


def statistics(results: Sequence[Result]) -> list[Argument]:
    lines: list[Argument] = []
    for level in (*OPPONENT_LEVELS, None):
        for assisted in (False, True):
            games = [game for game in results if (game.level, game.assisted) == (level, assisted)]
            if games:
                kind = level_name(level) if level else Phrase("statistics-online")
                title = Phrase("statistics-title", kind=kind, assisted=assisted)
                lines.append((title, *_summary(games)))
    return lines or [Phrase("statistics-none")]


def _summary(games: Sequence[Result]) -> list[Phrase]:
    streaks = [len(list(run)) for won, run in groupby(game.won for game in games) if won]
    sentences = [Phrase("statistics-games", games=len(games), wins=sum(streaks))]
    if streaks:
        now = streaks[-1] if games[-1].won else 0
        sentences.append(Phrase("statistics-streak", now=now, best=max(streaks)))
    totals = map(sum, zip(*(game.hits for game in games), strict=True))
    hits = tuple(
        Phrase("statistics-hit", milestone=milestone, times=count)
        for milestone, count in zip(MILESTONES, totals, strict=True)
        if count
    )
    return sentences + [Phrase("statistics-hits", hits=hits)] * bool(hits)
