"""Matches what was said against the legal moves. Each way of failing has its own answer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from voicegame.dialogue.play.wording import (
    card_name,
    effect,
    rank_name,
    ranks,
    short_name,
    suit_name,
)
from voicegame.language.details import MoveRequest, Pick, Way
from voicegame_engine.rulebook import Rulebook, rulebook
from voicegame_models.card_rules import CardRule, Change, Operation
from voicegame_models.cards import Card, Move, Rank
from voicegame_models.game import Rules
from voicegame_models.phrase import Phrase

LARGEST_STEP = 13  # A larger number alone can only be a total.
_PICTURES = [Rank.JACK, Rank.QUEEN, Rank.KING]
_SCALING = {Way.PLUS: Way.DOUBLE, Way.HIGH: Way.DOUBLE, Way.MINUS: Way.HALVE, Way.LOW: Way.HALVE}
_HIGH_ACE = 10.5  # As eleven, it is above the ten and no match for a court card.


@dataclass(frozen=True)
class Unplayable:
    reason: Phrase
    instead: Card | None = None  # The same rank in another suit.


def resolve(
    request: MoveRequest, hand: Sequence[Card], total: int, rules: Rules
) -> list[Move] | Unplayable:
    """The moves that fit, with one card to a kind. Several mean that a question is needed."""
    found = _exactly(request, hand, total, rules)
    if isinstance(found, Unplayable) and request.way in _SCALING and request.number is None:
        # "Bring it down" is to halve, where no card that is meant takes anything away.
        scaled = _exactly(replace(request, way=_SCALING[request.way]), hand, total, rules)
        return found if isinstance(scaled, Unplayable) else scaled
    return found


def _exactly(
    request: MoveRequest, hand: Sequence[Card], total: int, rules: Rules
) -> list[Move] | Unplayable:
    book = rulebook(rules)
    kind, rule = book.rule_set.kind, book.rule_set.rule
    wanted = [request.rank] if request.rank else _implied_ranks(request, book)
    if request.pick is Pick.PICTURE and not request.rank:
        wanted = _PICTURES
        if not any(card.rank in _PICTURES for card in hand):
            return Unplayable(
                Phrase("thread-no-picture", held=Phrase("turn-you-hold", hand=ranks(hand)))
            )
    cards = [
        card
        for place, card in enumerate(hand)
        if place in request.places(len(hand))
        and (not wanted or card.rank in wanted)
        and request.suit in (None, card.suit)
    ]
    if not cards:
        return _not_held(request, wanted, hand)
    first_of_kind = list({kind(card): card for card in reversed(cards)}.values())[::-1]
    changes = {
        move: book.changes(total, move.card)[move.choice]
        for move in book.legal_moves(total, first_of_kind)
    }
    moves = [
        move
        for move, change in changes.items()
        if _goes(request.way, change, rule(move.card))
        and _has(request.effect, rule(move.card))
        and request.result in (None, change.applied_to(total))
    ]
    named = bool(wanted) or request.position is not None
    if request.number is not None and request.rank != str(request.number):
        by_amount = [move for move in moves if _amount(changes[move]) == request.number]
        by_result = [move for move in moves if changes[move].applied_to(total) == request.number]
        moves = by_amount or by_result * named
    elif request.number is not None:  # "Five as 5" may name a choice, or only say the card twice.
        moves = [move for move in moves if _amount(changes[move]) == request.number] or moves
    if moves:
        ranked = request.pick in (Pick.LOWEST, Pick.HIGHEST, Pick.SAFEST)
        return [_picked(request.pick, moves, total, book)] if request.pick and ranked else moves
    if len(first_of_kind) == 1 and named:
        return Unplayable(_impossible(cards[0], request, total, rules))
    if request.result is not None:
        return Unplayable(Phrase("turn-no-card-makes", total=request.result, hand=ranks(hand)))
    return Unplayable(Phrase("turn-no-card-does", hand=ranks(hand)))


def _picked(pick: Pick, moves: list[Move], total: int, book: Rulebook) -> Move:
    """Lowest and highest go by the card's face, and then by what it makes."""

    def order(move: Move) -> tuple[float, int]:
        rank = move.card.rank
        after, face = book.outcome(total, move.card, move.choice), list(Rank).index(rank) + 1
        if pick is Pick.HIGHEST:
            return -(_HIGH_ACE if rank is Rank.ACE else face), -after.total
        return face if pick is Pick.LOWEST else after.mover_loses, after.total

    return min(moves, key=order)


def _implied_ranks(request: MoveRequest, book: Rulebook) -> list[Rank]:
    """Those that "halve it", "plus 12" or "the skip card" could mean, held or not."""
    telling = request.way in (Way.DOUBLE, Way.HALVE, Way.MINUS) or request.number is not None
    if request.position is not None or not (telling or request.effect):
        return []
    return [
        kind.rank if isinstance(kind, Card) else kind
        for kind, rule in book.rule_set.kinds.items()
        if _has(request.effect, rule)
        and any(
            _goes(request.way, change, rule)
            and (_amount(change) == request.number or request.number is None or _scales(request))
            for change in (*rule.changes, *([rule.unasked.change] if rule.unasked else []))
        )
    ]


def _scales(request: MoveRequest) -> bool:
    return request.way in (Way.DOUBLE, Way.HALVE)


def _has(named_effect: str, rule: CardRule) -> bool:
    return {"skip": rule.skips, "reverse": rule.reverses}.get(named_effect, True)


def _goes(way: Way | None, change: Change, rule: CardRule) -> bool:
    adds = change.operation is Operation.ADD
    match way:
        case Way.PLUS | Way.MINUS:
            return adds and (change.amount < 0) == (way is Way.MINUS)
        case Way.HIGH | Way.LOW:
            end = max(rule.changes) if way is Way.HIGH else min(rule.changes)
            return adds and len(rule.changes) > 1 and change == end
        case _:
            return way is None or change.operation.value == way.value


def _amount(change: Change) -> int | None:
    return abs(change.amount) if change.operation is Operation.ADD else None


def _not_held(request: MoveRequest, wanted: list[Rank], hand: Sequence[Card]) -> Unplayable:
    if request.position is not None and (places := request.places(len(hand))):
        return Unplayable(Phrase("turn-that-card-is", card=card_name(hand[places[0]])))
    if request.position is not None:
        return Unplayable(Phrase("turn-you-hold", hand=ranks(hand)))
    same_rank = next((card for card in hand if card.rank in wanted), None)
    if same_rank and request.suit:
        missing = Phrase("cards-card", rank=rank_name(same_rank.rank), suit=suit_name(request.suit))
        return Unplayable(Phrase("turn-no-such-card", card=missing), same_rank)
    if wanted:
        return Unplayable(Phrase("turn-no-rank", rank=rank_name(wanted[0]), hand=ranks(hand)))
    if request.suit:
        return Unplayable(Phrase("turn-no-suit", suit=suit_name(request.suit), hand=ranks(hand)))
    return Unplayable(Phrase("turn-no-card-does", hand=ranks(hand)))


def _impossible(card: Card, request: MoveRequest, total: int, rules: Rules) -> Phrase:
    rule, name = rules.rule_set.rule(card), short_name(card, rules)
    if request.result is None and rule.unasked and None in rule.changes_at(total):
        does = effect(card, rules, total)
        return Phrase("rules-no-choice", total=total, rank=name, effect=does)
    if request.result is None:
        return Phrase("turn-cannot", rank=name, effect=effect(card, rules, total))
    results = tuple(each.total for each in rulebook(rules).outcomes(total, card).values())
    return Phrase("turn-makes-other", rank=name, totals=results, wanted=request.result)
