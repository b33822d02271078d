"""What the solver finds: the worth of each total and kept pair."""

from dataclasses import dataclass, field

import numpy as np

from voicegame_engine.search.hands import Floats
from voicegame_engine.search.plays import Plays

FINISH = 1.0  # What winning or going out is worth beyond the tokens that change.


@dataclass(frozen=True, eq=False)
class Values:
    """The lead over the average rival that a seat can expect to add in the rest of the round."""

    leads: Floats  # By wait, total and kept pair.
    typical: Floats  # By wait and total, over the pairs that players tend to hold there.
    plays: Plays
    # By total. `beliefs` fills it in as each is needed.
    play_chances: dict[int, Floats] = field(default_factory=dict)

    @property
    def seats(self) -> int:
        return len(self.leads)

    def option_worth(self, total: int) -> Floats:
        """What each option is worth to the mover."""
        plays, play = self.plays, self.plays.option_play
        waits = plays.waits[self.seats][0, play]
        later = self.leads[waits, plays.totals[total, play], plays.option_pair]
        return np.asarray(plays.gains[total, play] + later)
