"""The first try at each day's deal, and the streak of days."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta
from itertools import pairwise

from voicegame_models.stored import Result


def first_tries(results: Sequence[Result]) -> dict[date, Result]:
    """In the order played. A backup may bring a second try of one day, from another device."""
    tries: dict[date, Result] = {}
    for result in results:
        if result.daily:
            tries.setdefault(result.daily.day, result)
    return tries


def streak(results: Sequence[Result], today: date, now: datetime) -> int:
    """Days in a row with a deal finished. Today's may still be to come."""
    zones = _zones(results)
    waiting = today not in zones
    zones.setdefault(today, now.utcoffset())
    return next(len(run) for run in _runs(zones) if today in run) - waiting


def longest_streak(results: Sequence[Result]) -> int:
    return max(map(len, _runs(_zones(results))), default=0)


def _zones(results: Sequence[Result]) -> dict[date, timedelta | None]:
    return {
        day: r.ended.utcoffset() if r.ended else None for day, r in first_tries(results).items()
    }


def _runs(zones: dict[date, timedelta | None]) -> list[set[date]]:
    """Deals played under a wrong date stand in for the days that they were really played on."""
    played, days = list(zones), sorted(zones)
    places = {day: place for place, day in enumerate(played)}
    runs = [set(days[:1])]
    for before, day in pairwise(days):
        missed = (day - before).days - 1
        strays = played[places[before] + 1 : places[day]][:missed]
        # A flight across the date line skips a date.
        if missed <= len(strays) + (zones[before] != zones[day]):
            runs[-1] |= {day, *strays}
        else:
            runs.append({day})
    return runs
