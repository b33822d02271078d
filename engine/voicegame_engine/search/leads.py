"""What the solver finds: the worth of each total and kept pair."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from voicegame_engine.rulebook import rulebook_of
from voicegame_engine.search.hands import Floats
from voicegame_engine.search.plays import Plays, plays_of
from voicegame_models.rule_set import BAAZI, RuleSet


@dataclass(frozen=True, eq=False)
class Values:
    """The lead over the average rival that a seat can expect to add in the rest of the round."""

    leads: Floats  # By wait, total and kept pair.
    typical: Floats  # By wait and total, over the pairs that players tend to hold there.
    rising_only: bool
    rule_set: RuleSet = BAAZI

    @property
    def seats(self) -> int:
        return len(self.leads)

    @cached_property
    def plays(self) -> Plays:
        return plays_of(rulebook_of(self.rule_set, self.rising_only))

    @cached_property
    def play_chances(self) -> dict[int, Floats]:
        """By total. `beliefs` fills it in as each is needed."""
        return {}

    def option_worth(self, total: int) -> Floats:
        """What each option is worth to the mover."""
        plays, play = self.plays, self.plays.option_play
        waits = plays.waits[self.seats][0, play]
        later = self.leads[waits, plays.totals[total, play], plays.option_pair]
        return np.asarray(plays.gains[total, play] + later)
