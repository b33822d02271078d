"""Finding company and running a table, as each player hears it from a real server."""

import re

import pytest

from voicegame.dialogue.inputs import Commanded
from voicegame.dialogue.session import Surroundings
from voicegame.language.command import Command
from voicegame.language.details import Person
from voicegame.language.intents import Intent, Trait
from voicegame_models.capability import Capability
from voicegame_models.stored import SavedGame


async def test_a_player_plays_bots_while_waiting_and_is_called(club):
    async with club:
        ann, ben = club.member("Ann"), club.member("Ben")
        assert (
            await ann.says("who's playing") == "No table is open. Open one, and wait for company?"
        )
        assert "Waiting for company" in await ann.says("yes")
        assert "New game against" in await ann.says("play offline")
        listed = await ben.says("open tables")
        assert listed == "One open table. Ann's table, with one person. Join it?"
        assert (await ben.says("yes")).endswith("Waiting for Ann to start.")
        assert ann.news() == (
            "Back to your online table. Your game with the bots is saved. Ben joins. "
            'Say "start" when you are ready.'
        )
        assert any(isinstance(save, SavedGame) for save in ann.session.memory.saves)
        assert await ben.says("i'm ready") == "You are ready."
        assert ann.news() == 'Ben is ready. Everyone is ready. Say "start".'
        assert "The game begins" in await ann.says("start")


async def test_a_listed_table_is_picked_by_number_and_a_private_one_is_not_listed(club):
    async with club:
        hosts = [(await club.table(name))[0] for name in ("Ann", "Ben", "Cat")]
        for host in hosts[1:]:
            await host.types("open the table")
        dev = club.member("Dev", server="", surroundings=Surroundings(Capability.PAGE))
        listed = await dev.says("who's playing")
        assert listed.startswith("2 open tables. 1, Ben's table") and "Ann" not in listed
        assert "At the table: you and Cat." in await dev.says("two")
        assert "Ben's table" in await dev.types("open tables")
        assert "you and Ben" in await dev.types("yes", "yes")


async def test_one_who_gives_up_waiting_leaves_no_empty_table(club):
    async with club:
        ann = club.member("Ann")
        heard = await ann.types("find me a game", "menu", "yes")
        assert heard.startswith("You are no longer waiting for company. Menu")
        assert (len(club.server.hub.directory), ann.session.memory.saves) == (0, ())
        assert "change server" in await club.member("Ben", server="").types("find me a game")


async def test_marks_do_not_sound_like_names(club):
    async with club:
        ann, ben, sue, _ = await club.table("Ann", "Ben", "Sue", "Dev")
        await ann.types("add a hard bot")
        await sue.says("watch")
        await ann.connection.close()
        club.members.remove(ann)
        await club.settle()
        assert re.fullmatch(
            r"At the table: you, Ann, Sue, Dev and (\w+)\. \1 is a bot on hard\. "
            r"Sue is watching\. Ann is away\.",
            await ben.says("who is here"),
        )
        assert await ben.says("who is the host") == "Ann is the host."
        for intent in filter(lambda intent: intent.has(Trait.HOST_ONLY), Intent):
            reply = await ben.does(Commanded(Command(intent)))
            assert reply == "Only the host can do that. Ask Ann."


async def test_a_watcher_hears_each_name_once_and_the_standings_after_a_rematch(club):
    async with club:
        ann, ben, sue = await club.table("Ann", "Ben", "Sue")
        await sue.says("sit out")
        for command in "start", "rematch":
            await ann.types(command)
            await club.play(ann, ben)
        assert not [line for line in sue.lines if "turn" in line]
        wins = sum("Ann wins" in line for line in sue.lines)
        assert sue.lines[-2].startswith("After 2 games:")
        assert f"Ann has {['no wins', 'one win', '2 wins'][wins]}" in sue.lines[-2]
        assert await sue.says("standings") == sue.lines[-1] == sue.lines[-3]
        assert await sue.says("deal me in") == "You will play in the next game."
        await ann.types("rematch")
        assert sue.view.seat == 2


async def test_an_idle_seat_goes_to_a_bot_and_is_taken_back(club):
    async with club:
        ann, ben = await club.table("Ann", "Ben")
        await ann.types("start")
        await club.play(ann)
        assert ann.wait(60) == 'Still waiting for Ben. You can say "give a seat to a bot".'
        assert await ann.says("give a seat to a bot") == "Let a bot play for Ben?"
        assert await ann.says("yes") == "A bot plays for Ben."
        assert ben.news() == 'The host gave your seat to a bot. Say "deal me in" to take it back.'
        assert (await ben.says("deal me in")).startswith("You are in the game. Your turn.")
        await club.member("Sue").types(f"join {ann.situation.company.code}")
        assert await ann.says("who is here") == "At the table: you, Ben and Sue. Sue is watching."


async def test_stopping_the_game_asks_first_and_lapses(club):
    async with club:
        ann, ben = await club.table("Ann", "Ben")
        await ann.types("start")
        assert await ben.types("I give up") == "Sit out, leave the table or stay?"
        asked = await ann.types("stop the game")
        assert asked == "End the game for everyone, sit out, leave the table or stay?"
        assert ann.wait(11).startswith("All right. Still")  # Whoever leads, which is by lot.
        await ann.types("stop the game", "end the game")
        assert ben.news().endswith("has been ended, with no winner. Waiting for Ann to start.")
        assert (ben.view, ben.session.question, ben.session.memory.results) == (None, None, ())


