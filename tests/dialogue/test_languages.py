"""The dialogue in each language, and in one that is made up here from nothing but data."""

import re
from functools import partial
from itertools import product
from string import ascii_letters

import pytest
from fluent.syntax import parse, serialize
from fluent.syntax.visitor import Visitor

from tests.support.conversation import WORKING, Conversation, finish_game, game, move_words, said
from voicegame.dialogue import openings
from voicegame.dialogue.effects import StoreSettings
from voicegame.dialogue.memory import Remembered
from voicegame.dialogue.scenes.lessons import lessons
from voicegame.dialogue.session import Surroundings
from voicegame.language.command import Command
from voicegame.language.details import Setting
from voicegame.language.intents import Intent
from voicegame.language.language import LOCALES, Language, language_codes, load_language
from voicegame_engine.bots import BOT_NAMES
from voicegame_engine.coach import appraise
from voicegame_engine.rivals import RIVALS
from voicegame_models.cards import DECK, Move
from voicegame_models.phrase import Phrase
from voicegame_models.settings import declarations
from voicegame_models.stored import Progress

OTHERS = [code for code in language_codes() if code != "en"]
CYRILLIC = str.maketrans(ascii_letters, "".join(map(chr, range(0x410, 0x410 + 52))))


class Disguise(Visitor):
    def visit_TextElement(self, node):
        node.value = node.value.translate(CYRILLIC)


@pytest.fixture(scope="module")
def pseudo(tmp_path_factory):
    folder = tmp_path_factory.mktemp("xx")
    (folder / "messages").mkdir()
    for path in (LOCALES / "en" / "messages").glob("*.ftl"):
        Disguise().visit(resource := parse(path.read_text("utf-8")))
        (folder / "messages" / path.name).write_text(serialize(resource), "utf-8")
    english = load_language()
    languages = {"en": english, "eo": Language("eo", folder, english)}
    return {"surroundings": Surroundings(languages=languages), "language": "eo"}


def english_in(talk):
    text = " ".join([*talk.lines, *talk.offers])
    return set(re.findall(r"[A-Za-z]{2,}", text)) - {*BOT_NAMES, *(r.name for r in RIVALS)}


def press_move(talk, move):
    talk.wait(1)
    talk.press(*["right"] * (talk.view.hand.index(move.card) + 1), "enter")
    if move.choice:
        second = move.choice in ("+11", "-10", "halve")
        talk.press(*["down"] * (1 + second), "enter")


def test_a_made_up_language_plays_a_whole_game_by_keys_beside_an_english_one(pseudo):
    foreign, english = game(bots=2, tokens=3, **pseudo), game(bots=2, tokens=3)
    while english.session.scene.unfinished:
        for talk in (foreign, english):
            talk.press("f1", "f5", "f6", "f7", "f8", "f9", "f10", "ctrl+s")
            press_move(talk, appraise(talk.view)[0].move)
    assert foreign.plays == english.plays and len(foreign.lines) == len(english.lines) > 100
    assert english_in(foreign) == set()
    assert {"Total", "tokens"} <= english_in(english)


def test_a_made_up_language_runs_the_tutorial_by_keys(pseudo):
    talk = Conversation(openings.Tutorial(), **pseudo)
    keys = {Intent.TOTAL: "f5", Intent.HAND: "f6", Intent.STOP: "escape"}
    for lesson in lessons():
        if not lesson.steps:
            break
        if talk.session.question:  # After the basics.
            talk.press("down", "down", "enter")
        for step in lesson.steps:
            talk.press("f9")
            if step.solutions:
                press_move(talk, step.solutions[0])
            else:
                talk.press(keys[step.expect[0]])
    assert talk.session.memory.progress.lesson == "coached-game"
    assert english_in(talk) == set()


