"""Sums up the player's results."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from voicegame.dialogue.play.wording import level_name, rule_set_name
from voicegame.dialogue.registry import handles
from voicegame.dialogue.session import Session
from voicegame.language.command import Command
from voicegame.language.intents import Intent
from voicegame_models.game import OPPONENT_LEVELS
from voicegame_models.phrase import Argument, Phrase
from voicegame_models.rule_set import BAAZI
from voicegame_models.stored import COUNTED_HITS, Result


@handles(Intent.STATISTICS)
def _statistics(session: Session, _: Command) -> None:
    for line in statistics(session.memory.results):
        session.say(line)


def statistics(results: Sequence[Result]) -> list[Argument]:
    """The rules played last come first. They are named once there are any but the usual."""
    names = list(dict.fromkeys(result.rule_set for result in reversed(results)))
    lines: list[Argument] = []
    for name in names:
        own = _by_level([result for result in results if result.rule_set == name])
        heading = Phrase("rules-named", name=rule_set_name(name))
        lines += own if names == [BAAZI.name] else [(heading, *own[:1]), *own[1:]]
    return lines or [Phrase("statistics-none")]


def _by_level(results: Sequence[Result]) -> list[Argument]:
    lines: list[Argument] = []
    for level in (*OPPONENT_LEVELS, None):
        for assisted in (False, True):
            games = [game for game in results if (game.level, game.assisted) == (level, assisted)]
            if games:
                kind = level_name(level) if level else Phrase("statistics-online")
                title = Phrase("statistics-title", kind=kind, assisted=assisted)
                lines.append((title, *_summary(games)))
    return lines


def _summary(games: Sequence[Result]) -> list[Phrase]:
    streaks = [len(list(run)) for won, run in groupby(game.won for game in games) if won]
    sentences = [Phrase("statistics-games", games=len(games), wins=sum(streaks))]
    if streaks:
        now = streaks[-1] if games[-1].won else 0
        sentences.append(Phrase("statistics-streak", now=now, best=max(streaks)))
    totals = Counter(hit for game in games for hit in game.other_hits)
    for game in games:
        totals.update(dict(zip(COUNTED_HITS, game.hits, strict=True)))
    hits = tuple(
        Phrase("statistics-hit", milestone=milestone, times=count)
        for milestone, count in sorted(totals.items())
        if count
    )
    return sentences + [Phrase("statistics-hits", hits=hits)] * bool(hits)
