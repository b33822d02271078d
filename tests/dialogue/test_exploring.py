"""Every offer can be taken by speech, keys, swipes and buttons, and every screen has a way out."""

import re
from functools import cache, partial

import pytest

from tests.dialogue.online.test_table import playing, seated
from tests.support import exploring
from tests.support.conversation import Conversation, finish_game, game
from tests.support.exploring import by_button, by_speech, kept, outcome, reach
from voicegame.dialogue import openings
from voicegame.dialogue.inputs import Commanded, Manner, Navigated
from voicegame.dialogue.memory import Remembered
from voicegame.dialogue.session import Surroundings
from voicegame.language.command import Command
from voicegame.language.intents import Intent
from voicegame.language.language import language_codes
from voicegame_models.capability import Capability
from voicegame_models.settings import Settings
from voicegame_models.stored import Progress

HOSTS = {"desktop": Surroundings(), "page": Surroundings(Capability.PAGE, manner=Manner.TAP)}
LONGEST_GROUP = 8


@cache
def after_some_games():
    talk = game(tokens=3)
    finish_game(talk)
    talk.type("new game")
    return talk.session.memory


def returning(language="en", **options):
    memory, progress = after_some_games(), Progress(introduced=True, brief_offered=True)
    known = Remembered(Settings(language=language), progress, [*memory.saves], [*memory.results])
    return Conversation(openings.Menu(), known, **options)


def newcomer(language="en", **options):
    return Conversation(openings.Menu(), Remembered(Settings(language=language)), **options)


def asked_about_an_ace(**options):
    talk = game(**options)
    talk.press("f2")
    return talk


def at_the_end(**options):
    talk = game("AS 5H KC", total=94, tokens=3, **options)
    talk.press("f3")
    talk.give(Commanded(Command(Intent.RESIGN)))
    talk.give(Commanded(Command(Intent.YES)))
    return talk


def open_options(talk):
    talk.give(Commanded(Command(Intent.OPTIONS)))


@cache
def screens(host):
    """A screen that one start leads to is not explored again from another."""
    found = {}
    for start in (returning, newcomer, asked_about_an_ace, at_the_end, seated, playing):
        begin = partial(start, surroundings=HOSTS[host])
        found |= exploring.screens(begin, open_options, set(found))
    return found


def faults_of(check, host, but_not=(), **options):
    faults = []
    for kind, (start, path) in screens(host).items():
        if kind not in but_not:
            faults += check(partial(reach, partial(start, **options), path))
    return faults


def faults_on_each_host(check):
    assert min(len(screens(host)) for host in HOSTS) > 50
    return faults_of(check, "desktop") + faults_of(check, "page", but_not=screens("desktop"))


def taken(there, place, way):
    talk = there()
    way(talk, place)
    talk.wait(2)
    return talk


def offers_differ(ways, there):
    for place, label in enumerate(there().offers):
        wanted = outcome(taken(there, place, by_button))
        for way in ways:
            if way is exploring.by_keys and there().session.key_catcher:
                continue  # Any key is the answer here. Escape is tried with the ways out.
            talk = taken(there, place, way)
            question = talk.session.question
            if way is by_speech and outcome(talk) != wanted and question and question.is_yes_or_no:
                by_speech(talk, 0)  # What is said may be asked about once more.
                talk.wait(2)
            if outcome(talk) != wanted:
                yield f"{label} of {there().offers}, {way.__name__}: {talk.lines[-2:]}"


def test_every_offer_does_the_same_by_speech_keys_swipes_and_buttons():
    assert faults_on_each_host(partial(offers_differ, exploring.WAYS[1:])) == []


@pytest.mark.parametrize("code", [code for code in language_codes() if code != "en"])
def test_every_offer_can_be_said_in_each_language(code):
    assert faults_of(partial(offers_differ, [by_speech]), "desktop", language=code) == []


BACKING_OUT = {
    "speech": lambda talk: exploring.say(talk, "cancel"),
    "keys": lambda talk: talk.press(*["escape"] * (1 if talk.session.speech.paced else 2)),
    "the phone's Back": lambda talk: talk.give(Navigated("back")),
}


def no_way_out(there):
    before = there()
    if before.session.question is None:
        if not (before.offers or before.situation.has_options):
            yield f"nothing is on offer after {before.lines[-1]}"
        return
    [place] = [n for n, offer in enumerate(before.situation.menu.offers) if offer.is_way_out]
    for name, back_out in (BACKING_OUT | {"button": partial(by_button, place=place)}).items():
        talk = there()
        asked, heard = talk.session.question, len(talk.lines)
        back_out(talk)
        if talk.session.question is asked or len(talk.lines) == heard or kept(talk) != kept(before):
            yield f"{before.lines[-1]} by {name}: {talk.lines[heard:]}"


def test_backing_out_is_always_possible_is_heard_and_changes_nothing():
    assert faults_on_each_host(no_way_out) == []


def test_no_group_of_settings_is_long():
    talk = returning()
    talk.tap("Settings")
    groups = talk.offers[:-1]
    assert 4 < len(groups) <= LONGEST_GROUP
    for group in groups:
        talk.tap(group)
        assert len(talk.offers[:-1]) <= LONGEST_GROUP
        talk.tap(talk.offers[-1])


def tells_what_to_say(there):
    for place in range(len(there().offers)):
        talk = there()
        heard = len(talk.lines)
        by_button(talk, place)
        talk.wait(50)  # Long enough for the reminder.
        yield from (line for line in talk.lines[heard:] if re.search(r'(?i)(say|type) "', line))


def test_a_player_who_taps_is_never_told_what_to_say():
    assert set(faults_of(tells_what_to_say, "page")) == set()
