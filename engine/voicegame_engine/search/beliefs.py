"""What a rival probably holds, judging by what they played and what they did not."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from voicegame_engine.search import ranks
from voicegame_engine.search.ranks import Floats
from voicegame_engine.search.values import Values
from voicegame_models.game import PastPlay

# A rival may be a planner, or may look only at the tokens at stake. Anyone can slip.
STYLE_PRIOR = np.array([0.6, 0.4])
SLOPPINESS = 0.1
SLIPS = 0.02

_ENDLESS_DECK = np.full(len(ranks.RANKS), 1e9)
_ANY_PAIR = ranks.pair_chances(_ENDLESS_DECK)
_ANY_DRAW = ranks.draw_chances(_ENDLESS_DECK)
_AT_RANDOM = ranks.preferences(np.zeros(len(ranks.OPTION_PLAY)), 1)
_OPTIONS_BY_PLAY = [np.flatnonzero(play == ranks.OPTION_PLAY) for play in range(len(ranks.PLAYS))]


@lru_cache(maxsize=512)
def option_chances(values: Values, total: int) -> Floats:
    """By style and option: how likely a rival who holds that hand is to make that play."""
    _, gains = ranks.play_results(values.rising_only)
    worth = np.array([values.option_worth(total), gains[total, ranks.OPTION_PLAY]])
    return (1 - SLIPS) * ranks.preferences(worth, SLOPPINESS) + SLIPS * _AT_RANDOM


def infer(values: Values, plays: Iterable[PastPlay], unseen_pairs: Floats) -> Floats:
    """By style and pair: the chance that a rival plays so, and kept that pair after `plays`."""
    belief = STYLE_PRIOR[:, None] * _ANY_PAIR
    for play in plays:
        options = _OPTIONS_BY_PLAY[ranks.PLAY_NUMBERS[play.card.rank, play.choice]]
        hands = ranks.after_draw(belief, _ANY_DRAW)
        belief = np.empty_like(belief)
        belief[:, ranks.OPTION_PAIR[options]] = (
            hands[:, ranks.OPTION_HAND[options]] * option_chances(values, play.before)[:, options]
        )
    # The plays were weighed as if the deck were endless; now count the cards really left.
    belief *= unseen_pairs / _ANY_PAIR
    return np.asarray(belief / belief.sum())
