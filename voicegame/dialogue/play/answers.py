"""Answers about the position, worked out from the player's view."""

from collections.abc import Sequence

from voicegame.dialogue.command import MoveRequest
from voicegame.dialogue.play.narration import Narrator
from voicegame.dialogue.play.resolve import LARGEST_STEP, Unplayable, resolve
from voicegame.dialogue.play.wording import (
    capital,
    card_name,
    counted,
    effect,
    listing,
    short_move_name,
    tokens_in_words,
)
from voicegame_engine.game import next_seat
from voicegame_engine.scoring import Outcome, legal_moves, outcome
from voicegame_models.cards import Card, Move
from voicegame_models.events import Played
from voicegame_models.game import View


def outcome_of(move: Move, view: View) -> Outcome:
    return outcome(view.total, move.card.rank, move.choice, view.rules.rising_only)


def distinct_moves(view: View) -> list[Move]:
    """Two cards of one rank do the same, so one stands for both."""
    return list({(m.card.rank, m.choice): m for m in legal_moves(view.hand)}.values())


def safe_moves(view: View) -> list[Move]:
    return [move for move in distinct_moves(view) if not outcome_of(move, view).mover_loses]


def consequence(move: Move, view: View) -> str:
    """A clause without its full stop: "Five makes 33: everyone else loses one token"."""
    result, name = outcome_of(move, view), capital(short_move_name(move))
    if result.hit:
        cost = tokens_in_words(result.others_lose)
        return f"{name} makes {result.total}: everyone else loses {cost}"
    if result.passed:
        cost = tokens_in_words(result.mover_loses)
        return f"{name} makes {result.total}, over {result.passed}: you lose {cost}"
    return f"{name} {'keeps it at' if result.total == view.total else 'makes'} {result.total}"


def what_if(request: MoveRequest, view: View) -> str:
    if request == MoveRequest(number=request.number) and (request.number or 0) > LARGEST_STEP:
        request = MoveRequest(result=request.number)
    moves = resolve(request, view.hand, view.total)
    if isinstance(moves, Unplayable):
        return moves.reason
    return " ".join(f"{consequence(move, view)}." for move in moves)


def safe_cards(view: View) -> str:
    safe = safe_moves(view)
    if not safe:
        return "No card is safe."
    if len(safe) == len(distinct_moves(view)):
        return "Every move is safe."
    return f"Safe: {listing([short_move_name(move) for move in safe])}."


def preview(card: Card, view: View) -> str:
    def result(move: Move) -> str:
        after = outcome_of(move, view)
        note = ", a hit" if after.hit else f", over {after.passed}" if after.passed else ""
        return f"{after.total}{note}"

    results = ", or ".join(map(result, legal_moves([card])))
    return f"{capital(card_name(card))}, {effect(card.rank)}. Makes {results}."


def direction(narrator: Narrator) -> str:
    view = narrator.view
    order = [view.turn]
    while view.winner is None and len(order) < sum(map(bool, view.tokens)):
        order.append(next_seat(view.tokens, order[-1], view.direction))
    names = ("you" if seat == view.seat else narrator.names[seat] for seat in order)
    return f"{'Clockwise' if view.direction == 1 else 'Counterclockwise'}: {', '.join(names)}."


def last_plays(plays: Sequence[Played], narrator: Narrator) -> str:
    latest = plays[-max(2, sum(map(bool, narrator.view.tokens))) :]
    return " ".join(map(narrator.past_play, latest)) or "No card has been played yet."


def status_line(view: View) -> str:
    """At most 40 characters, for a braille display. The player's tokens come first."""
    first = view.seat or 0
    tokens = "/".join(map(str, view.tokens[first:] + view.tokens[:first]))
    hand = " ".join(card.rank for card in view.hand)
    return ", ".join(filter(None, (str(view.total), hand, tokens, "you" * view.to_move)))


def missed(plays: Sequence[Played], narrator: Narrator) -> str:
    """A short account of plays that were made while the player was away."""
    if len(plays) < 2:
        return "".join(map(narrator.past_play, plays))
    lost = [sum(losses) for losses in zip(*(play.lost for play in plays), strict=True)]
    losers = [f"{narrator.name(seat)} lost {loss}" for seat, loss in enumerate(lost) if loss]
    losses = f" {', '.join(losers)}." if losers else ""
    return f"You missed {counted(len(plays), 'play')}.{losses} {narrator.past_play(plays[-1])}"
