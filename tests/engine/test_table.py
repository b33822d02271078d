import pytest

from voicegame_engine.game import IllegalMove, new_game
from voicegame_engine.table import Table
from voicegame_models.events import Drew, GameStarted
from voicegame_models.game import GameRecord, Level, Player, Rules

PLAYERS = (Player(name="Ann"), Player(name="Robin", bot=Level.EASY), Player(name="Bo"))


def new_table(revision=0):
    start = new_game(3, Rules(), seed=3, leader=0).model_copy(update={"revision": revision})
    return Table(GameRecord(players=PLAYERS, start=start))


def play_on(table, plays):
    return [event for _ in range(plays) for event in table.play(table.bot_move(Level.EASY))]


def test_a_saved_game_resumes_and_goes_on_the_same():
    table = new_table()
    play_on(table, 40)
    resumed = Table(GameRecord.model_validate_json(table.record().model_dump_json()))
    assert resumed.state == table.state
    assert play_on(resumed, 20) == play_on(table, 20)


def test_a_record_that_does_not_hold_together_is_refused():
    table = new_table()
    play_on(table, 1)
    with pytest.raises(IllegalMove):
        Table(table.record().model_copy(update={"moves": tuple(table.moves * 2)}))


def test_missed_events_are_given_once_each():
    table = new_table()
    early, late = play_on(table, 7), play_on(table, 9)
    assert table.events_since(7) == late
    assert table.events_since(16) == []
    assert table.events_since(None) == [GameStarted(tokens=(9, 9, 9), leader=0), *early, *late]


@pytest.mark.parametrize("first_revision", [0, 5])
def test_taking_back_undoes_the_move_and_the_replies(first_revision):
    table = new_table(first_revision)
    play_on(table, 10)
    state, record = table.state, table.record()
    play_on(table, 2)
    own_move = table.moves[10]
    assert table.take_back(state.turn) == own_move
    assert (table.state, table.record()) == (state, record)


def test_nothing_is_taken_back_before_the_first_move():
    table = new_table()
    play_on(table, 1)
    assert table.take_back(1) is None
    assert table.state.revision == 1


def test_an_update_shows_a_seat_only_its_own_draws():
    table = new_table()
    update = table.update(1, play_on(table, 9))
    assert {event.seat for event in update.events if isinstance(event, Drew)} == {1}
    assert (update.names, update.view.hand) == (("Ann", "Robin", "Bo"), table.state.hands[1])
