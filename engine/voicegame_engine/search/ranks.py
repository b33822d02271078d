"""The tables of `hands` and `plays` under Baazi's rules, by their released names."""

import numpy as np

from voicegame_engine.rulebook import rulebook_of
from voicegame_engine.scoring import choices_for
from voicegame_engine.search.hands import *  # noqa: F403
from voicegame_engine.search.hands import RANKS, Ints
from voicegame_engine.search.plays import plays_of
from voicegame_models.rule_set import BAAZI

_USUAL = plays_of(rulebook_of(BAAZI, False))

PLAYS = tuple((rank, choice) for rank in RANKS for choice in choices_for(rank))
PLAY_NUMBERS = {play: number for number, play in enumerate(PLAYS)}
ROUND_OVER = _USUAL.round_over
OPTION_HAND, OPTION_PLAY, OPTION_PAIR = _USUAL.option_hand, _USUAL.option_play, _USUAL.option_pair
FIRST_OPTIONS, HAND_BEFORE_PLAY = _USUAL.first_options, _USUAL.hand_before
preferences, by_play_and_pair = _USUAL.preferences, _USUAL.by_play_and_pair


def play_results(rising_only: bool) -> tuple[Ints, Ints]:
    """The new total and the mover's gain, by total and play."""
    plays = plays_of(rulebook_of(BAAZI, rising_only))
    return plays.totals, plays.gains


def waits_after(wait: int, seats: int) -> Ints:
    """A seat's new wait after each play."""
    return np.asarray(_USUAL.waits[seats][wait])
