"""Any rule set in words: the whole of it, one card of it, or how it differs from another."""

from collections.abc import Iterable, Sequence
from functools import reduce

from voicegame.dialogue.play.wording import (
    NO_CHANGE,
    change_kind,
    is_plain,
    kind_name,
    rank_name,
    rules_named,
)
from voicegame_models.card_rules import LIMIT, CardRule, Change, Operation
from voicegame_models.cards import DECK, Kind, Rank
from voicegame_models.game import Rules
from voicegame_models.phrase import Argument, Phrase
from voicegame_models.rule_set import BAAZI, Milestone, RuleSet

_HALVE = Change(Operation.HALVE)
_PASS = CardRule((NO_CHANGE,))


def stakes(rule_set: RuleSet) -> list[Argument]:
    return [part for part in (_milestones(_lower_milestones(rule_set)), _limit(rule_set)) if part]


def describe(rules: Rules) -> list[Argument]:
    """In parts, so that each can be skipped."""
    rule_set, lower = rules.rule_set, _lower_milestones(rules.rule_set)
    special = [rank for rank in Rank if not is_plain(rank, rules)]
    rest = [Phrase("rules-the-rest")] * (len(special) < len(Rank))
    parts: list[Argument] = [
        (*rules_named(rules), Phrase("rules-turn", cards=rule_set.hand)),
        _milestones(lower),
        (_limit(rule_set), Phrase("rules-winner")),
        (*_cards(special, rule_set), *rest, *_singles(rule_set.singles, rule_set)),
        _rising(rule_set, house=rules.house_rule),
    ]
    return [part for part in parts if part]


def differences(rule_set: RuleSet, familiar: RuleSet) -> tuple[Phrase, ...]:
    """What a player who knows `familiar` must be told. Empty when they play alike."""
    now, before = _lower_milestones(rule_set), _lower_milestones(familiar)
    changed = [rank for rank in Rank if rule_set.cards[rank] != familiar.cards[rank]]
    singles = [
        card
        for card in DECK
        if (card in rule_set.singles and card.rank in changed)
        or (rule_set.rule(card) != familiar.rule(card) and card.rank not in changed)
    ]
    sentences = [Phrase("rules-hand", cards=rule_set.hand)] * (rule_set.hand != familiar.hand)
    sentences += [*_cards(changed, rule_set), *_singles(singles, rule_set)]
    sentences += _milestones(m for m in now if m not in before)
    if gone := tuple(m.total for m in before if m.total not in (each.total for each in now)):
        sentences.append(Phrase("rules-no-milestone", totals=gone))
    if rule_set.milestone(LIMIT) != familiar.milestone(LIMIT):
        sentences.append(_limit(rule_set))
    if rule_set.rising_only != familiar.rising_only:
        sentences += _rising(rule_set, house=False)
        if familiar.rising_only and (totals := _landings(rule_set)):
            sentences.append(Phrase("rules-falling-too", totals=totals))
    return tuple(sentences)


def explain(rank: Rank, rules: Rules) -> tuple[Phrase, ...]:
    rule, singles = rules.rule_set.cards[rank], rules.rule_set.singles
    does = Phrase("rules-with-turn", does=_does(rule.changes, 1, brief=False), turn=_turn(rule))
    if rule.chooses:
        does = Phrase("rules-does-both", does=does, turn=Phrase("rules-chooses", count=1))
    sentences = [Phrase("rules-card", name=rank_name(rank), does=does), *_exception(rule, 1)]
    sentences += [Phrase("rules-rounds-down")] * (_HALVE in rule.changes)
    sentences += [Phrase("rules-always-safe")] * (rule == _PASS)
    sentences += [Phrase("rules-play-again")] * rule.skips
    return (*sentences, *_singles((card for card in singles if card.rank is rank), rules.rule_set))


def in_brief(kind: Kind, rule_set: RuleSet) -> tuple[Phrase, ...]:
    return tuple(_alike(rule_set.rule(kind), [kind]))


def tips(rule_set: RuleSet) -> list[Phrase]:
    """Those that hold under these rules, each with the card that it applies to."""
    cards = rule_set.cards
    aiming = all(cards[rank].changes == BAAZI.cards[rank].changes for rank in (Rank.ACE, Rank.TEN))
    five_hits = cards[Rank.FIVE] == BAAZI.cards[Rank.FIVE] and 33 in _landings(rule_set)
    subjects = [
        [rank for rank in Rank if cards[rank] == _PASS],
        [Rank.ACE] * (aiming and any(each.landing for each in rule_set.milestones)),
        [Rank.FIVE] * five_hits,
        [rank for rank in Rank if cards[rank] == _PASS._replace(skips=True)],
        [rank for rank in Rank if cards[rank].reverses],
        [rank for rank in Rank if _HALVE in cards[rank].changes],
    ]
    found = [(number, ranks[0]) for number, ranks in enumerate(subjects, 1) if ranks]
    told = [Phrase("rules-tip", number=number, card=rank_name(rank)) for number, rank in found]
    return told or [Phrase("rules-tip-hint")]


