"""Watching, the host's powers, standings and chat at one table."""

import pytest

from tests.online.harness import any_play
from tests.online.tables.scene import PACE, Scene
from voicegame.online import refusals
from voicegame.online.tables.room import Room
from voicegame_models import messages as m
from voicegame_models.game import Level
from voicegame_models.messages import NoticeKind as Kind
from voicegame_models.stored_tables import StoredTable


def restart(scene):
    stored = StoredTable.model_validate_json(scene.changes[-1].model_dump_json())
    scene.room = Room(stored, PACE, int)


@pytest.mark.parametrize(
    "request_",
    [m.Lock(), m.OpenToAll(), m.HandOver(name="Ben"), m.SeatToBot(name="Ann"), m.EndGame()],
)
def test_the_powers_are_the_hosts_alone(request_):
    assert Scene("Ben").start().do("Ben", request_) == [refusals.NOT_HOST]


def test_an_absent_host_gives_way_to_whoever_comes():
    scene = Scene("Bob")
    scene.drop("Bob")
    scene.wait(PACE.grace + 1)
    scene.do("Ann", m.Leave())
    scene.join("Ann")
    scene.join("Cat")
    assert (Kind.NEW_HOST, "Ann") in scene.notices("Ann")
    assert scene.start().latest.names == ("Ann", "Cat")


def test_a_watcher_stays_out_of_every_game_until_dealt_in():
    scene = Scene("Ben", "Cat")
    scene.do("Cat", m.Watch())
    for _ in range(2):
        assert scene.start().updates["Cat"].view.seat is None
        assert (scene.latest.names, scene.lobby.company.watching) == (("Ann", "Ben"), ("Cat",))
        scene.finish()
    scene.do("Cat", m.Watch(on=False))
    assert scene.start().updates["Cat"].view.seat == 2


def test_a_seventh_person_watches_until_a_seat_is_free():
    scene = Scene("Ben", "Cat", "Dev", "Eve", "Fay", "Gus")
    assert scene.lobby.company.watching == ("Gus",)
    assert scene.do("Gus", m.Watch(on=False)) == [refusals.NO_ROOM]
    scene.do("Ben", m.Watch())
    scene.do("Gus", m.Willing())
    assert (scene.lobby.company.watching, scene.lobby.company.willing) == (("Ben",), ("Gus",))
    assert "Gus" in scene.start().latest.names
    assert scene.lobby.company.willing == ()


def test_an_idle_players_seat_goes_to_a_bot_and_can_be_taken_back():
    scene = Scene("Ben", "Cat", seconds=30).start()
    idle, play = scene.mover, any_play(scene.updates[scene.mover])
    assert scene.do("Ann", m.SeatToBot(name=scene.other)) == [refusals.NOT_IDLE]
    scene.do("Ann", m.SeatToBot(name=idle))
    assert scene.updates[idle].view.hand == ()
    assert scene.do(idle, play) == [refusals.WATCHING]
    scene.wait(PACE.bot_pause)
    assert scene.latest.view.revision == 1
    scene.do(idle, m.Watch(on=False))
    assert len(scene.updates[idle].view.hand) == 3


def test_a_locked_table_takes_back_its_own_but_no_newcomer():
    scene = Scene("Ben")
    scene.do("Ann", m.Lock())
    scene.drop("Ben")
    scene.connect("Ben")
    assert (scene.join("Cat"), scene.lobby.company.locked) == (refusals.LOCKED, True)
    scene.do("Ann", m.Lock(on=False))
    assert scene.join("Cat").name == "Cat"


def test_hosting_goes_only_to_a_person_who_is_there():
    scene = Scene("Ben", "Cat")
    scene.do("Ann", m.AddBot(level=Level.EASY))
    scene.drop("Cat")
    for name in "Cat", scene.lobby.members[-1].name:
        assert scene.do("Ann", m.HandOver(name=name)) == [refusals.CANNOT_HOST]
    scene.do("Ann", m.HandOver(name="ben"))
    assert (scene.lobby.host, scene.do("Ann", m.Start())) == ("Ben", [refusals.NOT_HOST])


