"""Puts the engine's appraisal of the moves into words."""

from collections.abc import Sequence

from voicegame.dialogue.play.answers import consequence, distinct_moves, safe_moves
from voicegame.dialogue.play.wording import short_move_name
from voicegame_engine.coach import Appraisal, appraise
from voicegame_models.cards import Move, Rank
from voicegame_models.game import View

COSTLY = 0.5  # In tokens of expected lead.
_WORTH_REVIEWING = 0.2
_REVIEWED_MOVES = 3
_LIKELY_TRAP = 0.15
_WORTH_KEEPING = (Rank.NINE, Rank.TEN, Rank.ACE, Rank.JACK, Rank.TWO)


def hint(view: View) -> str:
    return _with_reason(appraise(view)[0], view)


def why(view: View, names: Sequence[str]) -> str:
    best, *others = appraise(view)
    sentences = [f"{consequence(best.move, view)}.", _odds(best, view, names)]
    rival = next((other for other in others if not _same(other.move, best.move)), None)
    if rival:
        gap = best.value - rival.value
        verdict = "nearly as good" if gap < _WORTH_REVIEWING else f"about {gap:.1f} tokens worse"
        sentences.append(f"The next best is {verdict}. {consequence(rival.move, view)}.")
    return " ".join(filter(None, sentences))


def remark(view: View, move: Move) -> str:
    """Empty unless the move was costly."""
    cost, best = _cost(view, move)
    return f"A better move: {_with_reason(best, view)}" if cost >= COSTLY else ""


def review(moves: Sequence[tuple[View, Move]]) -> list[str]:
    """The costliest mistakes, or failing those the best hits, in the order played."""
    if not moves:
        return ["There is no game to review yet."]
    notable: list[tuple[float, int, str]] = []
    for view, move in moves:
        cost, best = _cost(view, move)
        opening = f"Round {view.round}, on {view.total}, you played {short_move_name(move)}"
        if cost >= _WORTH_REVIEWING:
            notable.append((cost, view.revision, f"{opening}. Better: {_with_reason(best, view)}"))
        elif best.outcome.hit and _same(best.move, move):
            praise = f"{opening} and hit {best.outcome.hit}. That was the best move."
            notable.append((best.outcome.others_lose / 100, view.revision, praise))
    chosen = sorted(sorted(notable, reverse=True)[:_REVIEWED_MOVES], key=lambda item: item[1])
    return [text for _, _, text in chosen] or ["None of your moves was a costly one."]


def _same(one: Move, other: Move) -> bool:
    return (one.card.rank, one.choice) == (other.card.rank, other.choice)


def _cost(view: View, move: Move) -> tuple[float, Appraisal]:
    appraisals = appraise(view)
    made = next(appraisal for appraisal in appraisals if _same(appraisal.move, move))
    return appraisals[0].value - made.value, appraisals[0]


def _with_reason(best: Appraisal, view: View) -> str:
    return f"{consequence(best.move, view)}{_reason(best, view)}."


def _reason(best: Appraisal, view: View) -> str:
    safe = safe_moves(view)
    kept = [card.rank for card in view.hand if card != best.move.card]
    if best.outcome.hit:
        return ""
    if best.outcome.passed:
        return ", but it leaves you best placed" if safe else ", and no card is safe"
    if len(safe) == 1 and len(distinct_moves(view)) > 1:
        return ": it is your only safe move"
    if best.next_seat == view.seat:
        return ": you draw and play again"
    if best.next_is_trapped >= _LIKELY_TRAP:
        return ": the next player may have no safe card"
    if keeper := next((rank for rank in _WORTH_KEEPING if rank in kept), None):
        return f": it is safe, and you keep your {keeper.name.lower()}"
    if not best.next_can_hit:
        return ": the next player cannot hit from there"
    return ": it is safe, and leaves you best placed"


def _odds(best: Appraisal, view: View, names: Sequence[str]) -> str:
    if best.next_seat is None or best.next_seat == view.seat:
        return ""
    name = names[best.next_seat]
    hit, trapped = round(100 * best.next_can_hit), round(100 * best.next_is_trapped)
    odds = f"{name}'s chance of a hit is {hit} percent" if hit else f"{name} cannot hit from there"
    return f"{odds}. The chance of no safe card is {trapped} percent." if trapped else f"{odds}."
