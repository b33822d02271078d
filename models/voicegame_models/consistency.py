"""Refuses positions and events that no game can produce, so that their readers need no guards."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from voicegame_models.card_rules import LIMIT
from voicegame_models.cards import DECK, Choice, Kind
from voicegame_models.events import (
    Drew,
    Eliminated,
    Event,
    GameStarted,
    GameWon,
    Played,
    RoundStarted,
    Skipped,
)
from voicegame_models.game import MAX_SEATS, MIN_SEATS, View
from voicegame_models.rule_set import MAX_TOKENS, RuleSet

_TOTALS = range(2 * LIMIT + 1)
_COUNTS = range(1_000_000)
_TOKENS = frozenset(range(MAX_TOKENS + 1))


class _Allowed(NamedTuple):
    rule_set: RuleSet
    open_totals: range
    plays: frozenset[tuple[int, Kind, Choice | None]]  # With the total that they are made on.
    milestones: frozenset[int | None]


@lru_cache(64)  # A server checks every update that it sends.
def _allowed_by(rule_set: RuleSet) -> _Allowed:
    totals = rule_set.open_totals
    plays = (
        (total, kind, choice)
        for kind, rule in rule_set.kinds.items()
        for total in totals
        for choice in rule.changes_at(total)
    )
    milestones = (None, *(each.total for each in rule_set.milestones))
    return _Allowed(rule_set, totals, frozenset(plays), frozenset(milestones))


def check_view(view: View, players: int) -> None:
    seats, allowed = range(players), _allowed_by(view.rules.rule_set)
    if not (MIN_SEATS <= players <= MAX_SEATS and _are_tokens(view.tokens, players)):
        raise ValueError("the names and the tokens do not match")
    if not {view.turn, view.dealer, view.seat or 0, view.winner or 0}.issubset(seats):
        raise ValueError("the view names a seat that does not exist")
    if view.round not in _COUNTS or view.revision not in _COUNTS or view.total not in _TOTALS:
        raise ValueError("a number is out of range")
    if not _cards_add_up(view):
        raise ValueError("the cards do not add up")
    if view.winner is None and not (view.total in allowed.open_totals and _can_go_on(view)):
        raise ValueError("the game cannot go on from this position")
    for seat, before, card, choice in view.recent:
        if seat not in seats or (before, allowed.rule_set.kind(card), choice) not in allowed.plays:
            raise ValueError("a recent play is impossible")


def check_events(events: Iterable[Event], players: int, rule_set: RuleSet) -> None:
    allowed = _allowed_by(rule_set)
    for event in events:
        if not _is_possible(event, range(players), allowed):
            raise ValueError(f"an event is impossible: {event.type}")


def _are_tokens(counts: Sequence[int], players: int) -> bool:
    return len(counts) == players and _TOKENS.issuperset(counts)


def _cards_add_up(view: View) -> bool:
    known = view.hand + view.discards
    most = 0 if view.seat is None else view.rules.rule_set.hand
    return len(view.hand) <= most and len(set(known)) == len(known)


def _can_go_on(view: View) -> bool:
    still_in = len(view.tokens) - view.tokens.count(0)
    size = view.rules.rule_set.hand
    holds_cards = view.seat is not None and view.tokens[view.seat] > 0
    return (
        still_in >= MIN_SEATS
        and view.tokens[view.turn] > 0
        and len(view.hand) == (size if holds_cards else 0)
        and len(view.discards) + size * still_in <= len(DECK)
    )


def _is_possible(event: Event, seats: range, allowed: _Allowed) -> bool:
    match event:
        case Played():
            return (
                event.seat in seats
                and (event.before, allowed.rule_set.kind(event.card), event.choice) in allowed.plays
                and (event.chosen or 0) in seats
                and event.total in _TOTALS
                and event.hit in allowed.milestones
                and event.passed in allowed.milestones
                and _are_tokens(event.tokens, len(seats))
                and _are_tokens(event.lost, len(seats))
            )
        case Drew() | Skipped() | Eliminated() | GameWon():
            return event.seat in seats
        case GameStarted():
            return event.leader in seats and _are_tokens(event.tokens, len(seats))
        case RoundStarted():
            return event.leader in seats and event.round in _COUNTS
        case _:
            return True
