"""The names of cards and moves, and the words for what a card does under the rules in play."""

import re
from collections.abc import Callable, Sequence

from voicegame_models.card_rules import CardRule, Change, Operation, parse_change
from voicegame_models.cards import Card, Choice, Kind, Move, Rank, Suit
from voicegame_models.game import Level, Rules
from voicegame_models.phrase import Phrase

NO_CHANGE = Change(Operation.ADD, 0)
_WORDED_APART = {"+1": "one", "+11": "eleven", "+10": "plus_ten", "-10": "minus_ten", "0": "zero"}


def rank_name(rank: Rank) -> Phrase:
    return Phrase("cards-rank", rank=rank.name.lower())


def suit_name(suit: Suit) -> Phrase:
    return Phrase("cards-suit", suit=suit.name.lower())


def card_name(card: Card) -> Phrase:
    return Phrase("cards-card", rank=rank_name(card.rank), suit=suit_name(card.suit))


def ranks(hand: Sequence[Card]) -> tuple[Phrase, ...]:
    return tuple(rank_name(card.rank) for card in hand)


def level_name(level: Level) -> Phrase:
    return Phrase("cards-level", level=level.value)


def kind_name(kind: Kind) -> Phrase:
    return card_name(kind) if isinstance(kind, Card) else rank_name(kind)


def suit_matters(card: Card, rules: Rules) -> bool:
    return any(single.rank is card.rank for single in rules.rule_set.singles)


def short_name(card: Card, rules: Rules) -> Phrase:
    return card_name(card) if suit_matters(card, rules) else rank_name(card.rank)


def choice_name(choice: Choice | None) -> Phrase:
    return Phrase("cards-choice", choice=_key(choice), amount=_amount(choice))


def spoken_choice(choice: Choice | None, in_words: Callable[[int], str]) -> Phrase:
    """The ways to say it, between upright bars."""
    return Phrase("cards-choice.spoken", choice=_key(choice), amount=in_words(_amount(choice)))


def move_name(move: Move, with_suit: bool = True) -> Phrase:
    card = card_name(move.card) if with_suit else rank_name(move.card.rank)
    return Phrase("cards-move", card=card, choice=_key(move.choice), amount=_amount(move.choice))


def short_move_name(move: Move, rules: Rules | None = None) -> Phrase:
    """Worded so that the player can say it back. Given the rules, it has a suit that matters."""
    name = short_name(move.card, rules) if rules else rank_name(move.card.rank)
    choice, amount = _key(move.choice), _amount(move.choice)
    return Phrase("cards-short-move", rank=name, choice=choice, amount=amount)


def rule_set_name(name: str) -> Phrase:
    """A set that nobody named is "family", "family 2" and so on, in the player's language."""
    if unnamed := re.fullmatch(r"family (\d+)", name):
        return Phrase("rules-name-numbered", name=rule_set_name("family"), number=unnamed[1])
    return Phrase("rules-name", name=name)


def rules_named(rules: Rules) -> tuple[Phrase, ...]:
    """A sentence that names the rules. The usual ones go without saying."""
    if rules.is_baazi:
        return ()
    return (Phrase("rules-named", name=rule_set_name(rules.rule_set.name)),)


def change_kind(change: Change) -> str:
    if change.operation is Operation.ADD:
        return "plus" if change.amount > 0 else "minus" if change.amount else "none"
    return change.operation.value


def change_name(change: Change) -> Phrase:
    return Phrase("cards-change", kind=change_kind(change), amount=abs(change.amount))


def effect(card: Kind, rules: Rules, total: int) -> Phrase:
    """What the card does if it is played on this total."""
    rule = rules.rule_set.rule(card)
    changes = list(rule.changes_at(total).values())
    parts = [] if only_moves_the_turn(rule, total) else [_either(changes)]
    parts += [Phrase("cards-skip")] * rule.skips + [Phrase("cards-reverse")] * rule.reverses
    parts += [Phrase("cards-choose-next")] * rule.chooses
    return Phrase("cards-effect", parts=tuple(parts))


def card_with_effect(card: Card, rules: Rules, total: int) -> Phrase:
    does = effect(card, rules, total)
    return Phrase("cards-with-effect", card=card_name(card), effect=does)


def only_moves_the_turn(rule: CardRule, total: int) -> bool:
    return rule.changes_at(total) == {None: NO_CHANGE} and rule.moves_the_turn


def is_plain(card: Kind, rules: Rules) -> bool:
    """Whether it is a number card that only adds its number."""
    rank = card.rank if isinstance(card, Card) else card
    adds = rank.isdecimal() and CardRule((Change(Operation.ADD, int(rank)),))
    return rules.rule_set.rule(card) == adds


def _either(changes: list[Change]) -> Phrase:
    first, last = changes[0], changes[-1]
    if first == last:
        return change_name(first)
    if first.operation is last.operation is Operation.ADD:
        if first.amount == -last.amount:
            return Phrase("cards-plus-or-minus", amount=abs(first.amount))
        if min(first.amount, last.amount) > 0:
            return Phrase("cards-plus-either", first=first.amount, second=last.amount)
    return Phrase("cards-either", changes=(change_name(first), change_name(last)))


def _key(choice: Choice | None) -> str:
    if choice is None:
        return "none"
    return _WORDED_APART.get(choice) or change_kind(parse_change(choice))


def _amount(choice: Choice | None) -> int:
    return abs(parse_change(choice).amount) if choice else 0
