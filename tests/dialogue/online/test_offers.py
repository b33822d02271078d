"""A table with no typing, and the names and invitations that people give it."""

import re

import pytest

from tests.support.conversation import Conversation
from voicegame.dialogue import openings
from voicegame.dialogue.effects import Connect
from voicegame.dialogue.inputs import Commanded, KeyPressed, Navigated
from voicegame.dialogue.scenes.online.presence import who_is_there
from voicegame.dialogue.session import Surroundings
from voicegame.language.command import Command
from voicegame.language.intents import Intent
from voicegame_models.capability import Capability
from voicegame_models.codes import code_digits

OPTIONS = Commanded(Command(Intent.OPTIONS))
CODE = "mango planet trumpet"
LINK = "https://cards.example.org/?table=mango-planet-trumpet"


async def taps(player, *labels):
    for label in labels:
        reply = await (player.does(OPTIONS) if label == "Options" else player.picks(label))
    return reply


async def test_a_table_is_run_by_taps_alone(club):
    async with club:
        ann, ben = club.member("Ann"), club.member("Ben")
        heard = await taps(ann, "Play online", "Find me a game")
        assert 'Choose "play offline"' in heard
        await taps(ben, "Play online", "Find me a game", "I'm ready")
        assert 'Everyone is ready. Choose "start".' in ann.news()
        assert await taps(ann, "Table setup", "Starting tokens", "6 tokens") == "6 tokens."
        await ann.picks("Start")
        await taps(ben, "Options", "Chat", "Good luck")
        assert ann.news() == 'Chat from Ben: "good luck"'
        cat = club.member("Cat")
        await cat.types(f"join {ann.situation.company.code}")
        assert await cat.picks("Deal me in") == "You will play in the next game."
        assert "Deal me in" not in cat.offers
        await club.play(ann, ben)
        assert ann.offers[:2] == ["Rematch", "Review"] and ben.offers[:2] == ["I'm ready", "Review"]
        await ann.picks("Rematch")
        assert cat.view.seat == 2


@pytest.mark.parametrize("playing", [False, True])
@pytest.mark.parametrize("language", ["en", "es", "fr", "hi"])
async def test_every_offer_answers_and_none_loses_a_seat_at_one_tap(club, playing, language):
    async def explore(player, path):
        async def follow(labels):
            player.session.drop_question()
            reply = await player.does(OPTIONS if playing else Commanded(Command(Intent.CODE)))
            for label in labels:
                reply = await player.picks(label) if label in player.offers else "It has gone."
            return reply

        await follow(path)
        for offer in player.situation.menu.offers:
            label = player.session.render(offer.label)
            if offer.label.id.startswith("table-") and offer.label != start:
                reply = await follow([*path, label])
                assert reply and "{" not in reply, label
                assert language != "en" or not re.search("not understand|That is for", reply)
                assert len(player.situation.company.lobby.members) == 3, label
                tried.add(label)
                if offer.leads_further:
                    await explore(player, [*path, label])

    async with club:
        players, tried = await club.table("Ann", "Ben", "Cat"), set()
        start = players[0].situation.menu.offers[0].label
        await players[0].types("start" if playing else "code")
        for player in players[:2]:
            player.session.memory.try_settings(language=language)
            await explore(player, [])
        assert len(tried) >= 15


async def test_a_player_picked_from_the_list_is_removed_only_on_a_yes(club):
    async with club:
        ann, ben = await club.table("Ann", "Ben")
        for answer, heard in ("No", ""), ("Yes", "The host removed you."):
            asked = await taps(ann, "People", "Remove a player", "1, Ben")
            assert asked == "Remove Ben from the table?"
            await ann.picks(answer)
            assert ben.news()[:21] == heard


async def test_a_screen_is_given_who_is_there_between_games(club):
    async with club:
        ann, ben, cat, dev = await club.table("Ann", "Ben", "Cat", "Dev")
        await cat.types("watch")
        await ann.types("start")
        await club.play(ann, ben, dev)
        await ann.types("add a bot")
        await ben.types("ready")
        await dev.goes_away(ended=True)
        there = who_is_there(ben.situation.company, ben.situation.board)
        assert [each.marks for each in there] == [
            *[("host",), ("ready",), ("watching",), ("away",), ("bot",)]
        ]
        assert [each.name for each in there if each.own] == ["Ben"]


async def test_the_waiting_table_is_reached_and_left_from_a_game_with_bots(club):
    async with club:
        ann = club.member("Ann")
        await taps(ann, "Play online", "Find me a game", "Play offline meanwhile")
        view = ann.view
        assert "Waiting for company" in await taps(ann, "Options", "Back to my online table")
        await ann.picks("Play offline meanwhile")
        assert ann.view == view
        assert (await ann.says("leave the table")).endswith("stop waiting for company?")
        await ann.says("no")
        heard = await taps(ann, "Options", "Stop waiting for company", "Yes")
        assert (heard, ann.view) == ("You have left the table.", view)
        assert len(club.server.hub.directory) == 0


async def test_a_new_name_reaches_the_table_and_the_link_finds_the_same_seat(club):
    async with club:
        ann, ben = await club.table("Ann", "Ben")
        await ann.types("mute Ben")
        assert (await ben.types("my name is Sue")).endswith("The table knows you as Sue.")
        assert ann.news() == "Ben is now called Sue."
        await ben.types("say still muted")
        assert ann.news() == ""
        await ben.types("menu", "yes", f"join {ann.situation.company.code}")
        assert await ann.types("who is here") == "At the table: you and Sue."
        await ann.types("start")
        assert "hear you as Ann until this game ends." in await ann.types("my name is Zoe")
        await club.play(ann, ben)
        assert "Ann is now called Zoe." in ben.lines and ben.situation.company.lobby.host == "Zoe"


