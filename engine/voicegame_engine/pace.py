"""Whether careful players would ever finish a game."""

from functools import lru_cache, partial

from voicegame_engine.bots.medium import score
from voicegame_engine.game import apply, new_game
from voicegame_engine.rulebook import rulebook
from voicegame_engine.views import view_of
from voicegame_models.game import Rules
from voicegame_models.rule_set import MAX_TOKENS, RuleSet

MOST_PLAYS_A_LOSS = 150  # The built-in sets take from 5 to 30.
_LOSSES = 8


@lru_cache(64)
def is_too_slow(rule_set: RuleSet) -> bool:
    """Judged by a seeded game between two medium bots."""
    rules = Rules(tokens=MAX_TOKENS, rule_set=rule_set)
    state, book, losses = new_game(2, rules, seed=0), rulebook(rules), 0
    for _ in range(MOST_PLAYS_A_LOSS * _LOSSES):
        view = view_of(state, state.turn)
        move = max(book.legal_moves(view.total, view.hand), key=partial(score, view))
        state = apply(state, move)[0]
        losses += state.tokens != view.tokens
        if losses == _LOSSES or state.winner is not None:
            return False
    return True