def test_a_made_up_language_runs_every_item_of_the_menu_by_keys(pseudo):
    items = len(Conversation(openings.Menu(), **pseudo).offers)
    assert items > 5
    for place, within in product(range(items), range(8)):
        talk = Conversation(openings.Menu(), **pseudo)
        talk.press(*["down"] * (place + 1), "enter", *["down"] * (within + 1), "enter")
        # Numbers and the wake word come from the language's parser, which this one borrows.
        borrowed = {"One", "Two", "Three", "Four", "Five", "hey", "dealer"}
        assert english_in(talk) <= borrowed | {"English", "Eo", "eo"}, place  # Languages' names.


@pytest.mark.parametrize("code", language_codes())
def test_a_whole_game_is_played_in_the_words_that_the_game_uses(code):
    talk = game(bots=2, tokens=3, language=code)
    finish_game(talk)
    assert len(talk.session.memory.results) == 1
    assert said(Phrase("common-not-understood"), code) not in talk.lines


@pytest.mark.parametrize("code", language_codes())
def test_the_tutorial_is_solved_by_saying_what_it_quotes(code):
    talk = Conversation(openings.Tutorial(), language=code, confirmation="never")
    for lesson in lessons():
        if not lesson.steps:
            break
        assert talk.session.memory.progress.lesson == lesson.id
        if talk.session.question:  # After the basics.
            talk.say(talk.offers[1].lower())
        for step in lesson.steps:
            quoted = re.search(r'["«“]\s*(.+?)\s*["»”]', said(step.hint, code))
            talk.say(move_words(step.solutions[0], code) if step.solutions else quoted[1])
            talk.wait(2)
    assert talk.session.memory.progress.lesson == "coached-game"


@pytest.mark.parametrize("code", language_codes())
def test_each_label_and_each_move_can_be_said_back(code):
    language = load_language(code)
    steps = [
        (n, way)
        for n, d in declarations().items()
        if d.about.step
        for way in (Intent.RAISE, Intent.LOWER)
    ]
    for name, way in steps:
        label = said(Phrase("settings-item", item=f"{name}-{way.key}"), code)
        assert language.parse(label) == Command(way, Setting(name)), label
    talk = Conversation(openings.Menu(), language=code)
    for option in filter(lambda offer: offer.commands, talk.session.scene.menu.offers):
        assert language.parse(said(option.label, code)) == option.commands[0], option.label
    for card in DECK[:13]:
        assert language.parse(move_words(Move(card), code)).move.rank is card.rank


@pytest.mark.parametrize("start", language_codes())
def test_each_languages_name_switches_to_it_from_any_other(start):
    for code in language_codes():
        talk = game(language=start)
        reply = talk.say(load_language(code).words.name)
        assert reply.startswith(said(Phrase("settings-language"), code))
        assert said(Phrase("play-total", total=22), code) in reply
        assert talk.of_kind(StoreSettings)[-1].changes == {"language": code}


@pytest.mark.parametrize("code", OTHERS)
def test_the_first_run_offers_the_systems_language_and_an_existing_player_stays(code):
    start = partial(Conversation, openings.Menu(), surroundings=Surroundings(local_language=code))
    for answer, chosen in ((said(Phrase("common-yes"), code), code), ("English", "en")):
        talk = start(Remembered())
        assert talk.lines == [said(Phrase(id), code) for id in ("first-welcome", "first-language")]
        talk.type(answer)
        assert talk.of_kind(StoreSettings)[-1].changes == {"language": chosen}
        assert talk.lines[-1] == said(Phrase("first-microphone"), chosen)
    assert start(Remembered(progress=Progress(introduced=True))).lines[-1].startswith("Menu:")


@pytest.mark.parametrize("code", OTHERS)
def test_a_language_with_no_voice_is_explained_in_one_that_has(code):
    remedy = Phrase("common-verbatim", words="Add one.")
    status = WORKING.model_copy(update={"voice_languages": ("en",), "add_voice": remedy})
    stored, asked = game(language=code, status=status), game(status=status)
    assert "Add one." in stored.lines[-2] and stored.lines[-1].startswith("Your turn.")
    assert "Add one." in asked.type(load_language(code).words.name)
    assert stored.session.language.code == asked.session.language.code == "en"
    assert stored.of_kind(StoreSettings) == asked.of_kind(StoreSettings) == []
