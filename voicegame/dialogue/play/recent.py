"""What has just happened at a table, for "why" and "the one I drew" to refer to."""

from dataclasses import dataclass, field

from voicegame_models.cards import Card
from voicegame_models.events import Drew, Event, Played, RoundStarted, Skipped


@dataclass
class Recent:
    play: Played | None = None
    drawn: Card | None = None  # Since the last deal.
    losses: list[Played] = field(default_factory=list)  # The plays that cost tokens.
    skips: dict[int, Played] = field(default_factory=dict)  # By who was skipped, the latest last.
    round_ender: Played | None = None
    own_play_came_last: bool = False  # The player has said nothing since.

    def note(self, event: Event) -> None:
        match event:
            case Played():
                self.play = event
                self.losses += [event] * any(event.lost)
            case Drew(card=card):
                self.drawn = card
            case Skipped(seat=seat) if self.play:
                self.skips.pop(seat, None)
                self.skips[seat] = self.play
            case RoundStarted():
                self.drawn, self.round_ender = None, self.play

    def loss_of(self, seats: list[int]) -> Played | None:
        costly = (play for play in reversed(self.losses) if any(play.lost[s] for s in seats))
        return next(costly, None)
