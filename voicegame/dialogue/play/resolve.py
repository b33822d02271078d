"""Matches what was said against the legal moves. Each way of failing has its own answer."""

from collections.abc import Sequence
from dataclasses import dataclass

from voicegame.dialogue.command import MoveRequest, Way
from voicegame.dialogue.play.wording import capital, card_name, effect, rank_name, ranks
from voicegame_engine.scoring import legal_moves, outcome
from voicegame_models.cards import DECK, Card, Choice, Move, Rank

LARGEST_STEP = 13  # A larger number can only be a total.
_CHOICES_BY_WAY = {
    Way.PLUS: (Choice.ONE, Choice.ELEVEN, Choice.PLUS_TEN, None),
    Way.MINUS: (Choice.MINUS_TEN,),
    Way.DOUBLE: (Choice.DOUBLE,),
    Way.HALVE: (Choice.HALVE,),
    Way.HIGH: (Choice.ELEVEN, Choice.PLUS_TEN),
    Way.LOW: (Choice.ONE, Choice.MINUS_TEN),
}


@dataclass(frozen=True)
class Unplayable:
    reason: str
    instead: Card | None = None  # The same rank in another suit, which would do the same.


def resolve(request: MoveRequest, hand: Sequence[Card], total: int) -> list[Move] | Unplayable:
    """The moves that fit, with one card to a rank. Several mean that a question is needed."""
    rank = request.rank or _implied_rank(request)
    cards = [
        card
        for place, card in enumerate(hand)
        if request.position in (None, place)
        and rank in (None, card.rank)
        and request.suit in (None, card.suit)
    ]
    if not cards:
        return _not_held(request, rank, hand)
    first_of_rank = list({card.rank: card for card in reversed(cards)}.values())[::-1]
    moves = [move for move in legal_moves(first_of_rank) if _fits(move, request, total)]
    if request.number is not None and not _repeats_rank(request):
        by_amount = [move for move in moves if _amount(move) == request.number]
        named = rank is not None or request.position is not None
        moves = by_amount or [m for m in moves if named and _result(m, total) == request.number]
    if moves:
        return moves
    if len(first_of_rank) == 1 and (rank or request.position is not None):
        return Unplayable(_impossible(cards[0], request, total))
    if request.result is not None:
        return Unplayable(f"No card makes {request.result}. You hold {ranks(hand)}.")
    return Unplayable(f"No card does that. You hold {ranks(hand)}.")


def _implied_rank(request: MoveRequest) -> Rank | None:
    if request.position is not None:
        return None
    if request.way in (Way.DOUBLE, Way.HALVE):
        return Rank.TWO
    if request.way is Way.MINUS and request.number in (None, 10):
        return Rank.TEN
    if request.number is None or request.way is Way.MINUS:
        return None
    adding = (move for move in legal_moves(DECK) if _amount(move) == request.number)
    return next((move.card.rank for move in adding), None)


def _repeats_rank(request: MoveRequest) -> bool:
    return request.rank == str(request.number)


def _fits(move: Move, request: MoveRequest, total: int) -> bool:
    return (request.way is None or move.choice in _CHOICES_BY_WAY[request.way]) and (
        request.result in (None, _result(move, total))
    )


def _result(move: Move, total: int) -> int:
    return outcome(total, move.card.rank, move.choice).total


def _amount(move: Move) -> int | None:
    if move.card.rank is Rank.TWO:
        return None
    return abs(int(move.choice)) if move.choice else _result(move, 0)


def _not_held(request: MoveRequest, rank: Rank | None, hand: Sequence[Card]) -> Unplayable:
    if request.position is not None and request.position < len(hand):
        return Unplayable(f"That card is {card_name(hand[request.position])}.")
    suit = request.suit.name.lower() if request.suit else "such card"
    same_rank = next((card for card in hand if card.rank is rank), None)
    if same_rank:
        return Unplayable(f"You have no {rank_name(same_rank.rank)} of {suit}.", same_rank)
    return Unplayable(f"You have no {rank_name(rank) if rank else suit}. You hold {ranks(hand)}.")


def _impossible(card: Card, request: MoveRequest, total: int) -> str:
    name = capital(rank_name(card.rank))
    if request.result is None:
        return f"{name} cannot do that. It is {effect(card.rank)}."
    results = " or ".join(str(_result(move, total)) for move in legal_moves([card]))
    return f"{name} makes {results}, not {request.result}."