def _lower_milestones(rule_set: RuleSet) -> list[Milestone]:
    return [each for each in rule_set.milestones if each.total < LIMIT]


def _landings(rule_set: RuleSet) -> tuple[int, ...]:
    return tuple(each.total for each in _lower_milestones(rule_set) if each.landing)


def _cost(tokens: int) -> Phrase:
    return Phrase("cards-tokens", tokens=tokens)


def _milestones(milestones: Iterable[Milestone]) -> tuple[Phrase, ...]:
    by_stakes: dict[tuple[int, int], tuple[int, ...]] = {}
    for each in milestones:
        stakes = each.landing, each.passing
        by_stakes[stakes] = (*by_stakes.get(stakes, ()), each.total)
    return tuple(
        Phrase("rules-landing", totals=totals, cost=_cost(landing), passing=passing)
        if landing
        else Phrase("rules-passing", totals=totals, cost=_cost(passing))
        for (landing, passing), totals in by_stakes.items()
    )


def _limit(rule_set: RuleSet) -> Phrase:
    limit = rule_set.milestone(LIMIT)
    is_like_others = limit.landing == limit.passing and _landings(rule_set)
    kind = "even" if is_like_others else "uneven" if limit.landing else "open"
    return Phrase(
        "rules-limit", kind=kind, landing=_cost(limit.landing), passing=_cost(limit.passing)
    )


def _rising(rule_set: RuleSet, house: bool) -> tuple[Phrase, ...]:
    totals = _landings(rule_set)
    if not (rule_set.rising_only and totals):
        return ()
    sentence = Phrase("rules-rising-only", totals=totals, count=len(totals))
    return (Phrase("rules-house-rule", rule=sentence) if house else sentence,)


def _cards(ranks: Iterable[Rank], rule_set: RuleSet) -> list[Phrase]:
    """Cards that do the same share a sentence."""
    alike: dict[CardRule, list[Rank]] = {}
    for rank in ranks:
        alike.setdefault(rule_set.cards[rank], []).append(rank)
    groups, closing = list(alike.items()), []
    if len(groups) > 1 and all(_only_adds(rule) and len(same) == 1 for rule, same in groups[-2:]):
        (first, (one,)), (second, (other,)) = groups[-2:]
        del groups[-2:]
        closing.append(
            Phrase(
                "rules-two-adders",
                first=rank_name(one),
                first_amount=first.changes[0].amount,
                second=rank_name(other),
                second_amount=second.changes[0].amount,
            )
        )
    return [sentence for group in groups for sentence in _alike(*group)] + closing


def _singles(cards: Iterable[Kind], rule_set: RuleSet) -> list[Phrase]:
    return [sentence for card in cards for sentence in in_brief(card, rule_set)]


def _alike(rule: CardRule, kinds: Sequence[Kind]) -> list[Phrase]:
    count, turn = len(kinds), _turn(rule)
    only_moves = rule.changes == (NO_CHANGE,) and rule.moves_the_turn
    deeds = [_does(rule.changes, count, brief=True)] * (not only_moves)
    deeds += [Phrase("rules-turn-brief", turn=turn, count=count)] * (turn != "none")
    deeds += [Phrase("rules-chooses", count=count)] * rule.chooses
    does = reduce(lambda first, then: Phrase("rules-does-both", does=first, turn=then), deeds)
    names = tuple(map(kind_name, kinds))
    return [Phrase("rules-cards", names=names, does=does), *_exception(rule, count)]


def _only_adds(rule: CardRule) -> bool:
    return rule == CardRule(rule.changes[:1]) and change_kind(rule.changes[0]) == "plus"


def _turn(rule: CardRule) -> str:
    if rule.skips:
        return "both" if rule.reverses else "skip"
    return "reverse" if rule.reverses else "none"


def _exception(rule: CardRule, count: int) -> list[Phrase]:
    if not (unasked := rule.unasked):
        return []
    does = _does((unasked.change,), count, brief=True)
    least, even = unasked.from_total, unasked.only_even
    return [Phrase("rules-unasked", total=least, even=even, count=count, does=does)]


def _does(changes: tuple[Change, ...], count: int, brief: bool) -> Phrase:
    """What `count` cards do, as the rest of a sentence that begins with their names."""
    kinds, first, last = tuple(map(change_kind, changes)), changes[0], changes[-1]
    if len(changes) == 1 and brief:
        return Phrase("rules-does-brief", kind=kinds[0], amount=abs(first.amount), count=count)
    if len(changes) == 1:
        return Phrase("rules-does", kind=kinds[0], amount=abs(first.amount))
    if kinds == ("plus", "plus"):
        either = Phrase("rules-adds-either", first=first.amount, second=last.amount, count=count)
    elif set(kinds) == {"double", "halve"}:
        either = Phrase("rules-scales", count=count, brief=brief)
    elif brief and set(kinds) == {"plus", "minus"} and first.amount == -last.amount:
        either = Phrase("rules-adds-or-takes", amount=abs(first.amount), count=count)
    else:
        either = Phrase("rules-either", ways=tuple(_does((c,), count, brief) for c in changes))
    return either if brief else Phrase("rules-as-you-choose", either=either)
