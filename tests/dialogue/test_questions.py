"""Words with two meanings are asked about, and a wrong answer keeps its question open."""

import pytest

from tests.support.conversation import Conversation, game
from voicegame.dialogue import handlers, openings, registry
from voicegame.dialogue.inputs import Chose, Commanded
from voicegame.dialogue.memory import Remembered
from voicegame.dialogue.session import Surroundings
from voicegame.language.command import Command
from voicegame.language.intents import Intent, Topic
from voicegame.language.language import load_language
from voicegame_models.capability import Capability
from voicegame_models.stored import Progress

VISITOR = Surroundings(Capability.PAGE)


def test_every_command_has_a_handler():
    assert handlers.dispatch is registry.dispatch
    unhandled = set(Intent) - registry.handled_intents()
    assert unhandled == {Intent.UNKNOWN}


@pytest.mark.parametrize(("answer", "played"), [("hear it", []), ("play it", ["KC"])])
def test_last_card_asks_which_is_meant(answer, played):
    talk = game()
    assert talk.type("last card") == "Hear the last play, or play your king of clubs?"
    talk.type(answer)
    assert talk.own_plays == played and not talk.session.question


def test_giving_up_is_asked_about_and_counts_as_a_loss():
    talk = game()
    assert talk.type("I give up") == "Resign? It counts as a loss."
    assert talk.type("yes").startswith("You resigned. Menu: New game")
    assert [result.won for result in talk.session.memory.results] == [False]


def test_stop_the_game_offers_each_way():
    talk = game()
    assert talk.type("stop the game") == "Pause, resign, or quit?"
    assert talk.type("pause").startswith("Paused.") and not talk.session.closing


@pytest.mark.parametrize(
    ("opening", "wrong", "right", "reply"),
    [
        (["play offline", "three", "hard"], "fifty tokens", "six", "New game against"),
        (["play offline"], "nine bots", "two", "Easy, medium, hard or mixed?"),
        (["play offline"], "seven", "two", "Easy, medium, hard or mixed?"),
        (["change my name"], "you", "Ann", "You are Ann."),
        (["change server"], "<b>", "ws://here", "The server is ws://here."),
        (["tutorial", "lessons"], "forty", "six", "Lesson 6."),
    ],
)
def test_a_wrong_answer_keeps_its_question_open(opening, wrong, right, reply):
    talk = Conversation(openings.Menu())
    for words in opening:
        talk.type(words)
    question = talk.lines[-1]
    assert talk.type(wrong).endswith(question)
    assert talk.type(right).startswith(reply)


def test_i_dont_know_answers_every_question_of_the_first_run():
    talk = Conversation(openings.Menu(), Remembered())
    asked = [talk.lines[-1], *(talk.say("i don't know") for _ in range(4))]
    assert len(set(asked)) == 5 and asked[-1].startswith("Menu:")


def with_saves(count):
    saves = []
    for seed in range(count):
        talk = game(total=0, seed=seed)
        talk.type("five")
        saves.append(talk.session.memory.saves[0].model_copy(update={"id": f"{seed + 1:016x}"}))
    return Conversation(
        openings.Menu(), Remembered(progress=Progress(introduced=True), saves=saves)
    )


def test_every_older_game_is_offered():
    talk = with_saves(20)
    oldest = talk.session.memory.saves[-1]
    assert "19, today at" in talk.type("older game")
    talk.type("19")
    assert talk.session.scene.id == oldest.id


def test_saved_games_are_listed_and_one_is_deleted_only_after_a_yes():
    talk = with_saves(3)
    first, _, third = talk.session.memory.saves
    assert talk.type("saved games").startswith("Latest first: 1, today at")
    talk.type("delete a saved game")
    assert talk.type("two").endswith("Delete it for good?")
    assert talk.type("no") == "Kept."
    for words in ("delete a saved game", "2", "yes"):
        talk.type(words)
    assert talk.session.memory.saves == (first, third)


def test_a_late_press_of_a_button_answers_no_other_question():
    talk = Conversation(openings.Menu())
    talk.type("play offline")
    press = Chose(talk.situation.menu.number, "One")
    assert talk.give(press) == "Easy, medium or hard?"
    assert talk.give(press) == ""


def test_what_needs_the_hosts_computer_does_not_exist_for_a_visitor():
    entries = [entry for topic in Topic for entry in load_language().listed(topic)]
    forbidden = [entry for entry in entries if entry.command.needs not in VISITOR.capabilities]
    assert {entry.intent for entry in forbidden} >= {Intent.QUIT, Intent.DOCTOR, Intent.NEXT}
    talk = Conversation(openings.Menu(), surroundings=VISITOR)
    offered = " ".join([talk.lines[-1], talk.type("help"), talk.type("commands")])
    for entry in forbidden:
        assert f'"{entry.example}"' not in offered
        assert talk.give(Commanded(entry.command)) == "That cannot be done from here."


def test_a_near_match_of_something_irreversible_is_asked_about():
    talk = game()
    talk.type("five")
    assert talk.give(Commanded(Command(Intent.UNDO, loose=True))) == "Undo your last move?"
    assert talk.type("yes").startswith("Took back")


@pytest.mark.parametrize("intent", [Intent.CHAT, Intent.REMOVE])
def test_a_near_match_that_cannot_be_done_here_is_refused_without_asking(intent):
    talk = game()
    refusal = talk.give(Commanded(Command(intent)))
    assert talk.give(Commanded(Command(intent, loose=True))) == refusal
    assert talk.session.question is None


@pytest.mark.parametrize("seed", range(6))
def test_asking_during_a_bots_pause_in_the_coached_game_never_loses_your_turn(seed):
    talk = Conversation(openings.Tutorial("15"), patient=False, seed=seed)
    while talk.session.scene.unfinished:
        talk.wait(1)
        talk.press("f2")
        if talk.session.question:
            talk.press("down", "enter")
        if talk.session.scene.busy:
            talk.type("total")
            reply = talk.listen()
            assert "Your turn." in reply or not talk.session.scene.unfinished


@pytest.mark.parametrize("words", ["stop the game", "leave the table"])
def test_no_declines_every_way_of_stopping(words):
    talk = game()
    assert talk.type(words) == "Pause, resign, or quit?"
    assert "your turn" in talk.type("no").lower() and not talk.session.question
