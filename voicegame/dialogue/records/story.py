"""What happened in a finished game against bots, where the player has seat 0."""

from collections.abc import Sequence
from typing import NamedTuple

from voicegame.dialogue.play.narration import Commentary
from voicegame_engine.table import Table
from voicegame_models.events import Played
from voicegame_models.phrase import Phrase

_COMEBACK = 3  # Tokens behind.


class Blow(NamedTuple):
    """A play that cost somebody a token."""

    round: int
    play: Played


def blows_at(table: Table) -> list[Blow]:
    return [
        Blow(state.round, event)
        for state, _, events in table.replay()
        for event in events
        if isinstance(event, Played) and any(event.lost)
    ]


def leads_of(seat: int, blows: Sequence[Blow]) -> list[int]:
    """After each blow: the player's lead over the best of the bots, or a bot's over the player."""
    held = [blow.play.tokens for blow in blows]
    return [tokens[seat] - (tokens[0] if seat else max(tokens[1:])) for tokens in held]


def turning_point(blows: Sequence[Blow], winner: int, says: Commentary) -> list[Phrase]:
    """The play with which the winner went ahead for good."""
    leads = leads_of(winner, blows)
    turn = max((place + 1 for place, lead in enumerate(leads) if lead <= 0), default=0)
    if turn == 0:
        return [Phrase("ending-always-ahead", **says.who(winner))]
    round_number, play = blows[turn]
    if turn == len(blows) - 1:
        turned = Phrase("ending-last-card")
    else:
        total, mover = play.hit or play.passed or 0, says.who(play.seat)
        turned = Phrase(
            "ending-turned", round=round_number, hit=bool(play.hit), total=total, **mover
        )
    if (behind := -min(leads)) < _COMEBACK:
        return [turned]
    return [turned, Phrase("ending-comeback", behind=behind, **says.who(winner))]
