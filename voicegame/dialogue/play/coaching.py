"""Puts the engine's appraisal of the moves into words."""

from collections.abc import Sequence

from voicegame.dialogue.play.moves import consequence, distinct_moves, safe_moves
from voicegame.dialogue.play.wording import short_move_name, short_name
from voicegame_engine.bots.medium import keeping_value
from voicegame_engine.coach import Appraisal, appraise
from voicegame_models.card_rules import CardRule, Operation
from voicegame_models.cards import Card, Move, Rank
from voicegame_models.game import View
from voicegame_models.phrase import Argument, Phrase

COSTLY = 0.5  # In tokens of expected lead.
_WORTH_REVIEWING = 0.2
_AS_GOOD = 0.05  # The search cannot tell moves apart more finely.
_REVIEWED_MOVES = 3
_LIKELY_TRAP = 0.15


def best_move(view: View, among: Sequence[Rank] = ()) -> Move:
    return min(appraise(view), key=lambda each: each.move.card.rank not in among).move


def verdict(last: Sequence[tuple[View, Move]]) -> Phrase:
    """On the player's last move, if there was one."""
    for view, move in last:
        cost, best = _cost(view, move)
        if cost < _WORTH_REVIEWING:
            return Phrase("thread-good-move")
        return Phrase("coach-better", advice=_with_reason(best, view))
    return Phrase("answer-no-plays")


def hint(view: View) -> Phrase:
    return _with_reason(appraise(view)[0], view)


def why(view: View, names: Sequence[str]) -> Argument:
    best, *others = appraise(view)
    sentences = [Phrase("common-sentence", words=consequence(best.move, view))]
    sentences += _odds(best, view, names)
    if rival := next((other for other in others if not _same(other.move, best.move, view)), None):
        gap, result = best.value - rival.value, consequence(rival.move, view)
        close = gap < _WORTH_REVIEWING
        sentences.append(Phrase("coach-next-best", close=close, gap=round(gap, 1), move=result))
    return tuple(sentences)


def remark(view: View, move: Move) -> Phrase | None:
    """None unless the move was costly."""
    cost, best = _cost(view, move)
    return Phrase("coach-better", advice=_with_reason(best, view)) if cost >= COSTLY else None


def review(moves: Sequence[tuple[View, Move]]) -> list[Phrase]:
    """The costliest mistakes, or failing those the best hits, in the order played."""
    if not moves:
        return [Phrase("coach-no-game")]
    notable: list[tuple[float, int, Phrase]] = []
    for view, move in moves:
        cost, best = _cost(view, move)
        made = Phrase(
            "coach-made", round=view.round, total=view.total, move=short_move_name(move, view.rules)
        )
        if cost >= _WORTH_REVIEWING:
            mistake = Phrase("coach-mistake", made=made, advice=_with_reason(best, view))
            notable.append((cost, view.revision, mistake))
        elif best.outcome.hit and _same(best.move, move, view):
            praise = Phrase("coach-praise", made=made, milestone=best.outcome.hit)
            notable.append((best.outcome.others_lose / 100, view.revision, praise))
    weightiest = sorted(notable, key=lambda item: item[:2], reverse=True)[:_REVIEWED_MOVES]
    chosen = sorted(weightiest, key=lambda item: item[1])
    return [text for _, _, text in chosen] or [Phrase("coach-no-mistakes")]


def best_choices(moves: Sequence[tuple[View, Move]]) -> tuple[int, int]:
    """How many were the best move, and how many were made with more than one to choose from."""
    costs = [_cost(view, move)[0] for view, move in moves if len(distinct_moves(view)) > 1]
    return sum(cost < _AS_GOOD for cost in costs), len(costs)


def _same(one: Move, other: Move, view: View) -> bool:
    kind = view.rules.rule_set.kind
    return (kind(one.card), one.choice) == (kind(other.card), other.choice)


def _cost(view: View, move: Move) -> tuple[float, Appraisal]:
    appraisals = appraise(view)
    made = next(appraisal for appraisal in appraisals if _same(appraisal.move, move, view))
    return appraisals[0].value - made.value, appraisals[0]


def _with_reason(best: Appraisal, view: View) -> Phrase:
    rule = view.rules.rule_set.rule
    kept = [c for c in view.hand if c != best.move.card and keeping_value(rule(c))]
    keeper = min(kept, key=lambda card: _subtlety(rule(card)), default=None)
    return Phrase(
        "coach-hint",
        move=consequence(best.move, view),
        reason=_reason(best, view, keeper),
        kept=short_name(keeper, view.rules) if keeper else "",
    )


def _subtlety(rule: CardRule) -> tuple[bool, bool, int, int]:
    """Of two cards worth keeping, a hint names the one whose use is plainer."""
    adds = all(change.operation is Operation.ADD for change in rule.changes)
    return not adds, rule.skips, len(rule.changes), min(change.amount for change in rule.changes)


def _reason(best: Appraisal, view: View, keeper: Card | None) -> str:
    safe = safe_moves(view)
    if best.outcome.hit:
        return "hit"
    if best.outcome.passed:
        return "sacrifice" if safe else "trapped"
    if len(safe) == 1 and len(distinct_moves(view)) > 1:
        return "only"
    if best.next_seat == view.seat:
        return "again"
    if best.next_is_trapped >= _LIKELY_TRAP:
        return "traps"
    if keeper:
        return "keeps"
    return "denies" if _can_be_hit(view) and not best.next_can_hit else "placed"


def _can_be_hit(view: View) -> bool:
    return any(milestone.landing for milestone in view.rules.rule_set.milestones)


def _odds(best: Appraisal, view: View, names: Sequence[str]) -> list[Phrase]:
    if best.next_seat is None or best.next_seat == view.seat:
        return []
    hit, trapped = round(100 * best.next_can_hit), round(100 * best.next_is_trapped)
    if not _can_be_hit(view):
        return [Phrase("coach-odds-of-going-over", name=names[best.next_seat], percent=trapped)]
    odds = Phrase("coach-odds-of-hit", name=names[best.next_seat], percent=hit)
    return [odds, Phrase("coach-odds-of-trap", percent=trapped)] if trapped else [odds]
