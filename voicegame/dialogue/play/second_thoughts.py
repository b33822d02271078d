"""What "no, eleven" or "the other six" means, given the move that it objects to."""

from dataclasses import replace

from voicegame.dialogue.play.moves import fitting, legal_moves
from voicegame.dialogue.play.resolve import Unplayable, resolve
from voicegame.language.details import MoveRequest, Pick
from voicegame_models.cards import Move
from voicegame_models.game import View


def meant_instead(request: MoveRequest, move: Move, view: View) -> list[Move]:
    """`view` is the position before `move`. Empty if no move fits."""
    found: list[Move] | Unplayable = []
    if request.pick is Pick.OTHER:
        request = replace(request, pick=None)
        if others := _others(request, move, view):
            return others
    elif not (request.rank or request.suit or request.position is not None):
        # "Eleven" or "minus" is about the same card, if that has a choice.
        same = resolve(replace(request, position=0), [move.card], view.total, view.rules)
        found = same if move.choice else []
    if not found or isinstance(found, Unplayable):
        found = fitting(request, view)
    return [] if isinstance(found, Unplayable) else found


def _others(request: MoveRequest, move: Move, view: View) -> list[Move]:
    """The card's other way, another of its rank, or else the rest of the hand."""
    rest = [
        m for m in legal_moves(view) if request.rank in (None, m.card.rank) and m.card != move.card
    ]
    twins = [m for m in rest if m.card.rank is move.card.rank]
    twins = [m for m in twins if m.choice == move.choice] or twins
    ways = [m for m in legal_moves(view) if m.card == move.card and m.choice != move.choice]
    if request.rank is None:
        return ways or twins or rest
    return (twins or ways) if request.rank is move.card.rank else rest


def request_for(moves: list[Move]) -> MoveRequest:
    """For one card, by a name that can mean no other."""
    return MoveRequest(moves[0].card.rank, moves[0].card.suit, explicit=True)
