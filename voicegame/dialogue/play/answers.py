"""Answers about the position, worked out from the player's view."""

from collections.abc import Callable, Sequence

from voicegame.dialogue.play.moves import (
    consequences,
    distinct_moves,
    fitting,
    safe_moves,
)
from voicegame.dialogue.play.narration import Commentary
from voicegame.dialogue.play.resolve import LARGEST_STEP, Unplayable
from voicegame.dialogue.play.seat import Seat
from voicegame.dialogue.play.wording import card_name, card_with_effect, rank_name, short_move_name
from voicegame.dialogue.registry import handles
from voicegame.dialogue.session import Source
from voicegame.language.command import Command
from voicegame.language.details import Milestone, MoveRequest, Person, Pick
from voicegame.language.intents import Intent
from voicegame_engine.rulebook import next_seat, rulebook
from voicegame_models.capability import Capability
from voicegame_models.cards import DECK, Rank
from voicegame_models.events import Played
from voicegame_models.game import View
from voicegame_models.phrase import Argument, Phrase

_Answer = Callable[[Seat, Command], Argument]
_DISCARDS_READ = 8


def _answers(intent: Intent, needs_cards: bool = False) -> Callable[[_Answer], _Answer]:
    def register(answer: _Answer) -> _Answer:
        @handles(intent, at=Seat, when=Seat.is_dealt)
        def say(seat: Seat, command: Command) -> None:
            cannot = needs_cards and not seat.commentary.view.holds_cards
            seat.session.say(seat.refusal() if cannot else answer(seat, command))

        return answer

    return register


@_answers(Intent.TOTAL)
def _total(seat: Seat, _: Command) -> Argument:
    return seat.commentary.total()


@_answers(Intent.HAND)
def _hand(seat: Seat, command: Command) -> Argument:
    asked, view = command.move, seat.commentary.view
    if asked is None or not view.hand:
        return seat.commentary.hand()
    moves = fitting(asked, view)
    if isinstance(moves, Unplayable):
        return moves.reason
    cards = [move.card for move in moves]
    if asked.pick not in (None, Pick.PICTURE) or asked.position is not None:
        return card_with_effect(cards[0], view.rules, view.total)
    fit = {card.rank for card in cards}
    held = (card for card in view.hand if card.rank in fit and asked.suit in (None, card.suit))
    return Phrase("turn-you-hold", hand=tuple(map(card_name, held)))


@_answers(Intent.TOKENS)
@_answers(Intent.STANDINGS)
def _tokens(seat: Seat, _: Command) -> Argument:
    return seat.commentary.standing()


@_answers(Intent.TURN)
def _turn(seat: Seat, _: Command) -> Argument:
    return seat.commentary.whose_turn()


@_answers(Intent.ROUND)
def _round(seat: Seat, _: Command) -> Argument:
    return Phrase("play-round", round=seat.commentary.view.round)


@_answers(Intent.LEADER)
def _leader(seat: Seat, _: Command) -> Argument:
    commentary, tokens = seat.commentary, seat.commentary.view.tokens
    if commentary.view.winner is not None:
        return commentary.whose_turn()
    if tokens.count(max(tokens)) > 1:
        return Phrase("answer-no-leader"), commentary.standing()
    ahead = commentary.who(tokens.index(max(tokens)))
    return Phrase("answer-leader", **ahead), commentary.standing()


@_answers(Intent.NEXT_PLAYER)
def _next_player(seat: Seat, command: Command) -> Argument:
    commentary, view = seat.commentary, seat.commentary.view
    if view.winner is not None:
        return commentary.whose_turn()
    if command.of(Person).name:  # The order answers both "who is after Sam" and "is Sam next".
        return _direction(seat, command)
    return Phrase("answer-next", **commentary.who(_order(view)[1]))


@_answers(Intent.DIRECTION)
def _direction(seat: Seat, _: Command) -> Argument:
    commentary, view = seat.commentary, seat.commentary.view
    names = tuple(Phrase("answer-player", **commentary.who(each)) for each in _order(view))
    return Phrase("answer-direction", clockwise=view.direction == 1, names=names)


@_answers(Intent.LAST_PLAYS)
def _last_plays(seat: Seat, command: Command) -> Argument:
    commentary, plays = seat.commentary, list(seat.plays)
    words, whose = seat.session.language.normalize, command.of(Person).name
    named = [n for n, name in enumerate(commentary.names) if words(name) == words(whose)]
    if whose and named:
        latest = [play for play in plays if play.seat in named][-1:]
        none = Phrase("answer-not-played-yet", name=commentary.names[named[0]])
    else:
        latest = plays[-max(2, sum(map(bool, commentary.view.tokens))) :]
        none = Phrase("answer-no-plays")
    return tuple(map(commentary.past_play, latest)) or none


