"""Rules that came after the protocol: larger hands, single cards and a chosen next player."""

import pytest

from tests.online.harness import (
    FIVE_CARD,
    SHORT_GAME,
    Player,
    ask,
    gather_table,
    serving,
    start_game,
    until,
)
from tests.online.tables.scene import PACE, Scene
from voicegame.online import refusals
from voicegame_engine.forecast import legal_moves
from voicegame_models import messages as m
from voicegame_models.cards import DECK, Rank
from voicegame_models.events import Played
from voicegame_models.game import Rules
from voicegame_models.rule_set import BAAZI, MAX_NAME_LENGTH

ALWAYS_CHOOSING = BAAZI.changed(name="Choosy", cards=dict.fromkeys(Rank, "+7, choose next"), hand=4)
CHOOSING = m.TableOptions(rules=Rules(rule_set=ALWAYS_CHOOSING, tokens=2))


async def test_a_chosen_player_is_still_next_after_a_restart(tmp_path):
    async with serving(tmp_path) as url:
        players = await start_game(url, url, url, options=CHOOSING)
        leader = players[0].update.view.turn
        move = legal_moves(players[leader].update.view)[0]._replace(chosen=(leader + 2) % 3)
        players[leader].send(m.Play(game=1, revision=0, move=move._replace(chosen=7)))
        assert await players[leader].next(m.Refused) == refusals.ILLEGAL
        players[leader].send(m.Play(game=1, revision=0, move=move))
        await until(lambda: players[0].update.view.revision)
    async with serving(tmp_path) as url:
        seats = [m.Rejoin(code=each.welcome.code, secret=each.welcome.secret) for each in players]
        back = Player(url, seats[0])
        assert (await back.next(m.Update)).view.turn == move.chosen
        assert [play.move for play in back.events(Played)] == [move]
        for seat in seats[1:]:
            Player(url, seat, autoplay=True)
        back.play_on()
        await back.game_over()


def test_the_timer_names_a_next_player_for_one_who_has_not():
    scene = Scene("Ben", "Cat")
    scene.do("Ann", m.Configure(options=CHOOSING.model_copy(update={"turn_seconds": 10})))
    scene.start().wait(PACE.narration + 10)
    [play] = [event for event in scene.latest.events if isinstance(event, Played)]
    assert play.chosen == scene.latest.view.turn != play.seat


async def test_the_longest_rules_fit_a_message(tmp_path):
    effect = "+{} or +98, but +97 from 10 if even, reverse, choose next".format
    rule_set = BAAZI.changed(
        name="\N{PLAYING CARD ACE OF SPADES}" * MAX_NAME_LENGTH,
        cards=dict.fromkeys(Rank, effect(96)),
        singles=dict.fromkeys(DECK, effect(95)),
        hand=5,
        milestones=[{"total": total, "landing": 1, "passing": 1} for total in range(90, 100)],
    )
    options = m.TableOptions(rules=Rules(rule_set=rule_set, tokens=20))
    async with serving(tmp_path) as url:
        [ann] = await gather_table(url, options=options)
        assert (await ann.next(m.Lobby)).options == options


@pytest.mark.parametrize("options", [FIVE_CARD, m.TableOptions(rules=Rules(tokens=5))])
async def test_a_client_that_does_not_greet_is_kept_from_them(tmp_path, options):
    async with serving(tmp_path) as url:
        ann = Player(url, m.FindGame(name="Ann", options=options))
        seat = await ann.next(m.Welcome)
        [listed] = (await Player(url, m.ListTables()).next(m.TableList)).tables
        assert await ask(url, m.ListTables()) == m.TableList(tables=(), total=0)
        for request in (
            m.FindGame(name="Old", table=listed.id),
            m.Join(code=seat.code, name="Old"),
            m.Rejoin(code=seat.code, secret=seat.secret),
        ):
            assert await ask(url, request) == refusals.NEWER_RULES
        assert (await ask(url, m.FindGame(name="Old", options=SHORT_GAME))).code != seat.code
        assert not ann.all(m.Notice) and not ann.all(m.Refused)


def test_an_older_player_holds_the_rules_back_only_while_they_are_waited_for():
    scene = Scene("Old")
    scene.room.roster.named("Old").extended_rules = False
    scene.drop("Old")
    assert scene.do("Ann", m.Configure(options=FIVE_CARD)) == [refusals.OLDER_PLAYER]
    scene.wait(PACE.grace)
    scene.do("Ann", m.Configure(options=FIVE_CARD))
    assert scene.lobby.options == FIVE_CARD
