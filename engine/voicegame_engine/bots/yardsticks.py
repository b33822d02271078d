"""Fixed opponents to measure the levels against. Changing one voids every published figure."""

from voicegame_engine.rulebook import rulebook
from voicegame_models.cards import Move, Rank
from voicegame_models.game import View

_TOKEN_SCORE = 100_000
_TRAP_SCORES = {
    **dict.fromkeys((*range(29, 33), *range(62, 66), *range(95, 99)), 5000),
    31: 7000,
    64: 3000,
    97: 7000,
}
_CARD_SCORES_IN_DANGER = {Rank.ACE: 100, Rank.NINE: 50}
_CARD_SCORES_AT_EASE = {Rank.ACE: -350, Rank.NINE: -300, Rank.TEN: -200, Rank.TWO: -150}


def random_score(view: View, move: Move) -> float:
    return 0


def greedy_score(view: View, move: Move) -> float:
    return rulebook(view.rules).outcome(view.total, move.card, move.choice).gain


def rule_of_thumb_score(view: View, move: Move) -> float:
    """Follows the approach of PlayPalace's bot: tokens, then traps, then saving good cards."""
    result = rulebook(view.rules).outcome(view.total, move.card, move.choice)
    if result.gain:
        return result.gain * _TOKEN_SCORE
    if result.total in _TRAP_SCORES:
        return _TRAP_SCORES[result.total]
    in_danger = 28 <= view.total <= 32 or 61 <= view.total <= 65 or view.total >= 88
    card_scores = _CARD_SCORES_IN_DANGER if in_danger else _CARD_SCORES_AT_EASE
    total_score = 100 if 40 <= result.total <= 60 else -5 * max(0, result.total - 70)
    return total_score + card_scores.get(move.card.rank, 0)
