"""One point of the rules in a sentence or two, from the rule set in play."""

from collections.abc import Callable

from voicegame.dialogue.help.rule_wording import explain
from voicegame.dialogue.play.wording import NO_CHANGE, change_kind, is_plain, kind_name
from voicegame.dialogue.registry import handles
from voicegame.dialogue.session import Session
from voicegame.dialogue.settings.rule_choice import rules_in_play
from voicegame.language.command import Command
from voicegame.language.details import Point, RulePoint
from voicegame.language.intents import Intent
from voicegame_models.card_rules import LIMIT, CardRule
from voicegame_models.cards import Rank
from voicegame_models.game import MAX_SEATS, Rules
from voicegame_models.phrase import Argument, Phrase


def _changes(*kinds: str) -> Callable[[CardRule], bool]:
    def does(rule: CardRule) -> bool:
        changes = (*rule.changes, *([rule.unasked.change] if rule.unasked else []))
        return any(change_kind(change) in kinds for change in changes)

    return does


_CARDS_THAT: dict[Point, Callable[[CardRule], bool]] = {
    Point.SKIPS: lambda rule: rule.skips,
    Point.REVERSES: lambda rule: rule.reverses,
    Point.LOWERS: _changes("minus", "halve"),
    Point.DOUBLES: _changes("double"),
    Point.HALVES: _changes("halve"),
    Point.HOLDS: lambda rule: rule.changes == (NO_CHANGE,),
}


@handles(Intent.RULE_POINT)
def _rule_point(session: Session, command: Command) -> None:
    rules_in_play(session, lambda rules: session.say(_answer(command.of(RulePoint), rules)))


def _answer(asked: RulePoint, rules: Rules) -> Argument:
    point, rule_set = asked.point, rules.rule_set
    if fits := _CARDS_THAT.get(point):
        kinds = (kind for kind, rule in rule_set.kinds.items() if fits(rule))
        cards = tuple(Phrase("narrow-a-card", card=kind_name(kind)) for kind in kinds)
        if not cards:
            return Phrase("narrow-no-card")
        return Phrase("narrow-which", point=point.value, cards=cards)
    match point:
        case Point.SUITS if rule_set.singles:
            return Phrase("narrow-suits-matter", cards=tuple(map(kind_name, rule_set.singles)))
        case Point.SPECIAL:
            special = (kind for kind in rule_set.kinds if not is_plain(kind, rules))
            return Phrase("narrow-special", cards=tuple(map(kind_name, special)))
        case Point.PICTURES:
            return tuple(explain(rank, rules)[0] for rank in (Rank.JACK, Rank.QUEEN, Rank.KING))
        case Point.LANDING | Point.PASSING:
            return _stakes(point, asked.total, rules)
        case Point.FALLING:
            return Phrase("narrow-falling", counts=not rule_set.rising_only)
        case Point.ROUND_END:
            return Phrase("narrow-round-end", rests=LIMIT in rule_set.open_totals)
    return Phrase(
        "narrow-fact", point=point.value, tokens=rules.tokens, hand=rule_set.hand, seats=MAX_SEATS
    )


def _stakes(point: Point, total: int | None, rules: Rules) -> Argument:
    """For every milestone, unless one is named."""
    by_cost: dict[int, tuple[int, ...]] = {}
    for milestone in rules.rule_set.milestones:
        cost = milestone.landing if point is Point.LANDING else milestone.passing
        if cost and total in (None, milestone.total):
            by_cost[cost] = (*by_cost.get(cost, ()), milestone.total)
    sentences = [
        Phrase(
            "narrow-stake",
            lands=point is Point.LANDING,
            totals=totals,
            cost=Phrase("cards-tokens", tokens=cost),
        )
        for cost, totals in by_cost.items()
    ]
    ends = [Phrase("narrow-ends-round")] * (total == LIMIT)
    return (*sentences, *ends) if sentences else Phrase("narrow-no-stake")
