"""A table's rules, with time in the test's hands."""

import pytest

from tests.engine.positions import legal_moves
from tests.online.harness import SHORT_GAME, any_play
from tests.online.tables.scene import PACE, Scene
from voicegame.online import refusals
from voicegame.online.tables.effects import TableClosed
from voicegame.online.tables.turn_timer import MOST_EXTENSIONS
from voicegame_engine.coach import safest_move
from voicegame_models import messages as m
from voicegame_models.cards import DECK, Move
from voicegame_models.events import GameStarted, Played
from voicegame_models.game import Level
from voicegame_models.messages import NoticeKind as Kind


@pytest.mark.parametrize(
    "request_",
    [m.Start(), m.AddBot(level=Level.EASY), m.Remove(name="Ann"), m.Configure(options=SHORT_GAME)],
)
def test_only_the_host_runs_the_table(request_):
    assert Scene("Ben").do("Ben", request_) == [refusals.NOT_HOST]


def test_a_game_needs_two_players_and_seats_at_most_six():
    scene = Scene()
    assert scene.do("Ann", m.Start()) == [refusals.TOO_FEW]
    for _ in range(5):
        scene.do("Ann", m.AddBot(level=Level.EASY))
    assert scene.do("Ann", m.AddBot(level=Level.EASY)) == [refusals.NO_ROOM]
    assert len(set(scene.start().latest.names)) == 6


def test_a_taken_name_is_numbered():
    scene = Scene("x" * 24)
    assert [scene.join(name).name for name in ["ANN", "ann", "x" * 24]] == [
        "ANN 2",
        "ann 3",
        "x" * 21 + " 2",
    ]


def test_moves_out_of_turn_stale_repeated_or_illegal_change_nothing():
    scene = Scene("Ben").start()
    mover, play = scene.mover, any_play(scene.updates[scene.mover])
    absent = next(card for card in DECK if card not in scene.updates[mover].view.hand)
    wrong_choice = Move(play.move.card, None if play.move.choice else "double")
    stored = len(scene.changes)
    assert scene.do(scene.other, any_play(scene.updates[scene.other])) == [refusals.NOT_YOUR_TURN]
    assert scene.do(mover, play.model_copy(update={"game": 2})) == [refusals.STALE]
    for move in legal_moves([absent])[0], wrong_choice:
        assert scene.do(mover, play.model_copy(update={"move": move})) == [refusals.ILLEGAL]
    assert len(scene.changes) == stored
    assert scene.do(mover, play)[0].view.revision == 1
    assert scene.do(mover, play) == [refusals.STALE]


def test_only_hints_and_the_timer_change_during_a_game():
    scene = Scene("Ben").start()
    for request in m.Configure(options=m.TableOptions()), m.Start(), m.AddBot(level=Level.EASY):
        assert scene.do("Ann", request) == [refusals.UNDER_WAY]
    options = SHORT_GAME.model_copy(update={"hints": False, "turn_seconds": 30})
    assert scene.do("Ann", m.Configure(options=options))[0].options == options


def test_a_latecomer_listens_and_then_takes_a_bots_place():
    scene = Scene()
    for _ in range(5):
        scene.do("Ann", m.AddBot(level=Level.EASY))
    scene.start().step()
    scene.join("Ben")
    welcome, lobby, update = scene.mail["Ben"]
    assert (welcome.name, lobby.playing, update.catch_up) == ("Ben", True, True)
    assert (update.view.seat, type(update.events[0])) == (None, GameStarted)
    assert scene.do("Ben", any_play(scene.updates["Ann"])) == [refusals.WATCHING]
    scene.finish()
    assert scene.mail["Ben"][-1].playing is False
    assert scene.start().updates["Ben"].view.seat == 5


def test_the_name_of_a_player_who_left_does_not_give_their_hand():
    scene = Scene("Ben").start()
    scene.do("Ben", m.Leave())
    assert scene.updates[scene.join("Ben").name].view.hand == ()