def test_a_removed_player_stays_out_for_a_while_but_a_household_does_not():
    scene = Scene("Ben")
    scene.join("Cat", address="Ann")
    for name in "Ben", "Cat":
        scene.do("Ann", m.Remove(name=name))
    tries = [("BEN", "elsewhere"), ("Benny", "Ben"), ("Cat", "Ann")]
    assert [scene.join(*each) for each in tries] == [refusals.BARRED] * 3
    assert scene.join("Dev", "Ann").name == "Dev"
    scene.wait(PACE.bar)
    assert scene.join("Ben").name == "Ben"


@pytest.mark.parametrize(("removed", "visitor"), [("Player", "first"), ("Player 2", "second")])
def test_a_removal_follows_the_visitor_and_not_the_name(removed, visitor):
    scene = Scene()
    for each in "first", "second":
        scene.join("Player", "Ann", each)
    scene.do("Ann", m.Remove(name=removed))
    restart(scene)
    assert [scene.join(name, "Ann", visitor) for name in ("Player", "Zed")] == [refusals.BARRED] * 2
    assert scene.join("Player", "Ann", "third").name == removed


def test_hosting_waits_for_one_who_is_sending_the_code_and_is_then_only_lent():
    scene = Scene()
    scene.drop("Ann")
    scene.join("Ben")
    scene.join("Cat")
    scene.wait(PACE.inviting - 1)
    assert scene.lobby.host == "Ann"
    scene.wait(1)
    assert scene.lobby.host == "Ben"
    scene.drop("Ben")
    scene.wait(PACE.inviting)
    restart(scene)
    for name, host in ("Cat", "Cat"), ("Ben", "Cat"), ("Ann", "Ann"):
        scene.connect(name)
        assert scene.lobby.host == host


def test_strangers_who_began_without_its_opener_keep_their_table():
    scene = Scene()
    scene.do("Ann", m.OpenToAll())
    scene.drop("Ann")
    scene.join("Ben")
    scene.join("Cat")
    scene.start().connect("Ann")
    assert (scene.lobby.host, scene.latest.names) == ("Ben", ("Ben", "Cat"))


def test_a_new_name_keeps_the_wins_and_is_numbered_if_taken():
    scene = Scene("Ben").start()
    assert scene.do("Ann", m.Rename(name="Sue")) == [refusals.UNDER_WAY]
    scene.finish()
    scene.do("Ann", m.Rename(name="ben"))
    assert scene.mail["ben 2"][0] == m.Renamed(name="ben 2")
    assert scene.lobby.host == "ben 2"
    assert {row.name for row in scene.lobby.company.standings} == {"Ben", "ben 2"}
    scene.do("Ben", m.Rename(name="BEN"))
    assert scene.lobby.members[1].name == "BEN"


def test_standings_count_finished_games_and_outlive_a_restart():
    scene, winners = Scene("Ben"), []
    assert scene.do("Ann", m.EndGame()) == [refusals.NO_GAME]
    for _ in range(3):
        scene.start().finish()
        winners.append(scene.latest.names[scene.latest.view.winner])
    scene.start().step()
    for request in m.EndGame(), m.Lock(), m.OpenToAll(), m.Watch():
        scene.do("Ann", request)
    company = scene.lobby.company
    assert (scene.lobby.playing, company.ended, company.finished) == (False, True, 3)
    assert {row.name: row.wins for row in company.standings} == {
        name: winners.count(name) for name in ("Ann", "Ben")
    }
    assert company.standings[0].wins > company.standings[1].wins
    restart(scene)
    scene.connect("Ann")
    assert scene.lobby.company == company
    scene.do("Ann", m.Watch(on=False))
    assert scene.start().latest.game == 5


def test_a_return_brings_the_chat_since_joining_even_after_a_restart():
    scene = Scene()
    scene.do("Ann", m.SendChat(text="private"))
    scene.join("Ben")
    scene.do("Ann", m.SendChat(text="heard"))
    scene.drop("Ben")
    scene.do("Ann", m.SendChat(text="missed"))
    restart(scene)
    scene.connect("Ben")
    history = scene.mail["Ben"][-1]
    assert ([line.text for line in history.lines], history.missed) == (["heard", "missed"], 1)
