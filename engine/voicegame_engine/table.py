"""One game with its players and its history. Local play and the server both run on it."""

from collections.abc import Iterable, Iterator
from random import Random

from voicegame_engine.bots import choose_move
from voicegame_engine.game import apply
from voicegame_engine.views import view_of, visible_events
from voicegame_models.cards import Move
from voicegame_models.events import Event, GameStarted
from voicegame_models.game import GameRecord, GameState, Level
from voicegame_models.messages import Update


class Table:
    def __init__(self, record: GameRecord, game: int = 1) -> None:
        """Replays the record, and raises `IllegalMove` if it does not hold together."""
        self.players = record.players
        self.game = game
        self.start = self.state = record.start
        self.moves: list[Move] = []
        for move in record.moves:
            self.play(move)

    def record(self) -> GameRecord:
        return GameRecord(players=self.players, start=self.start, moves=tuple(self.moves))

    def play(self, move: Move) -> list[Event]:
        self.state, events = apply(self.state, move)
        self.moves.append(move)
        return events

    def bot_move(self, level: Level) -> Move:
        """What a bot would play for the seat to move. The same position gives the same move."""
        chance = Random(f"{self.state.seed} bot {self.state.revision}")
        return choose_move(level, view_of(self.state, self.state.turn), chance)

    def replay(self) -> Iterator[tuple[GameState, Move, list[Event]]]:
        """Each move so far, with the state before it and the events that it caused."""
        state = self.start
        for move in self.moves:
            after, events = apply(state, move)
            yield state, move, events
            state = after

    def events_since(self, revision: int | None) -> list[Event]:
        """What someone who knows the position at `revision` has missed; with None, everything."""
        started = GameStarted(tokens=self.start.tokens, leader=self.start.turn)
        missed: list[Event] = [started] if revision is None else []
        for state, _, events in self.replay():
            if state.revision >= (revision or 0):
                missed += events
        return missed

    def take_back(self, seat: int) -> Move | None:
        """Returns to just before the seat's last move, and gives that move."""
        own = [(state, move) for state, move, _ in self.replay() if state.turn == seat]
        if not own:
            return None
        self.state, move = own[-1]
        del self.moves[self.state.revision - self.start.revision :]
        return move

    def update(self, seat: int | None, events: Iterable[Event], catch_up: bool = False) -> Update:
        return Update(
            game=self.game,
            names=tuple(player.name for player in self.players),
            events=visible_events(events, seat),
            view=view_of(self.state, seat),
            catch_up=catch_up,
        )
