"""Refuses positions and events that no game can produce, so that their readers need no guards."""

from collections.abc import Iterable, Sequence

from voicegame_models.card_rules import LIMIT
from voicegame_models.cards import DECK, Card, Choice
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
from voicegame_models.game import HAND_SIZE, MAX_SEATS, MIN_SEATS, TOKEN_COUNTS, View
from voicegame_models.rule_set import BAAZI, RuleSet

_TOTALS = range(2 * LIMIT + 1)
_COUNTS = range(1_000_000)
_TOKENS = frozenset(range(max(TOKEN_COUNTS) + 1))


def check_view(view: View, players: int) -> None:
    seats = range(players)
    if not (MIN_SEATS <= players <= MAX_SEATS and _are_tokens(view.tokens, players)):
        raise ValueError("the names and the tokens do not match")
    if not {view.turn, view.dealer, view.seat or 0, view.winner or 0}.issubset(seats):
        raise ValueError("the view names a seat that does not exist")
    if view.round not in _COUNTS or view.revision not in _COUNTS or view.total not in _TOTALS:
        raise ValueError("a number is out of range")
    if not _cards_add_up(view):
        raise ValueError("the cards do not add up")
    if view.winner is None and not _can_go_on(view):
        raise ValueError("the game cannot go on from this position")
    for seat, before, card, choice in view.recent:
        if seat not in seats or not _is_legal(view.rules.rule_set, before, card, choice):
            raise ValueError("a recent play is impossible")


def check_events(events: Iterable[Event], players: int, rule_set: RuleSet = BAAZI) -> None:
    for event in events:
        if not _is_possible(event, range(players), rule_set):
            raise ValueError(f"an event is impossible: {event.type}")


def _are_tokens(counts: Sequence[int], players: int) -> bool:
    return len(counts) == players and _TOKENS.issuperset(counts)


def _cards_add_up(view: View) -> bool:
    known = view.hand + view.discards
    most = 0 if view.seat is None else HAND_SIZE
    return len(view.hand) <= most and len(set(known)) == len(known)


def _can_go_on(view: View) -> bool:
    still_in = len(view.tokens) - view.tokens.count(0)
    holds_cards = view.seat is not None and view.tokens[view.seat] > 0
    return (
        view.total in view.rules.rule_set.open_totals
        and still_in >= MIN_SEATS
        and view.tokens[view.turn] > 0
        and len(view.hand) == (HAND_SIZE if holds_cards else 0)
        and len(view.discards) + HAND_SIZE * still_in <= len(DECK)
    )


def _is_legal(rule_set: RuleSet, total: int, card: Card, choice: Choice | None) -> bool:
    return total in rule_set.open_totals and choice in rule_set.cards[card.rank].changes_at(total)


def _is_possible(event: Event, seats: range, rule_set: RuleSet) -> bool:
    match event:
        case Played():
            milestones = {None, LIMIT, *(each.total for each in rule_set.milestones)}
            return (
                event.seat in seats
                and _is_legal(rule_set, event.before, event.card, event.choice)
                and event.total in _TOTALS
                and event.hit in milestones
                and event.passed in milestones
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
