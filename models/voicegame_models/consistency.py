"""Refuses positions and events that no game can produce, so that their readers need no guards."""

from collections.abc import Iterable, Sequence

from voicegame_models.cards import DECK, Card, Choice, Rank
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

_OPEN_TOTALS = range(99)
_TOTALS = range(2 * 98 + 1)
_COUNTS = range(1_000_000)
_MILESTONES = (None, 33, 66, 99)
_TOKENS = frozenset(range(max(TOKEN_COUNTS) + 1))
_CHOICES = {
    Rank.ACE: (Choice.ONE, Choice.ELEVEN),
    Rank.TWO: (Choice.DOUBLE, Choice.HALVE),
    Rank.TEN: (Choice.PLUS_TEN, Choice.MINUS_TEN),
}
_MOVES: frozenset[tuple[Card, Choice | None]] = frozenset(
    (card, choice) for card in DECK for choice in _CHOICES.get(card.rank, (None,))
)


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
        if seat not in seats or before not in _OPEN_TOTALS or (card, choice) not in _MOVES:
            raise ValueError("a recent play is impossible")


def check_events(events: Iterable[Event], players: int) -> None:
    for event in events:
        if not _is_possible(event, range(players)):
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
        view.total in _OPEN_TOTALS
        and still_in >= MIN_SEATS
        and view.tokens[view.turn] > 0
        and len(view.hand) == (HAND_SIZE if holds_cards else 0)
        and len(view.discards) + HAND_SIZE * still_in <= len(DECK)
    )


def _is_possible(event: Event, seats: range) -> bool:
    match event:
        case Played():
            return (
                event.seat in seats
                and (event.card, event.choice) in _MOVES
                and event.before in _OPEN_TOTALS
                and event.total in _TOTALS
                and event.hit in _MILESTONES
                and event.passed in _MILESTONES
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
