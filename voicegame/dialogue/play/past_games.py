"""Finished games, kept so that a review or a mistake outlasts a restart."""

from collections.abc import Sequence

from voicegame.dialogue.session import Session
from voicegame_engine.table import Table
from voicegame_engine.views import view_of
from voicegame_models.cards import Move
from voicegame_models.game import GameRecord, View
from voicegame_models.practice import PastGame, Practice

Turns = Sequence[tuple[View, Move]]  # What the player knew at each of their turns, and played.


def keep(session: Session, game_id: str, record: GameRecord | None = None) -> None:
    turns = () if record else session.memory.own_moves
    if record or turns:
        game = PastGame(id=game_id, ended=session.surroundings.now(), record=record, turns=turns)
        session.memory.note_practice(Practice(games=(game,)))


def turns_at(table: Table) -> Turns:
    """Of a game against bots."""
    return [(view_of(state, 0), move) for state, move, _ in table.replay() if state.turn == 0]


def turns_of(game: PastGame) -> Turns:
    return turns_at(Table(game.record)) if game.record else game.turns


def latest_turns(session: Session) -> Turns:
    memory = session.memory
    if memory.own_moves or not memory.practice.games:
        return memory.own_moves
    return turns_of(memory.practice.games[-1])
