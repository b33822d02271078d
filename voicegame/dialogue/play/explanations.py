"""Answers that look back for a cause, or weigh cards against each other."""

from voicegame.dialogue.play.moves import consequences, distinct_moves, fitting
from voicegame.dialogue.play.resolve import Unplayable
from voicegame.dialogue.play.seat import Seat
from voicegame.dialogue.play.wording import card_with_effect, move_name
from voicegame.dialogue.registry import handles
from voicegame.language.command import Command
from voicegame.language.details import Cause, Comparison, Hint, MoveRequest
from voicegame.language.intents import Intent
from voicegame_models.cards import Move
from voicegame_models.events import Played
from voicegame_models.phrase import Argument, Phrase


@handles(Intent.CAUSE, at=Seat, when=Seat.is_dealt)
def _cause(seat: Seat, command: Command) -> None:
    seat.session.say(_cause_of(command.of(Cause), seat))


def has_something_to_explain(seat: Seat) -> bool:
    """Whether a play since the player's last turn cost tokens or skipped them."""
    return _surprise(seat) is not None


def _surprise(seat: Seat) -> Cause | None:
    recent, me = seat.recent, seat.commentary.view.seat
    for play in reversed(seat.plays):
        if any(play.lost):
            return Cause("own_loss" if me is not None and play.lost[me] else "other_loss")
        if me is not None and recent.skips.get(me) is play:
            return Cause("skip")
        if play.seat == me:
            break
    return None


def _cause_of(asked: Cause, seat: Seat) -> Argument:
    recent, says = seat.recent, seat.commentary
    words = seat.session.language.normalize
    everyone = list(range(len(says.names)))
    named = [n for n in everyone if words(says.names[n]) == words(asked.name)]
    own = [n for n in everyone if n == says.view.seat]
    match asked.of:
        case "anything":
            return _cause_of(_surprise(seat) or Cause("total"), seat)
        case "own_loss" | "other_loss":
            others = named or [n for n in everyone if n not in own]
            whose = own if asked.of == "own_loss" else others
            if play := recent.loss_of(whose):
                return _loss(play, seat)
            if len(whose) == 1:
                return Phrase("thread-no-loss", **says.who(whose[0]))
            return Phrase("thread-no-other-loss")
        case "skip" if recent.skips and list(recent.skips.values())[-1] in seat.plays:
            *_, (skipped, play) = recent.skips.items()
            return _played(play, seat), Phrase("thread-skipped", **says.who(skipped))
        case "skip":
            reversed_ = [Phrase("thread-reversed")] * (says.view.direction < 0)
            return Phrase("thread-no-skip"), *reversed_, says.whose_turn()
    ender = recent.round_ender
    if ender and (asked.of == "round" or ender is recent.play):
        return says.past_play(ender), Phrase("thread-new-round")
    if play := recent.play:
        if play.before == play.total:
            return _played(play, seat), Phrase("thread-no-change", total=play.total)
        return _played(play, seat), Phrase("thread-change", before=play.before, total=play.total)
    return Phrase("answer-no-plays")


def _played(play: Played, seat: Seat) -> Phrase:
    move = move_name(play.move, with_suit=False)
    return Phrase("thread-played", move=move, **seat.commentary.who(play.seat))


def _loss(play: Played, seat: Seat) -> Phrase:
    move, who = move_name(play.move, with_suit=False), seat.commentary.who(play.seat)
    if play.hit:
        return Phrase("thread-hit", move=move, total=play.total, **who)
    return Phrase("thread-over", move=move, total=play.total, over=play.passed or 0, **who)


@handles(Intent.DRAWN, at=Seat, when=Seat.is_dealt)
def _drawn(seat: Seat, _: Command) -> None:
    view, card = seat.commentary.view, seat.recent.drawn
    if card and card in view.hand:
        seat.session.say(card_with_effect(card, view.rules, view.total))
    else:
        seat.session.say((Phrase("thread-nothing-drawn"), seat.commentary.hand()))


@handles(Intent.COMPARE, at=Seat, when=Seat.is_dealt)
def _compare(seat: Seat, command: Command) -> None:
    asked, view, session = command.of(Comparison), seat.commentary.view, seat.session
    if not view.holds_cards:
        session.say(seat.refusal())
        return
    ranks = asked.ranks or tuple(card.rank for card in [seat.asking_about] if card)
    if asked.advise and not ranks:
        session.run(Command(Intent.HINT))
        return
    moves: list[Move] = [] if ranks else distinct_moves(view)
    for rank in ranks:
        found = fitting(MoveRequest(rank), view)
        if isinstance(found, Unplayable):
            session.say(found.reason)
        else:
            moves += found
    if moves:
        session.say(consequences(moves, seat.commentary))
    if seat.turn:
        seat.turn.mention(moves[0] if len(moves) == 1 else None)
        if asked.advise and len(moves) > 1:
            session.run(Command(Intent.HINT, Hint(among=ranks)))
