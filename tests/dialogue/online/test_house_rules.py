"""Five cards and a chosen next player, as the people at a table hear them."""

import pytest

from tests.dialogue.online.test_offers import taps
from tests.dialogue.online.test_table import sent
from tests.online.server.test_extended_rules import CHOOSING
from tests.support.conversation import move_words, said
from voicegame.dialogue.effects import Send
from voicegame.dialogue.inputs import Commanded
from voicegame.language.command import Command
from voicegame.language.intents import Intent
from voicegame_engine.forecast import legal_moves
from voicegame_models import messages
from voicegame_models.phrase import Phrase


async def choosing_table(club, language="en"):
    """Gives the mover, the next in turn and the one after, at a table where every card chooses."""
    players = await club.table("Ann", "Ben", "Cat")
    players[0].connection.apply(Send(messages.Configure(options=CHOOSING)))
    await players[0].types("start")
    for player in players:
        player.session.memory.try_settings(language=language)
    turn = players[0].view.turn
    return players[turn:] + players[:turn]


def name(player):
    return player.situation.company.name


def a_card(player, language="en"):
    return move_words(legal_moves(player.view)[0]._replace(chosen=None), language)


async def test_five_card_rules_are_chosen_by_taps_explained_and_played_out(club):
    async with club:
        ann, ben, cat = players = await club.table("Ann", "Ben", "Cat")
        await taps(ann, "Table setup", "Table rules")
        await ann.picks(next(label for label in ann.offers if "five" in label.lower()))
        heard = ben.news()
        assert heard.startswith("1 token, ") and "five cards" in heard.lower()
        await ann.picks("Start")
        assert [len(each.view.hand) for each in players] == [5] * 3
        await club.play(*players)
        assert sum(cat.view.tokens) == 1 and "After one game" in await cat.types("standings")


@pytest.mark.parametrize("language", ["en", "es", "fr", "hi"])
async def test_the_next_player_is_chosen_aloud_and_all_hear_who(club, language):
    async with club:
        mover, passed_over, chosen = await choosing_table(club, language)
        asked = await mover.says(a_card(mover, language))
        if (
            confirmed := mover.session.question.is_yes_or_no
        ):  # Some languages confirm every spoken move.
            asked = await mover.does(Commanded(Command(Intent.YES)))
        assert name(chosen) in asked
        number = next(o.number for o in mover.session.menu.offers if name(chosen) in said(o.label))
        assert name(chosen) in await mover.says(mover.session.language.in_words(number))
        assert bool(sent(mover, messages.Play)) == confirmed  # Otherwise it is read back first.
        mover.wait(3)
        await club.settle()
        assert chosen.view.to_move
        assert said(Phrase("play-chosen", own=True, name=""), language) in chosen.news()
        assert name(chosen) in passed_over.news()


async def test_the_question_goes_when_the_timer_has_moved(club):
    async with club:
        mover, *_ = players = await choosing_table(club)
        await next(each for each in players if name(each) == "Ann").types("timer 10 seconds")
        await mover.types(a_card(mover))
        assert mover.session.question
        await club.pass_time(11)
        assert mover.view.revision == 1 and mover.session.question is None
        await mover.types("one")
        assert not sent(mover, messages.Play)


@pytest.mark.parametrize("count", [1, 5, 20])
async def test_any_number_of_tokens_can_be_typed_or_tapped(club, count):
    label = said(Phrase("table-tokens", tokens=count))
    async with club:
        ann, ben = await club.table("Ann", "Ben")
        for lines in [label], ["change the tokens", str(count)]:
            await ann.types("three tokens", *lines)
            assert ben.news() == f"{label}."
        await ann.types("three tokens")
        await taps(ann, "Table setup", "Starting tokens", "Another number", label)
        await ann.picks("Start")
        assert ben.view.tokens == (count, count)
