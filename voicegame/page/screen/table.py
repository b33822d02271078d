"""The players and the cards. A view holds no hidden card, so neither does anything made here."""

from collections.abc import Callable

from voicegame.dialogue.play.wording import card_name, effect
from voicegame.dialogue.scene import Board, TableSide
from voicegame.dialogue.scenes.online.presence import Mark, who_is_there
from voicegame_engine.rulebook import rulebook
from voicegame_models.cards import Card
from voicegame_models.phrase import Argument, Phrase

Drawing = dict[str, object]
Render = Callable[[Argument], str]


def draw_table(board: Board, render: Render) -> Drawing:
    view, last = board.view, board.last_play
    milestone = rulebook(view.rules).next_milestone(view.total).total
    distance = max(milestone - view.total, 0) if view.winner is None else 0
    last_label = Phrase("web-no-last-card")
    if last:
        name, own = board.names[last.seat], last.seat == view.seat
        last_label = Phrase("web-last-card", card=card_name(last.card), name=name, own=own)
    turned = view.direction < 0
    total = Phrase("web-total", total=view.total, distance=distance, milestone=milestone)
    way = Phrase("web-way", distance=distance, milestone=milestone)
    return {
        "revision": view.revision,
        "total": view.total,
        "total_label": render(total),
        "way": render(way) if distance else "",
        "milestones": [each.total for each in view.rules.rule_set.milestones],
        "last": _face(last.card, render) | {"seat": last.seat} if last else None,
        "last_label": render(last_label),
        "round": render(Phrase("web-round", round=view.round)),
        "reversed": turned,
        "direction_label": render(Phrase("web-direction", round=view.round, reversed=turned)),
        "hand": [_held(card, board, render) for card in view.hand if view.winner is None],
        "to_move": view.to_move and not board.paused,
    }


def draw_seats(board: Board, company: TableSide | None, render: Render) -> list[Drawing]:
    view = board.view
    there = who_is_there(company, board) if company else ()
    away = {person.name for person in there if Mark.AWAY in person.marks}
    seats: list[Drawing] = []
    for seat, tokens in enumerate(view.tokens):
        name = _name(board, seat, render)
        turn = seat == view.turn and view.winner is None
        note = "away" if board.names[seat] in away else "none"
        marks = {
            "turn": turn,
            "won": seat == view.winner,
            "out": not tokens,
            "away": note == "away",
        }
        seats.append(
            {
                "name": name,
                "label": render(Phrase("web-seat", name=name, tokens=tokens, turn=turn, note=note)),
                "note": render(Phrase("web-note", note=note)),
                "tokens": tokens,
                "marks": [mark for mark, applies in marks.items() if applies],
            }
        )
    return seats


def draw_members(company: TableSide, render: Render) -> list[Drawing]:
    """Before a game, or between two."""
    members: list[Drawing] = []
    for name, _, marks in who_is_there(company, None):
        note = ", ".join(render(Phrase("web-note", note=mark.value)) for mark in marks)
        label = Phrase("web-member", name=name, note="some" if marks else "none", label=note)
        members.append(
            {
                "name": name,
                "label": render(label),
                "note": note,
                "tokens": None,
                "marks": ["away"] * (Mark.AWAY in marks),
            }
        )
    return members


def _name(board: Board, seat: int, render: Render) -> str:
    return render(Phrase("web-you")) if seat == board.view.seat else board.names[seat]


def _face(card: Card, render: Render) -> Drawing:
    corner = Phrase("web-corner", rank=card.rank.name.lower(), number=card.rank.value)
    return {"rank": render(corner), "suit": card.suit.value, "code": str(card)}


def _held(card: Card, board: Board, render: Render) -> Drawing:
    does = effect(card, board.view.rules, board.view.total)
    label = Phrase("web-card", card=card_name(card), effect=does)
    return _face(card, render) | {"label": render(label), "effect": render(does)}
