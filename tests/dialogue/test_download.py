"""Consent, progress and failure of downloads, and choosing the natural voice."""

from pathlib import Path

import pytest

from tests.support import hearings
from tests.support.conversation import WORKING, Conversation
from voicegame.dialogue import openings
from voicegame.dialogue.effects import Download, Show
from voicegame.dialogue.inputs import DownloadEnded, DownloadProgressed
from voicegame.dialogue.memory import Remembered
from voicegame.dialogue.session import Surroundings
from voicegame.language.command import Command
from voicegame.language.details import Switch
from voicegame.language.intents import Intent
from voicegame_audio.catalogue.installed import InstalledModels
from voicegame_models.capability import Capability
from voicegame_models.phrase import Phrase
from voicegame_models.settings import Settings
from voicegame_models.stored import Progress

ALL = tuple(
    model.model_copy(update={"usable": True})
    for model in InstalledModels(Path("nowhere"), shared=False).missing()
)


def menu(missing=ALL, **options):
    remembered = Remembered(Settings(), Progress(introduced=True), missing_models=missing)
    return Conversation(openings.Menu(), remembered, **options)


def fetched(talk):
    return [effect.name for effect in talk.of_kind(Download)]


def arrive(talk):
    news = [*map(DownloadProgressed, range(10, 100, 10)), DownloadEnded(None)]
    return [line for line in map(talk.give, news) if line]


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("en", ["whisper", "vosk"]),
        ("es", ["whisper"]),
        ("fr", ["whisper-base"]),
        ("hi", ["whisper-small"]),
    ],
)
def test_each_language_is_offered_its_own_models(language, names):
    wanted = menu().session.downloads.to_fetch("listening", language)
    assert [model.name for model in wanted] == names


def test_nothing_is_fetched_without_a_yes_to_the_size():
    talk = menu()
    assert "2 speech models? Together they are 195 megabytes" in talk.type("improve recognition")
    talk.type("no")
    assert "64 megabytes" in talk.type("natural voice")
    talk.type("no")
    assert (fetched(talk), talk.session.settings.natural_voice) == ([], False)


def test_two_models_share_one_progress_and_one_ending():
    talk = menu()
    talk.type("improve recognition")
    talk.type("yes")
    assert arrive(talk) == ["Download 50 percent."]
    assert talk.type("improve recognition") == "The download is at 71 percent."
    assert arrive(talk) == ["The download is done. I will understand you better now."]
    assert fetched(talk) == ["whisper", "vosk"]
    shown = [int(effect.text.split()[1]) for effect in talk.of_kind(Show)]
    assert shown == [10, 20, 30, 40, 60, 70, 80, 90]
    assert "installed already" in talk.type("improve recognition")


def test_one_failure_does_not_keep_the_other_model_away():
    talk = menu()
    talk.type("improve recognition")
    talk.type("yes")
    assert talk.give(DownloadEnded(Phrase("model-refused"))).endswith("trying the next model.")
    assert arrive(talk)[-1].startswith("One speech model is installed.")
    assert "a speech model? It is 154 megabytes" in talk.type("improve recognition")


def test_the_natural_voice_waits_its_turn_and_is_switched_to_when_it_has_come():
    talk = menu()
    for line in ("improve recognition", "yes", "natural voice", "yes"):
        talk.type(line)
    arrive(talk), arrive(talk)
    assert not talk.session.settings.natural_voice
    assert arrive(talk)[-1].startswith("This is the natural voice.")
    assert (fetched(talk)[-1], talk.session.settings.natural_voice) == ("piper", True)
    talk.session.run(Command(Intent.NATURAL_VOICE, Switch(False)))
    assert not talk.session.settings.natural_voice
    assert "This is the natural voice." in talk.type("natural voice")
    assert len(fetched(talk)) == 3


def test_a_natural_voice_that_cannot_be_had_is_explained():
    frozen = menu(tuple(model.model_copy(update={"usable": False}) for model in ALL))
    assert "comes without the natural voice" in frozen.type("natural voice")
    visitor = menu(surroundings=Surroundings(Capability.PAGE))
    assert visitor.type("natural voice") == "This server has no natural voice."
    assert fetched(frozen) == fetched(visitor) == []


def test_a_model_that_would_not_load_can_be_fetched_again():
    talk = menu(missing=())
    talk.give(WORKING.model_copy(update={"damaged": ALL[:1]}))
    assert "154 megabytes" in talk.type("improve recognition")
    talk.type("yes")
    assert arrive(talk)[-1].startswith("The download is done.")


def test_a_language_that_nothing_can_hear_brings_the_offer():
    deaf = WORKING.model_copy(update={"listening": False, "recognizer": ""})
    assert menu().give(deaf).startswith("To understand speech, may I download")
    assert menu(status=deaf).give(deaf) == ""


@pytest.mark.parametrize(
    ("miss", "times"), [(hearings.nothing(), 3), (hearings.clear("purple"), 4)]
)
def test_when_hearing_goes_badly_the_models_are_offered_once_and_the_offer_lapses(miss, times):
    talk = menu()
    offered = ["195 megabytes" in talk.hear(miss) for _ in range(times)]
    assert offered.index(True) == times - 1
    talk.wait(20)
    talk.say("yes")
    assert fetched(talk) == []
    assert "megabytes" not in " ".join(talk.hear(miss) for _ in range(6))


def test_a_yes_to_that_offer_fetches_them_and_with_them_installed_there_is_none():
    lacking, whole = menu(), menu(missing=())
    for _ in range(4):
        lacking.garble()
        assert "megabytes" not in whole.garble()
    lacking.say("yes")
    assert fetched(lacking) == ["whisper"]


@pytest.mark.parametrize("no_microphone", [False, True])
def test_the_first_run_offers_them_only_where_there_is_a_microphone(no_microphone):
    status = WORKING.model_copy(update={"listening": False, "no_microphone": no_microphone})
    newcomer = Remembered(Settings(), Progress(), missing_models=ALL)
    talk = Conversation(openings.Menu(), newcomer, status=status)
    while "tutorial" not in talk.lines[-1]:
        talk.type("skip")
    assert any("195 megabytes" in line for line in talk.lines) is not no_microphone
