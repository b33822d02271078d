"""Sums up the player's results."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from voicegame.dialogue.menus import Menu
from voicegame.dialogue.play.wording import level_name, rule_set_name
from voicegame.dialogue.question import confirmation
from voicegame.dialogue.records import achievements, daily
from voicegame.dialogue.records.ladder import record_line
from voicegame.dialogue.records.puzzles import puzzle_level
from voicegame.dialogue.registry import handles
from voicegame.dialogue.session import Session
from voicegame.language.command import Command
from voicegame.language.details import Statistic
from voicegame.language.intents import Intent
from voicegame_engine.rivals import RIVALS, Rival, rival_named
from voicegame_models.game import OPPONENT_LEVELS
from voicegame_models.phrase import Argument, Phrase
from voicegame_models.rule_set import BAAZI
from voicegame_models.stored import COUNTED_HITS, Result

_NEXT_TO_EARN = 3  # All fifteen would take over a minute to hear.


@handles(Intent.STATISTICS)
def _statistics(session: Session, command: Command) -> None:
    wanted, counted = command.of(Statistic), _counted(session)
    if rival := rival_named(wanted.rival):
        lines = _or_none(_rival_records([rival], counted))
    elif wanted.level:
        lines = statistics([result for result in counted if result.level is wanted.level])
    else:
        lines = _or_none(PIECES[wanted.piece](session))
    for line in lines:
        session.say(line)


@handles(Intent.CLEAR_STATISTICS)
def _clear(session: Session, _: Command) -> None:
    def clear() -> None:
        session.memory.clear_statistics()
        session.say(Phrase("statistics-cleared"))

    keep = partial(session.remark, Phrase("statistics-kept"))
    session.ask(confirmation(Phrase("statistics-clear"), clear, keep))


@handles(Intent.ACHIEVEMENTS)
def _achievements(session: Session, _: Command) -> None:
    held, every = achievements.held(session.memory.results), achievements.ACHIEVEMENTS
    session.say(Phrase("achievement-count", held=len(held), count=len(every)))
    for name in held:
        session.say(achievements.described(name))
    if to_come := [name for name in every if name not in held]:
        session.say(Phrase("achievement-to-come"))
    for name in to_come[:_NEXT_TO_EARN]:
        session.say(achievements.described(name))


def statistics_menu(session: Session) -> Menu:
    offers = [
        session.offer(
            Phrase("statistics-piece", piece=piece), Command(Intent.STATISTICS, Statistic(piece))
        )
        for piece in PIECES
    ]
    offers += session.offers(Intent.CLEAR_STATISTICS)
    return Menu(Phrase("menu-item", item="statistics"), tuple(offers), stays_open=True)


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


def _summary(games: Sequence[Result]) -> list[Argument]:
    return _wins(games) + _streak(games) + _hits(games)


def _wins(games: Sequence[Result]) -> list[Argument]:
    wins = sum(game.won for game in games)
    return [Phrase("statistics-games", games=len(games), wins=wins)] if games else []


def _streak(games: Sequence[Result]) -> list[Argument]:
    streaks = [len(list(run)) for won, run in groupby(game.won for game in games) if won]
    if not streaks:
        return []
    return [Phrase("statistics-streak", now=streaks[-1] if games[-1].won else 0, best=max(streaks))]


def _hits(games: Sequence[Result]) -> list[Argument]:
    totals = Counter(hit for game in games for hit in game.other_hits)
    for game in games:
        totals.update(dict(zip(COUNTED_HITS, game.hits, strict=True)))
    hits = tuple(
        Phrase("statistics-hit", milestone=milestone, times=count)
        for milestone, count in sorted(totals.items())
        if count
    )
    return [Phrase("statistics-hits", hits=hits)] if hits else []


def _rival_records(rivals: Sequence[Rival], games: Sequence[Result]) -> list[Argument]:
    played = (rival for rival in rivals if any(game.rival == rival.key for game in games))
    return [Phrase("common-sentence", words=record_line(rival, games)) for rival in played]


def _daily(session: Session) -> list[Argument]:
    results, now = session.memory.results, session.surroundings.now()
    if not (tries := daily.first_tries(results)):
        return []
    days, best = daily.streak(results, now.date(), now), daily.longest_streak(results)
    games = _wins([result for result in tries.values() if not result.cleared])
    return [(Phrase("statistics-daily", days=days, best=best), *games)]


def _puzzles(session: Session) -> list[Argument]:
    attempts = session.memory.practice.attempts
    solved, level = sum(attempt.solved for attempt in attempts), puzzle_level(attempts)
    summary = Phrase("statistics-puzzles", solved=solved, tried=len(attempts), level=level)
    return [summary] if attempts else []


def _everything(session: Session) -> list[Argument]:
    games = _counted(session)
    plain = [game for game in games if not (game.rival or game.daily)]
    others = _rival_records(RIVALS, games) + _daily(session) + _puzzles(session)
    return (statistics(plain) if plain or not others else []) + others


def _counted(session: Session) -> list[Result]:
    return [result for result in session.memory.results if not result.cleared]


def _or_none(lines: list[Argument]) -> list[Argument]:
    return lines or [Phrase("statistics-nothing")]


PIECES: dict[str, Callable[[Session], list[Argument]]] = {
    "": _everything,
    "wins": lambda session: _wins(_counted(session)) or [Phrase("statistics-none")],
    "streak": lambda session: _streak(_counted(session)) + _daily(session),
    "hits": lambda session: _hits(_counted(session)),
    "rivals": lambda session: _rival_records(RIVALS, _counted(session)),
    "daily": _daily,
    "puzzles": _puzzles,
}
