"""Sums up the player's results."""

from collections.abc import Sequence
from itertools import groupby

from voicegame.dialogue.play.wording import capital, counted
from voicegame_engine.scoring import MILESTONES
from voicegame_models.game import OPPONENT_LEVELS
from voicegame_models.stored import Result


def statistics(results: Sequence[Result]) -> list[str]:
    lines = []
    for level in (*OPPONENT_LEVELS, None):
        for assisted in (False, True):
            games = [game for game in results if (game.level, game.assisted) == (level, assisted)]
            if games:
                title = capital(level or "online") + ", with undo or hints" * assisted
                lines.append(f"{title}: {_summary(games)}")
    return lines or ["No games finished yet."]


def _summary(games: Sequence[Result]) -> str:
    streaks = [len(list(run)) for won, run in groupby(game.won for game in games) if won]
    sentences = [f"{counted(len(games), 'game')}, {counted(sum(streaks), 'win')}."]
    if streaks:
        sentences.append(f"Streak {streaks[-1] if games[-1].won else 0}, best {max(streaks)}.")
    totals = map(sum, zip(*(game.hits for game in games), strict=True))
    hits = [
        f"{milestone} {'once' if count == 1 else f'{count} times'}"
        for milestone, count in zip(MILESTONES, totals, strict=True)
        if count
    ]
    return " ".join(sentences + [f"You hit {', '.join(hits)}."] * bool(hits))
