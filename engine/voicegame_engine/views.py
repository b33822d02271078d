"""What a seat may know. Bots, hints and online players get nothing else."""

from collections.abc import Iterable

from voicegame_models.events import Drew, Event
from voicegame_models.game import GameState, View


def view_of(state: GameState, seat: int | None) -> View:
    return View(
        seat=seat,
        hand=() if seat is None else state.hands[seat],
        rules=state.rules,
        discards=state.discards,
        tokens=state.tokens,
        total=state.total,
        turn=state.turn,
        dealer=state.dealer,
        direction=state.direction,
        round=state.round,
        revision=state.revision,
        recent=state.recent,
        winner=state.winner,
    )


def visible_events(events: Iterable[Event], seat: int | None) -> tuple[Event, ...]:
    return tuple(event for event in events if not isinstance(event, Drew) or event.seat == seat)
