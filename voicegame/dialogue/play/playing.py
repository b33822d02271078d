"""The commands of the player's own turn, at any kind of table."""

from voicegame.dialogue.menus import Offer
from voicegame.dialogue.play import choosing, coaching, past_games
from voicegame.dialogue.play.explanations import has_something_to_explain
from voicegame.dialogue.play.seat import Seat
from voicegame.dialogue.play.wording import NO_CHANGE, card_name, kind_name, short_move_name
from voicegame.dialogue.question import Question
from voicegame.dialogue.registry import handles
from voicegame.dialogue.session import Session, Source
from voicegame.language.command import Command
from voicegame.language.details import Hint, MoveRequest
from voicegame.language.intents import Intent
from voicegame_models.card_rules import CardRule
from voicegame_models.phrase import Phrase

_BUTTONS = (Source.KEY, Source.CHOSEN)


@handles(Intent.MOVE, at=Seat, when=Seat.is_dealt)
def _move(seat: Seat, command: Command) -> None:
    seat.request(command.move or MoveRequest())


@handles(Intent.NEGATED, at=Seat, when=Seat.is_dealt)
def _negated(seat: Seat, _: Command) -> None:
    if seat.turn:
        seat.turn.decline()
    else:
        seat.session.remark((Phrase("turn-nothing-played"), seat.commentary.whose_turn()))


@handles(Intent.CORRECT, at=Seat, when=Seat.is_dealt)
def _correct(seat: Seat, command: Command) -> None:
    if seat.recent.own_play_came_last and not seat.session.question:
        seat.session.remark((Phrase("game-it-stands"), seat.commentary.whose_turn()))
    elif command.move and seat.turn:
        seat.turn.correct(command.move)
    elif seat.turn and seat.asking_about:
        seat.session.answer(seat.turn.decline)
    else:
        question = seat.session.question
        seat.session.remark(question.text if question else Phrase("turn-not-played-how"))


@handles(Intent.PASS, at=Seat, when=Seat.is_dealt)
def _pass(seat: Seat, _: Command) -> None:
    view, remark = seat.commentary.view, seat.session.remark
    passes = CardRule((NO_CHANGE,))
    passing = [kind for kind, rule in view.rules.rule_set.kinds.items() if rule == passes]
    if seat.turn is None:
        remark(seat.refusal())
    elif card := next(
        (card for card in view.hand if view.rules.rule_set.rule(card) == passes), None
    ):
        seat.turn.offer(card)
    elif passing:
        remark(Phrase("turn-no-pass", rank=kind_name(passing[0])))
    else:
        remark(Phrase("turn-no-card-passes"))


@handles(Intent.LAST_CARD, at=Seat, when=Seat.is_dealt)
def _last_card(seat: Seat, _: Command) -> None:
    session, hear = seat.session, Command(Intent.LAST_PLAYS)
    if seat.turn is None:
        session.run(hear)
        return
    card = seat.turn.view.hand[-1]
    play = Command(Intent.MOVE, MoveRequest(card.rank, card.suit, explicit=True))
    options = (
        session.offer(Phrase("game-last-play"), hear, Phrase("game-last-play.also")),
        Offer(
            Phrase("game-play-card", card=card_name(card)),
            lambda: session.run(play),
            also=Phrase("game-play-card.also", card=card_name(card)),
        ),
    )
    session.ask(Question(Phrase("game-last-card", card=card_name(card)), options))


@handles(Intent.HINT, Intent.WHY, at=Seat, when=Seat.is_dealt)
def _hint(seat: Seat, command: Command) -> None:
    asked, session = command.of(Hint), seat.session
    typed_why = command.intent is Intent.WHY and session.given.source not in _BUTTONS
    if typed_why and not (seat.turn and seat.turn.advised) and has_something_to_explain(seat):
        session.run(Command(Intent.CAUSE))
        return
    if asked.for_the_last_move:
        seat.assist()
        session.say(coaching.verdict(session.memory.own_moves[-1:]))
        return
    if seat.turn is None:
        seat.session.remark(seat.refusal())
        return
    seat.turn.advised = True
    view, names = seat.turn.view, seat.commentary.names
    seat.assist()
    advised = coaching.best_move(view, asked.among)
    best, whom = advised._replace(chosen=None), choosing.advice(advised, names)
    seat.turn.mention(best)
    if seat.asking_about not in (None, best.card):
        session.drop_question()  # A double tap would else answer it, and play the other card.
    if asked.offer_the_move:
        seat.turn.propose(best)
    elif asked.among:
        session.say(Phrase("thread-better", move=short_move_name(best, view.rules)))
    elif command.intent is Intent.HINT:
        seat.session.say((coaching.hint(view), *whom))
    else:
        seat.session.say((coaching.why(view, names), *whom))


def _has_mentioned_a_move(seat: Seat, _: Command) -> bool:
    asks_something_else = seat.session.question and not seat.asking_about
    return bool(seat.turn and seat.turn.mentioned) and not (seat.paused or asks_something_else)


@handles(Intent.YES, at=Seat, when=_has_mentioned_a_move)
def _play_that(seat: Seat, _: Command) -> None:
    if seat.turn and seat.turn.mentioned:
        seat.turn.propose(seat.turn.mentioned)


@handles(Intent.REVIEW)
def _review(session: Session, _: Command) -> None:
    view = session.scene.view
    if view and view.holds_cards:
        session.remark(Phrase("coach-review-later"))
        return
    for line in coaching.review(past_games.latest_turns(session)):
        session.say(line)
