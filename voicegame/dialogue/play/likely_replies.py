"""What the narrator may be about to say, so that a slow voice can have it ready."""

from voicegame.dialogue.play.moves import legal_moves
from voicegame.dialogue.play.narration import Commentary
from voicegame.dialogue.play.turn import which_way
from voicegame.dialogue.scene import Board
from voicegame_models.cards import Move
from voicegame_models.events import Played
from voicegame_models.game import View
from voicegame_models.phrase import Argument
from voicegame_models.settings import Verbosity


def likely_replies(board: Board, verbosity: Verbosity) -> list[Argument]:
    """The likeliest first. Only the first sentence of each is sure to be right."""
    view = board.view
    if not view.to_move:
        return []
    commentary, moves = Commentary(board.names, view, verbosity), legal_moves(view)
    ways = ([move for move in moves if move.card == card] for card in view.hand)
    return [
        *(commentary.narrate((_plain_play(move, view),), prompt=False)[0].text for move in moves),
        *(which_way(each, view) for each in ways if len(each) > 1),
        commentary.total(),
        commentary.standing(),
        commentary.hand(),
    ]


def _plain_play(move: Move, view: View) -> Played:
    """Whatever a play leads to, its telling begins with the card."""
    return Played(
        seat=view.turn,
        card=move.card,
        choice=move.choice,
        before=view.total,
        total=view.total,
        hit=None,
        passed=None,
        tokens=view.tokens,
        lost=(0,) * len(view.tokens),
    )
