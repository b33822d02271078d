"""Codes, and coming back."""

import pytest

from tests.dialogue.online.test_table import seated
from tests.support.conversation import Conversation
from voicegame.dialogue import openings
from voicegame.dialogue.effects import Connect, Disconnect
from voicegame.dialogue.inputs import Chose, Commanded, KeyPressed, Navigated, Typed
from voicegame.dialogue.memory import Remembered
from voicegame.language.command import Command
from voicegame.language.intents import Intent
from voicegame_models.messages import LinkChanged
from voicegame_models.settings import Settings

CODE = "suitcase mercury florida"


@pytest.mark.parametrize(
    "lines",
    [
        ["join 8082640"],
        ["join 808-26 40"],
        ["join ८०८२६४०"],
        ["join", "eight oh eight", "twenty six forty"],
        ["join 808", "2 6", "4 0"],
        ["join 808", CODE],
        ["join 80826400", "join suitcase", "mercury, florida"],
    ],
)
def test_a_code_is_taken_as_words_or_digits_and_in_pieces(lines):
    talk = Conversation(openings.Menu(), name="Ann")
    for line in lines:
        talk.type(line)
    assert [connect.opening.code for connect in talk.of_kind(Connect)] == [CODE]


async def test_the_digits_that_a_host_hears_seat_a_friend(club):
    async with club:
        [ann] = await club.table("Ann")
        digits = [
            ann.session.language.words.digits[int(c)] for c in await ann.says("code") if c.isdigit()
        ]
        assert "you and Ann" in await club.member("Ben").says("join", " ".join(digits))


async def test_a_player_whose_program_died_hears_the_round_and_the_chat(club):
    async with club:
        ann, ben = await club.table("Ann", "Ben", tokens=12)
        await ann.types("start")
        await club.play(ann, ben, plays=2)
        await ann.types("say heard before")
        await ben.connection.close()
        club.members.remove(ben)
        await ann.types("say are you there?")
        settings = Settings(name="ben", server="ws://club")
        again = club.member("ben", remembered=Remembered(settings, saves=ben.session.memory.saves))
        recap = await again.types(f"join {ann.situation.company.code}")
        assert 'You are Ben. Latest chat. Ann said: "are you' in recap
        assert "End of chat. Round 1. " in recap and " played " in recap
        assert again.view == ben.view


@pytest.mark.parametrize(
    ("language", "line", "answer"),
    [
        ("en", "I want to play with my daughter", "it's Dave"),
        ("en", "play online", "Hi, I\u2019m Dave."),
        ("en", "can my wife join", "Dave here"),
        ("en", "how do I play with a friend", "just Dave"),
        ("es", "quiero jugar con mi hija", "soy Dave"),
        ("fr", "je veux jouer avec ma fille", "c'est Dave"),
        ("hi", "मुझे अपनी बेटी के साथ खेलना है", "मैं Dave हूँ"),
    ],
)
def test_a_newcomer_hears_no_address_and_is_named_without_the_introduction(language, line, answer):
    talk = Conversation(openings.Menu(), language=language, server="ws://192.168.1.5:9999")
    assert "192" not in talk.type(line) and talk.session.question.text.id == "online-entry"
    talk.tap(talk.offers[0])
    assert "Dave" in talk.type(answer)
    assert talk.of_kind(Connect)[0].opening.name == "Dave"


def test_a_remark_is_not_taken_for_a_name():
    talk = Conversation(openings.Menu(), server="ws://here")
    talk.type("host")
    assert talk.type("I'd rather not say") == "Shall I call you I'd rather not say?"
    talk.type("no")
    talk.type("skip")
    assert talk.of_kind(Connect)[0].opening.name == "Player"


@pytest.mark.parametrize("language", ["en", "es", "fr", "hi"])
@pytest.mark.parametrize("way", ["words", "tap", "swipes", "keys", "back"])
def test_connecting_can_be_cancelled_and_a_kept_seat_stays(language, way):
    talk = seated(language=language)
    talk.give(Commanded(Command(Intent.MENU)))
    talk.tap(talk.offers[0])
    talk.give(Commanded(Command(Intent.CONTINUE)))
    talk.give(LinkChanged(state="lost"))
    [cancel], saves = talk.offers, talk.session.memory.saves
    for given in {
        "words": [Typed(cancel)],
        "tap": [Chose(talk.situation.menu.number, cancel)],
        "swipes": [Navigated("next"), Navigated("take")],
        "keys": [KeyPressed("down"), KeyPressed("enter")],
        "back": [Navigated("back")],
    }[way]:
        talk.give(given)
    assert talk.session.scene.place == "menu" and len(talk.of_kind(Disconnect)) == 2
    assert len(saves) == 1 and talk.session.memory.saves == saves
