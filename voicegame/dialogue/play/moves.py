"""The moves open to a seat, and what each would do."""

from voicegame.dialogue.play.narration import Commentary
from voicegame.dialogue.play.resolve import Unplayable, resolve
from voicegame.dialogue.play.wording import card_with_effect, short_move_name
from voicegame.language.details import MoveRequest
from voicegame_engine.rulebook import Outcome, next_seat, rulebook
from voicegame_models.cards import Card, Move
from voicegame_models.game import View
from voicegame_models.phrase import Phrase


def outcome_of(move: Move, view: View) -> Outcome:
    return rulebook(view.rules).outcome(view.total, move.card, move.choice)


def fitting(request: MoveRequest, view: View) -> list[Move] | Unplayable:
    return resolve(request, view.hand, view.total, view.rules)


def legal_moves(view: View) -> list[Move]:
    return rulebook(view.rules).legal_moves(view.total, view.hand)


def distinct_moves(view: View) -> list[Move]:
    """Two cards of one kind do the same, so one stands for both."""
    kind = view.rules.rule_set.kind
    return list({(kind(move.card), move.choice): move for move in legal_moves(view)}.values())


def safe_moves(view: View) -> list[Move]:
    return [move for move in distinct_moves(view) if not outcome_of(move, view).mover_loses]


def consequence(move: Move, view: View) -> Phrase:
    """A clause without its full stop: "Five makes 33: everyone else loses one token"."""
    result, name = outcome_of(move, view), short_move_name(move, view.rules)
    if result.hit:
        cost = Phrase("cards-tokens", tokens=result.others_lose)
        return Phrase("turn-would-hit", move=name, total=result.total, cost=cost)
    if result.passed:
        cost = Phrase("cards-tokens", tokens=result.mover_loses)
        return Phrase(
            "turn-would-pass", move=name, total=result.total, over=result.passed, cost=cost
        )
    return Phrase("turn-would-make", move=name, total=result.total, same=result.total == view.total)


def consequences(moves: list[Move], says: Commentary) -> tuple[Phrase, ...]:
    """A sentence for each, and one more if it changes who plays next."""
    view, sentences = says.view, []
    for move in moves:
        sentences.append(Phrase("common-sentence", words=consequence(move, view)))
        rule = view.rules.rule_set.rule(move.card)
        if view.seat is None or outcome_of(move, view).ends_round:
            continue
        following = next_seat(view.tokens, view.seat, view.direction * (-1 if rule.reverses else 1))
        if rule.skips:
            sentences.append(Phrase("thread-would-skip", name=says.names[following]))
        elif rule.reverses and sum(map(bool, view.tokens)) > 2:
            sentences.append(Phrase("thread-would-reverse", name=says.names[following]))
    return tuple(sentences)


def preview(card: Card, view: View) -> Phrase:
    results = [
        Phrase(
            "answer-result",
            kind="hit" if after.hit else "over" if after.passed else "plain",
            total=after.total,
            over=after.passed or 0,
        )
        for after in rulebook(view.rules).outcomes(view.total, card).values()
    ]
    named = card_with_effect(card, view.rules, view.total)
    if len(results) == 1:
        return Phrase("answer-preview", card=named, first=results[0])
    return Phrase("answer-preview-both", card=named, first=results[0], second=results[1])