@pytest.mark.parametrize(("answer", "names"), [("yes", "you and Sue"), ("no", "you, Ben and Sue")])
async def test_a_seat_kept_under_another_name_is_asked_about(club, answer, names):
    async with club:
        ann, ben = await club.table("Ann", "Ben")
        await ben.types("menu", "yes", "my name is Sue")
        assert "for Ben. Is that you?" in await ben.types(f"join {ann.situation.company.code}")
        await ben.types(answer)
        assert f"At the table: {names}." in await ann.types("who is here")


@pytest.mark.parametrize(
    ("pasted", "server"),
    [
        (LINK, "https://cards.example.org"),
        (f"Come and play! {LINK}.", "https://cards.example.org"),
        (f"join {LINK}", "https://cards.example.org"),
        (
            "https://x.example/99/?table=mango-planet-trumpet&server=wss%3A//b.example",
            "wss://b.example",
        ),
        ("http://own.example/?table=mango-planet-trumpet", "wss://own.example"),
        (f"Table code: {CODE}", "wss://own.example"),
        (CODE.title(), "wss://own.example"),
    ],
)
def test_a_pasted_invitation_offers_to_join_and_names_a_strange_server(pasted, server):
    talk = Conversation(openings.Menu(), name="Ann", server="wss://own.example")
    asked = talk.type(pasted)
    assert asked.endswith("Join it?") and not talk.of_kind(Connect)
    assert (server.partition("//")[2] in asked) == ("own" not in server)
    talk.tap("Yes")
    [connect] = talk.of_kind(Connect)
    assert (connect.server, connect.opening.code) == (server, CODE)
    assert talk.session.settings.server == "wss://own.example"


def test_a_visitor_stays_on_their_server_and_a_link_answers_the_code_question():
    talk = Conversation(openings.Menu(), surroundings=Surroundings(Capability.PAGE), name="Ann")
    for line in "join", LINK, "yes":
        talk.type(line)
    assert [(each.server, each.opening.code) for each in talk.of_kind(Connect)] == [("", CODE)]


@pytest.mark.parametrize("line", ["play online", "host", "join", "find me a game"])
def test_a_page_with_no_server_says_what_is_needed(line):
    site = Surroundings(Capability.PAGE | Capability.SERVERS)
    talk = Conversation(openings.Menu(), surroundings=site, name="Ann")
    assert "needs a table server" in talk.type(line)
    assert talk.offers[0] == "Change server" and not talk.of_kind(Connect)


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("en", "change the tokens"),
        ("es", "cambiar las fichas"),
        ("fr", "changer les jetons"),
        ("hi", "टोकन बदलो"),
    ],
)
async def test_changing_the_tokens_is_about_the_game_in_front(club, language, line):
    async with club:
        ann = club.member("Ann", language=language)
        await ann.does(Commanded(Command(Intent.FIND_GAME)))
        await ann.types(line, "6")
        await ann.does(Commanded(Command(Intent.PLAY_OFFLINE)))
        await ann.types(line, "12")
        await ann.does(Commanded(Command(Intent.YES)))
        assert (ann.session.behind.lobby.options.rules.tokens, ann.view.rules.tokens) == (6, 12)


async def by_steps(player, label, step, take):
    """Steps round whatever has the focus until the label is heard, and takes it."""
    for _ in range(20):
        if (await player.does(step)).startswith(label):
            return await player.does(take)
    raise AssertionError(f"{label} is never reached")


@pytest.mark.parametrize("by", ["swipes", "keys"])
async def test_a_table_is_run_by_swipes_alone_and_by_keys_alone(club, by):
    step, take = Navigated("next"), Navigated("take")
    if by == "keys":
        step, take = KeyPressed("down"), KeyPressed("enter")

    async def choose(player, *labels):
        for label in labels:
            if by == "keys" and label == "Table options":
                reply = await player.does(KeyPressed("ctrl+p"))
            else:
                reply = await by_steps(player, label, step, take)
        return reply

    async with club:
        ann, ben = club.member("Ann"), club.member("Ben")
        await choose(ann, "Play online", "Find me a game")
        await choose(ben, "Play online", "Open tables", "Yes", "I'm ready")
        await choose(ann, "Table setup", "Turn the timer on", "Start")
        await choose(ben, "Table options", "Chat", "Good luck")
        assert ann.news() == 'Chat from Ben: "good luck"'
        await choose(ben, "Table options", "People", "Watch", "Yes", "Deal me in")
        assert ben.view.hand
        await choose(ann, "Table options", "End the game", "Yes")
        await choose(ann, "People", "Remove a player", "1, Ben", "Yes")
        assert "The host removed you." in ben.news()
        await choose(ann, "Leave the table", "Yes")
        assert len(club.server.hub.directory) == 0


def test_a_code_is_given_by_taps_alone():
    talk = Conversation(openings.Menu(), name="Ann", server="wss://own.example")
    talk.type("join")
    talk.tap("Choose digits", "9", "Delete", *code_digits(CODE))
    assert [connect.opening.code for connect in talk.of_kind(Connect)] == [CODE]
