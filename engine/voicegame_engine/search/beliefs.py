"""What a rival probably holds, judging by what they played and what they did not."""

from collections.abc import Iterable

import numpy as np

from voicegame_engine.search import hands
from voicegame_engine.search.hands import Floats
from voicegame_engine.search.leads import Values
from voicegame_models.game import PastPlay

# Every rival is taken for a sound but imprecise player, who now and then plays anything at all.
_SLOPPINESS = 0.2
_SLIPS = 0.02

_ENDLESS_DECK = np.full(len(hands.RANKS), 1e9)
_ANY_PAIR = hands.pair_chances(_ENDLESS_DECK)
_ANY_DRAW = hands.draw_chances(_ENDLESS_DECK)


def play_chances(values: Values, total: int) -> Floats:
    """By play and kept pair: how likely a rival who holds that hand is to make that play."""
    if total not in values.play_chances:
        plays, worth = values.plays, values.option_worth(total)
        intended, at_random = plays.preferences(worth, _SLOPPINESS), plays.preferences(0 * worth, 1)
        mixed = (1 - _SLIPS) * intended + _SLIPS * at_random
        values.play_chances[total] = plays.by_play_and_pair(mixed)
    return values.play_chances[total]


def infer(values: Values, plays: Iterable[PastPlay], unseen_pairs: Floats) -> Floats:
    """The chance of each pair that a rival may have kept after these plays."""
    belief = _ANY_PAIR
    for past in plays:
        play = values.plays.number(past.before, past.card.rank, past.choice)
        held = hands.after_draw(belief, _ANY_DRAW)
        belief = held[values.plays.hand_before[play]] * play_chances(values, past.before)[play]
    # The plays were weighed as if the deck were endless; now count the cards really left.
    belief = belief * unseen_pairs / _ANY_PAIR
    return np.asarray(belief / belief.sum())
