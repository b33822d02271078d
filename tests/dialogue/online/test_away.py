"""Each player is taken away for longer than the grace period, and all are listened to."""

import pytest

from tests.dialogue.online.test_table import move, playing, sent
from voicegame.dialogue import openings
from voicegame.dialogue.inputs import Typed
from voicegame.online.limits import Pace
from voicegame_models import messages
from voicegame_models.sound import SpeechFinished

LONG = Pace.grace + 5


@pytest.fixture(params=[False, True], ids=["phone locked", "program ended"])
def ended(request):
    return request.param


async def deal(club, state):
    ann, ben, cat = players = await club.table("Ann", "Ben", "Cat", tokens=3)
    if state == "watching":
        await cat.types("watch")
    if state != "before a game":
        await ann.types("start")
    if state == "after a game":
        await club.play(ann, ben, cat)
    return players


@pytest.mark.parametrize("seat", range(3))
@pytest.mark.parametrize("state", ["before a game", "playing", "watching", "after a game"])
async def test_in_every_state_all_hear_what_happened_and_nothing_is_lost(club, state, seat, ended):
    async with club:
        players = list(await deal(club, state))
        gone = players.pop(seat)
        name, other = gone.situation.company.name, players[0]
        has_cards = state in ("playing", "watching") and gone.view.seat is not None
        while has_cards and not gone.view.to_move:
            await club.play(*players, plays=1)
        await other.types("say before")
        await gone.goes_away(ended)
        assert [each.news() for each in players] == [f"{name} is away."] * 2
        await club.pass_time(Pace.inviting + 5 if state == "before a game" else LONG)
        for heard in (each.news() for each in players):
            assert (f"A bot plays for {name}." in heard) == has_cards
            assert ("now the host." in heard) == (seat == 0)
        await other.types("say meanwhile")

        back, heard = await gone.comes_back()
        assert '"meanwhile"' in heard and '"before"' not in heard
        assert ("A bot played for you while you were away." in heard) == has_cards
        assert ("You are now the host." in heard) == (seat == 0)
        assert other.news().startswith(f"{name} is back.")
        lobby = back.situation.company.lobby
        assert lobby == other.situation.company.lobby
        assert (lobby.host, len(lobby.members)) == ("Ann", 3)
        assert back.view == other.view is None or back.view.revision == other.view.revision
        if has_cards:
            assert back.view.hand and f"Total {back.view.total}" in heard


async def test_one_whose_seat_was_given_to_a_bot_is_told(club, ended):
    async with club:
        ann, ben, _ = await deal(club, "playing")
        await ben.goes_away(ended)
        await ann.types("replace Ben")
        ben, heard = await ben.comes_back()
        assert "bot" in heard and '"deal me in"' in heard.lower()
        assert (await ben.picks("Deal me in")).startswith("You are in the game.")
        assert ben.view.hand


async def test_one_who_was_removed_is_told_once(club, ended):
    async with club:
        ann, ben, _ = await deal(club, "before a game")
        await ben.goes_away(ended)
        await ann.types("remove Ben")
        await club.pass_time(Pace.bar + 5)
        ben, heard = await ben.comes_back()
        assert "The host removed you while you were away." in heard
        assert ben.session.memory.saves == ()


async def test_one_who_missed_the_start_or_the_end_is_told(club, ended):
    async with club:
        ann, ben, _ = await deal(club, "before a game")
        await ben.goes_away(ended)
        await club.pass_time(LONG)
        await ann.types("start")
        ben, heard = await ben.comes_back()
        assert "A game is under way, and you are listening." in heard
        await ben.goes_away(ended)
        await ann.types("end the game for everyone", "yes")
        assert "ended, with no winner" in (await ben.comes_back())[1]


async def test_a_mute_lasts_and_every_other_message_is_read(club, ended):
    async with club:
        ann, ben, cat = await deal(club, "before a game")
        await ann.types("mute Ben")
        await ann.goes_away(ended)
        for number in range(7):
            await ben.types("say rude")
            await cat.types(f"say line {number}")
        ann, heard = await ann.comes_back()
        assert "rude" not in heard and heard.count("Cat said") == 7
        await ben.types("say rude")
        assert ann.news() == ""


async def test_chat_that_came_but_was_never_spoken_is_read_after_a_restart(club):
    async with club:
        ann, ben = await club.table("Ann", "Ben")
        await ann.types("say one")
        ben.patient = False
        await ann.types("say two")
        await ben.goes_away(ended=True)
        assert 'Latest chat. Ann said: "two". End of chat.' in (await ben.comes_back())[1]


