"""When a rival has something to say. It goes only by what everyone at the table has heard."""

from random import Random

from voicegame_engine.table import Table
from voicegame_models.events import Played, RoundStarted

_MOST_IN_A_GAME = 3
_TALKATIVENESS = 0.4  # So that no two games have the same remarks at the same moments.


def moment_to_remark(table: Table) -> str | None:
    """For the latest play. It is worked out from the start, so a resumed game repeats nothing."""
    made: list[str] = []
    quiet_until, latest = 0, None
    for state, _, (play, *others) in table.replay():
        assert isinstance(play, Played)
        moment, latest = _moment(play), None
        may_speak = state.round > quiet_until and len(made) < _MOST_IN_A_GAME
        if not (moment and may_speak) or moment in made:
            continue
        if Random(f"{state.seed} remark {state.revision}").random() < _TALKATIVENESS:
            made.append(latest := moment)
            # One on a round's last play is heard in the next round.
            quiet_until = state.round + any(isinstance(e, RoundStarted) for e in others)
    return latest


def _moment(play: Played) -> str | None:
    player, rival = play.tokens
    if not (player and rival):
        return None  # The ending has enough to say.
    if play.lost[1] and rival == 1:
        return "cornered"
    if play.seat == 0:
        return "stung" if play.hit else None  # Nobody is mocked for going over.
    return "scores" if play.hit else "slips" if play.passed else None