@_answers(Intent.DISCARDS)
def _discards(seat: Seat, command: Command) -> Argument:
    gone = [card.rank for card in reversed(seat.commentary.view.discards)]
    if command.move and (rank := command.move.rank):
        return Phrase("answer-rank-gone", rank=rank_name(rank), count=gone.count(rank))
    if len(gone) <= _DISCARDS_READ:
        return Phrase("answer-discards", ranks=tuple(map(rank_name, gone)), count=len(gone))
    counts = tuple(
        Phrase("answer-rank-count", rank=rank_name(rank), count=gone.count(rank))
        for rank in Rank
        if rank in gone
    )
    return Phrase("answer-many-discards", counts=counts, count=len(gone))


@_answers(Intent.DECK)
def _deck(seat: Seat, _: Command) -> Argument:
    view = seat.commentary.view
    in_hands = view.rules.rule_set.hand * (sum(map(bool, view.tokens)) + seat.hands_buried)
    return Phrase("answer-deck", count=max(0, len(DECK) - len(view.discards) - in_hands))


@_answers(Intent.MILESTONE)
def _milestone(seat: Seat, command: Command) -> Argument:
    view = seat.commentary.view
    aim = command.of(Milestone).total or rulebook(view.rules).next_milestone(view.total).total
    if aim < view.total:
        return Phrase("answer-milestone-behind", milestone=aim, total=view.total)
    return Phrase("answer-milestone", gap=aim - view.total, milestone=aim)


@_answers(Intent.STATUS)
def _status(seat: Seat, command: Command) -> Argument:
    session = seat.session
    # On a page only its key asks for the braille line. Anyone else would not know what it is.
    on_a_page = Capability.PAGE in session.surroundings.capabilities
    if command.loose or (on_a_page and session.given.source is not Source.KEY):
        return seat.position()
    return status_line(seat.commentary.view)


@_answers(Intent.WHAT_IF, needs_cards=True)
def _what_if(seat: Seat, command: Command) -> Argument:
    request, view = command.move or MoveRequest(), seat.commentary.view
    if request == MoveRequest(number=request.number) and (request.number or 0) > LARGEST_STEP:
        request = MoveRequest(result=request.number)
    moves = fitting(request, view)
    if isinstance(moves, Unplayable):
        return moves.reason
    if seat.turn:
        seat.turn.mention(moves[0] if len(moves) == 1 else None)
    return consequences(moves, seat.commentary)


@_answers(Intent.SAFE_CARDS, needs_cards=True)
def _safe_cards(seat: Seat, _: Command) -> Argument:
    view = seat.commentary.view
    safe = safe_moves(view)
    if not safe:
        return Phrase("answer-none-safe")
    if len(safe) == len(distinct_moves(view)):
        return Phrase("answer-all-safe")
    return Phrase("answer-safe", moves=tuple(short_move_name(m, view.rules) for m in safe))


def status_line(view: View) -> Phrase:
    """At most 40 characters, for a braille display. The player's tokens come first."""
    first = view.seat or 0
    tokens = "/".join(map(str, view.tokens[first:] + view.tokens[:first]))
    hand = tuple(Phrase("answer-rank-mark", rank=card.rank.value) for card in view.hand)
    mark = Phrase("answer-status-own-turn") if view.to_move else ""
    return Phrase("answer-status", parts=(view.total, hand, tokens, mark))


def missed(plays: Sequence[Played], commentary: Commentary) -> tuple[Phrase, ...]:
    """A short account of plays that were made while the player was away."""
    last = tuple(map(commentary.past_play, plays[-1:]))
    if len(plays) < 2:
        return last
    lost = [sum(losses) for losses in zip(*(play.lost for play in plays), strict=True)]
    losers = tuple(
        Phrase("answer-lost", tokens=loss, **commentary.who(seat))
        for seat, loss in enumerate(lost)
        if loss
    )
    losses = [Phrase("play-tokens", counts=losers)] * bool(losers)
    return (Phrase("answer-missed", plays=len(plays)), *losses, *last)


def _order(view: View) -> list[int]:
    order = [view.turn]
    while view.winner is None and len(order) < sum(map(bool, view.tokens)):
        order.append(next_seat(view.tokens, order[-1], view.direction))
    return order