async def test_a_list_left_open_does_not_take_a_card_for_an_answer(club):
    async with club:
        ann, _, _ = await club.table("Ann", "Ben", "Cat")
        await ann.says("remove a player", "start", "two")
        assert len(ann.situation.company.lobby.members) == 3


async def test_a_removed_player_and_a_locked_out_one_are_told_why(club):
    async with club:
        ann, ben, cat = await club.table("Ann", "Ben", "Cat")
        join = f"join {ann.situation.company.code}"
        await ann.says("remove a player", "one", "yes")
        assert "you cannot come back yet" in await ben.types(join)
        await ann.says("lock the table", "hand over hosting", "one", "yes")
        assert cat.news().startswith("You are now the host.")
        assert "That table is locked" in await club.member("Dev").types(join)


async def test_the_keys_reach_the_tables_offers(club):
    async with club:
        ann, ben = await club.table("Ann", "Ben")
        assert ben.press("down") == "I'm ready."
        ben.press("enter")
        await club.settle()
        assert "Everyone is ready" in ann.news()


async def test_unfamiliar_rules_are_explained_once_and_then_played(club):
    async with club:
        ann, ben = await club.table("Ann", "Ben")
        assert await ann.types("play classic rules") == "3 tokens, classic rules."
        assert ben.news().startswith("3 tokens, classic rules. The rules here are different. ")
        join = f"join {ann.situation.company.code}"
        sue, dev = club.member("Sue"), club.member("Dev", rule_set="classic")
        assert "are different" in await sue.types(join)
        assert "are different" not in sue.news() + await dev.types(join)
        await ann.types("start")
        await club.play(ann, ben, sue, dev)
        assert ben.view.winner is not None and ben.view.rules.rule_set.name == "classic"


@pytest.mark.parametrize("answer", ["cat", "Cat's table", "join Cat"])
async def test_a_listed_table_is_picked_by_its_hosts_name(club, answer):
    async with club:
        for name in ("Ben", "Cat"):
            await club.member(name).types("host", "open the table")
        assert "you and Cat." in await club.member("Dev").types("open tables", answer)


async def test_help_tells_one_who_waits_for_company_of_the_bots(club):
    async with club:
        assert '"play offline"' in await club.member("Ann").types("find me a game", "help")


async def test_a_new_host_is_told_what_to_do(club):
    async with club:
        ann, ben, _ = await club.table("Ann", "Ben", "Sue")
        await ann.types("make Ben the host")
        assert ben.news().startswith('You are now the host. Say "start"')
        await ben.types("leave the table")
        assert 'You are now the host. Say "start"' in ann.news()


async def test_nobody_is_told_to_wait_for_a_host_who_is_long_gone(club):
    async with club:
        ann, ben = await club.table("Ann", "Ben")
        code = ann.situation.company.code
        await ben.connection.close()
        club.members.remove(ben)
        await club.settle()
        club.server.hub.directory.with_code(code).roster.named("Ben").grace_ends = None
        heard = await ann.types("leave the table", f"join {code}")
        assert 'say "start"' in heard and "Waiting for" not in heard


async def test_one_who_watches_is_reminded_how_to_get_back_in(club):
    async with club:
        ann, ben, sue = await club.table("Ann", "Ben", "Sue")
        await ann.types("start")
        await sue.types("watch", "yes")
        assert '"Deal me in" takes your seat back.' in await sue.types("help")
        assert "no cards" not in await sue.types("hello")
        await ann.types("end the game", "for everyone")
        assert sue.news().endswith('You will watch, until you say "deal me in".')
        await ann.types("start")
        await club.play(ann, ben)
        assert sue.lines[-1].endswith('rematch. You will watch, until you say "deal me in".')


async def test_one_who_comes_back_after_the_end_hears_who_won_and_the_table_once(club):
    async with club:
        ann, ben = await club.table("Ann", "Ben")
        await ann.types("start")
        await club.play(ann, ben)
        winner, saves = ann.view.winner, ben.session.memory.saves
        await ben.connection.close()
        club.members.remove(ben)
        back = club.member("Ben")
        back.session.memory.store(saves[0])
        heard = await back.types("continue")
        assert heard.count("At the table") == 1
        assert heard.endswith(f"The game is over. {('Ann', 'You')[winner]} won.")


@pytest.mark.parametrize(
    ("intent", "question"),
    [(Intent.REMOVE, "Remove Ben from the table?"), (Intent.HAND_OVER, "Make Ben the host?")],
)
async def test_a_guessed_command_about_a_person_is_checked_by_name(club, intent, question):
    async with club:
        ann, ben = await club.table("Ann", "Ben")
        assert await ann.does(Commanded(Command(intent, Person("Ben"), loose=True))) == question
        assert ben.news() == ""
        await ann.types("yes")
        assert re.match("The host removed you. You can host|You are now the host", ben.news())