async def test_what_changed_at_the_table_is_told_on_return(club):
    async with club:
        ann, ben, cat = await deal(club, "before a game")
        await ben.goes_away(ended=False)
        await cat.types("leave the table")
        await ann.types("lock the table", "six tokens")
        heard = (await ben.comes_back())[1]
        assert heard.endswith("Cat leaves. Ann has locked the table. 6 tokens.")


async def test_a_host_who_left_to_send_the_code_is_waited_for(club, ended):
    async with club:
        [ann], ben = await club.table("Ann"), club.member("Ben")
        code = ann.situation.company.code
        await ann.goes_away(ended)
        await club.pass_time(LONG)
        assert "Ann is away." in await ben.types(f"join {code}")
        await club.pass_time(LONG)
        ann, heard = await ann.comes_back()
        assert "Ben" in heard and ben.news() == "Ann is back."
        assert "The game begins" in await ann.picks("Start")


@pytest.mark.parametrize("with_bots", [False, True])
async def test_strangers_meet_though_the_first_has_put_the_phone_away(club, ended, with_bots):
    async with club:
        ann, ben = club.member("Ann"), club.member("Ben")
        await ann.types("find me a game", *["play offline"] * with_bots)
        await ann.goes_away(ended)
        await club.pass_time(8)
        heard = await ben.types("find me a game")
        assert "Ann is away." in heard and "Waiting for company" in heard
        await ben.types("play offline")
        ann, heard = await ann.comes_back()
        assert "Ben" in heard and "Back to your online table" in ben.news()
        await ann.picks("Start")
        assert ben.situation.board.names == ("Ann", "Ben")


async def test_the_wait_goes_on_behind_a_game_that_is_resumed(club):
    async with club:
        ann = club.member("Ann")
        await ann.types("find me a game", "play offline")
        view = ann.view
        await ann.goes_away(ended=True)
        ann, heard = await ann.comes_back()
        assert heard.endswith("I will call you when someone comes.") and ann.view == view
        await club.member("Ben").types("find me a game")
        assert ann.news().startswith("Back to your online table.")


async def test_a_game_that_the_others_have_left_is_not_given_up_by_stepping_away(club):
    async with club:
        ann, ben = club.member("Ann"), club.member("Ben")
        for each in ann, ben:
            await each.types("find me a game")
        await ann.types("start")
        await ben.goes_away(ended=True)
        assert (await ann.types("menu", "yes")).startswith("Saved.")
        await ann.types("continue")
        assert ann.view.hand


async def test_stepping_away_after_a_game_keeps_the_seat_the_wins_and_the_hosting(club):
    async with club:
        ann, ben, _ = await deal(club, "after a game")
        standings = await ann.types("standings")
        assert (await ann.types("menu", "yes")).startswith("Saved.")
        await club.pass_time(LONG)
        assert "You are now the host." in ben.news()
        await ann.goes_away(ended=True)
        ann, _ = await ann.comes_back(openings.Menu())
        assert await ann.types("continue", "standings") == standings
        assert await ann.types("who is the host") == "You are the host."


@pytest.mark.parametrize("plays_to_a_line", [1, 3, 6])
async def test_a_watcher_at_a_quick_table_hears_every_message_to_its_end(club, plays_to_a_line):
    async with club:
        ann, ben, cat = await club.table("Ann", "Ben", "Cat", tokens=12)
        await cat.types("watch")
        await ann.types("start")
        cat.patient, finished = False, []

        def hear_one_line():
            for number in cat.speaking[:1]:
                finished.append(cat.lines[number - 1])
                cat.give(SpeechFinished(number=cat.speaking.pop(0)))

        for line in [*(f"say message {number}" for number in range(7)), "lock the table"]:
            await ann.types(line)
            await club.play(ann, ben, plays=plays_to_a_line)
            hear_one_line()
        while cat.speaking:
            hear_one_line()
        heard = " ".join(finished)
        assert [heard.count(f"message {number}") for number in range(7)] == [1] * 7
        assert "Ann has locked the table." in heard


def test_beside_a_screen_reader_the_timer_waits_for_the_readout():
    talk = playing({"turn_seconds": 10}, output="text")
    talk.give(Typed("five"))
    before = len(talk.lines)
    for card in "5H", "6D":
        move(talk, card)
    words = len(" ".join(talk.lines[before:]).split())
    talk.wait(words * 60 / 180)  # A usual rate.
    assert sent(talk, messages.Ready) == []
    talk.wait(words * 60 / 400)
    assert sent(talk, messages.Ready) == [messages.Ready(game=1, revision=2)]