def test_the_game_outlives_its_host():
    scene = Scene("Ben").start()
    scene.do("Ann", m.Leave())
    expected = [(Kind.LEFT, "Ann"), (Kind.BOT_HOLDS_SEAT, "Ann"), (Kind.NEW_HOST, "Ben")]
    assert scene.notices("Ben") == expected
    scene.finish()
    scene.do("Ben", m.Leave())
    assert scene.changes[-1] == TableClosed("a b c")


def test_a_removed_player_is_told_before_the_end():
    scene = Scene("Ben")
    assert scene.do("Ann", m.Remove(name="Zed")) == [refusals.NO_SUCH_MEMBER]
    assert scene.do("Ann", m.Remove(name="Ann")) == [refusals.REMOVING_SELF]
    scene.do("Ann", m.Remove(name="ben"))
    assert scene.mail["Ben"] == [m.Notice(kind=Kind.REMOVED, name="Ben"), refusals.REMOVED]
    assert scene.room.roster.holding("Ben") is None


def test_a_bot_holds_a_seat_after_the_grace_period_and_gives_it_back():
    scene = Scene("Ben").start()
    mover, other, scene.thinks_at_once = scene.mover, scene.other, False
    scene.drop(mover)
    scene.wait(PACE.grace - 1)
    assert not scene.mail
    scene.wait(1 + PACE.bot_pause)
    assert (Kind.BOT_HOLDS_SEAT, mover) in scene.notices(other)
    assert scene.room.roster.host.name == other
    scene.connect(mover, 1, 0)
    scene.answer()
    assert (Kind.RETURNED, mover) in scene.notices(other)
    assert scene.latest.view.revision == 0


def test_a_table_with_nobody_connected_stands_still_then_expires():
    scene = Scene("Ben", seconds=30).start()
    mover, other = scene.mover, scene.other
    scene.drop(mover)
    scene.drop(other)
    scene.wait(PACE.keep_game - 1)
    scene.connect(other, 1, 0)
    scene.wait(PACE.grace - 1)
    assert scene.latest.view.revision == 0
    scene.drop(other)
    scene.wait(PACE.keep_game + 1)
    assert scene.changes[-1] == TableClosed("a b c")


def test_a_return_after_a_rematch_brings_the_rest_of_the_old_game_first():
    scene = Scene("Ben", "Cat").start()
    scene.step()
    scene.drop("Cat")
    scene.finish()
    plays = scene.latest.view.revision
    scene.start().connect("Cat", 1, 1)
    _, _, old, new = scene.mail["Cat"][-4:]
    assert (old.game, old.view.seat, new.game) == (1, 2, 2)
    assert sum(isinstance(event, Played) for event in old.events) == plays - 1
    assert [type(event) for event in new.events] == [GameStarted]


def test_the_timer_starts_after_the_narration_warns_and_plays_safe():
    scene = Scene("Ben", seconds=60).start()
    mover, other = scene.mover, scene.other
    safest = safest_move(scene.updates[mover].view)
    scene.do(other, m.Ready(game=1, revision=0))
    scene.wait(80)
    assert not scene.mail
    scene.do(mover, m.Ready(game=1, revision=0))
    scene.wait(45)
    assert scene.mail == {mover: [m.Notice(kind=Kind.TIME_SHORT, name=mover, seconds=15)]}
    assert scene.do(other, m.MoreTime()) == [refusals.NOT_YOUR_TURN]
    assert scene.do(mover, m.MoreTime())[0].kind is Kind.TIME_ADDED
    scene.wait(74)
    assert scene.notices(mover) == [(Kind.TIME_SHORT, mover)]
    scene.wait(1)
    notice, update = scene.mail[other]
    assert (notice.kind, update.events[0].card) == (Kind.TIME_UP, safest.card)


def test_a_mover_cannot_stall_a_timed_table_for_ever():
    scene = Scene("Ben", seconds=60).start()
    for _ in range(MOST_EXTENSIONS):
        scene.do(scene.mover, m.MoreTime())
    assert scene.do(scene.mover, m.MoreTime()) == [refusals.NO_MORE_TIME]
    scene.wait(PACE.narration + 60 * (1 + MOST_EXTENSIONS))
    assert scene.latest.view.revision == 1
