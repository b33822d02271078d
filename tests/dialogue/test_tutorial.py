import re
from functools import partial

import pytest

from tests.support.conversation import Conversation, finish_game, move_words, said
from voicegame.dialogue import openings
from voicegame.dialogue.help.rule_wording import describe, explain, tips
from voicegame.dialogue.inputs import Commanded, Manner
from voicegame.dialogue.memory import Remembered
from voicegame.dialogue.play.moves import consequence, legal_moves
from voicegame.dialogue.play.wording import rank_name
from voicegame.dialogue.scene import Place
from voicegame.dialogue.scenes.lessons import lessons
from voicegame.dialogue.session import Surroundings
from voicegame.language.command import Command
from voicegame.language.intents import Intent, Trait
from voicegame.language.language import language_codes
from voicegame_engine.rulebook import rulebook
from voicegame_models.capability import Capability
from voicegame_models.card_rules import LIMIT
from voicegame_models.cards import Rank
from voicegame_models.game import Rules
from voicegame_models.stored import Progress

WITH_STEPS = [lesson for lesson in lessons() if lesson.steps]
COURSE = [lesson for lesson in WITH_STEPS if not lesson.rules]
RANKS = {said(rank_name(rank)): rank for rank in Rank}


def at(lesson, **options):
    return Conversation(openings.Tutorial(lesson=lesson), **options)


def answer(step):
    return step.expect[0].key if step.expect else move_words(step.solutions[0])


@pytest.mark.parametrize("way", ["say", "type"])
def test_the_whole_tutorial_can_be_solved(way):
    talk = at("")
    for lesson in COURSE:
        assert talk.session.memory.progress.lesson == lesson.id
        for step in lesson.steps:
            if lesson.id == "keep-a-nine":
                assert talk.lines[-1] == "Play a game, or take the next lesson?"
                getattr(talk, way)("next lesson")
            assert talk.lines[-1] == said(step.say)
            getattr(talk, way)(answer(step))
            talk.wait(2)
    finish_game(talk)
    assert any(line.startswith("That ends the tutorial") for line in talk.lines)


@pytest.mark.parametrize("lesson", WITH_STEPS, ids=lambda lesson: lesson.id)
def test_a_wrong_move_is_explained_and_a_second_gets_the_answer(lesson):
    talk = at(lesson.id)
    for step in lesson.steps:
        wrong = next(move for move in legal_moves(talk.view) if move not in step.solutions)
        replies = []
        for _ in range(2):
            replies.append(talk.say(move_words(wrong)))
            talk.wait(2)
        assert replies[0].startswith(said(consequence(wrong, talk.view)))
        assert f'"{answer(step)}"' in replies[1]
        assert (talk.say("hint"), talk.say("repeat")) == (said(step.hint), said(step.say))
        talk.say(answer(step))
        talk.wait(2)
    assert talk.view is None if lesson.rules else talk.session.memory.progress.lesson != lesson.id


def unchecked_numbers(text, step=None):
    """Checks each claim against the engine, and returns the numbers that are in no claim."""
    book = rulebook(step.position.rules if step else Rules())
    outcome, choices_for = book.outcome, partial(book.outcomes, 0)

    def legal_moves(hand):
        return book.legal_moves(step.position.total, hand)

    def each_add(match):
        ranks = [RANKS[name.lower()] for name in re.split(", | and ", match[1])]
        return {outcome(0, rank, None).total for rank in ranks} == {int(match[2])}

    def halves_from(match):
        halved = [t for t in range(2, LIMIT) if outcome(t, Rank.TWO, None).total == t // 2]
        return halved == list(range(int(match[1]), LIMIT, 2))

    def adds(match):
        rank = RANKS[match[1].lower()]
        amounts = {outcome(0, rank, choice).total for choice in choices_for(rank)}
        return amounts == {int(number) for number in match.groups()[1:] if number}

    def result(move):
        return outcome(step.position.total, move.card.rank, move.choice)

    def makes(match):
        making = [
            m for m in legal_moves(step.position.hands[0]) if result(m).total == int(match[1])
        ]
        return making == list(step.solutions)

    def stays_below(match):
        below = [m for m in legal_moves(step.position.hands[0]) if result(m).total < int(match[1])]
        return int(match[1]) in (33, 66, 99) and below == list(step.solutions)

    def ten(match):
        amount = int(match[1])
        return [outcome(50, Rank.TEN, c).total for c in choices_for(Rank.TEN)] == [
            50 + amount,
            50 - amount,
        ]

    claims = {
        r"((?:\w+, )?\w+ and \w+) each add (\d+)": each_add,
        r"halves an even total of (\d+) or more": halves_from,
        r"king jumps to (\d+)": lambda m: outcome(0, Rank.KING, None).total == int(m[1]),
        r"only going over (\d+)": lambda m: (
            [(each.total, each.landing) for each in book.rule_set.milestones] == [(int(m[1]), 0)]
        ),
        r"(?i)ten adds (?:10 )?or takes (\d+)": ten,
        r"(\w+) adds (\d+)(?: or (\d+))?": adds,
        r"and (king) (\d+)()": adds,
        r"on (\d+), a (\w+) makes (\d+)": lambda m: (
            outcome(int(m[1]), RANKS[m[2]], None).hit == int(m[3])
        ),
        r"total is (\d+)": lambda m: step.position.total == int(m[1]),
        r"makes (\d+)": makes,
        r"below (\d+)": stays_below,
        r"on (\d+) from above": lambda m: (
            outcome(step.position.total, Rank.TEN, "-10").hit == int(m[1])
        ),
        r"(\d+) (?:or|and) (\d+)": lambda m: (int(m[1]), int(m[2])) == (33, 66),
        r"(?:Reaching|At) (\d+)|^(\d+) and the end": lambda m: int(m[1] or m[2]) == LIMIT,
    }
    for pattern, holds in claims.items():
        for match in re.finditer(pattern, text):
            assert holds(match), match[0]
        text = re.sub(pattern, "", text)
    return re.findall(r"\d+", text)


@pytest.mark.parametrize("lesson", WITH_STEPS, ids=lambda lesson: lesson.id)
def test_every_number_and_hand_in_a_lesson_is_true(lesson):
    for step in lesson.steps:
        for text in (lesson.title, step.say, step.hint, step.done or ""):
            assert unchecked_numbers(said(text), step) == []
        for held in re.findall(r"You hold (\w+, \w+, \w+)", said(step.say)):
            assert [RANKS[name] for name in held.split(", ")] == [
                card.rank for card in step.position.hands[0]
            ]


def test_every_number_in_the_rules_and_tips_is_true():
    for text in (
        *describe(Rules()),
        *tips(Rules().rule_set),
        *(explain(rank, Rules()) for rank in Rank),
    ):
        assert unchecked_numbers(said(text)) == []


def test_moving_between_lessons_and_coming_back():
    talk = at("3")
    assert talk.say("next lesson").startswith("Lesson 4.")
    assert talk.say("previous lesson").startswith("Lesson 3.")
    assert talk.say("go back").startswith("Lesson 2.")
    assert "6, Hitting 33 and 66." in talk.say("lessons")
    assert talk.say("six").startswith("Lesson 6.")
    assert talk.say("lesson twenty") == f"The lessons run from 1 to {len(lessons())}."
    later = at("", remembered=Remembered(progress=talk.session.memory.progress))
    assert later.lines[0].startswith("Lesson 6.")


def test_the_lesson_commands_work_in_the_coached_game():
    talk = at("coached-game")
    assert talk.lines[0].startswith("Lesson 15.")
    assert talk.say("previous lesson").startswith("Lesson 14.")
    assert at("15").say("next lesson").startswith("Lesson 16.")
    assert at(str(len(lessons()))).say("next lesson").startswith("This is the last lesson")


def test_a_player_who_does_not_understand_hears_the_task_in_other_words():
    step = COURSE[2].steps[0]
    assert at("3").say("I don't understand") == said(step.again) != said(step.say)


@pytest.mark.parametrize("name", [lesson.rules for lesson in lessons() if lesson.rules])
def test_a_rule_sets_lesson_leads_to_a_game_and_keeps_the_place_in_the_course(name):
    talk = at(name, remembered=Remembered(progress=Progress(lesson="over")))
    for step in next(lesson for lesson in lessons() if lesson.rules == name).steps:
        talk.say(answer(step))
        talk.wait(2)
    assert talk.say("yes").startswith("New game")
    assert talk.view.rules.rule_set.name == name
    assert talk.session.memory.progress.lesson == "over"


def test_the_lesson_on_interrupting_can_be_passed_by_key():
    talk = at("1", patient=False)
    talk.press("f5")
    assert "Lesson 2." in talk.press("escape")


def test_the_coached_game_is_taken_up_again_and_not_dealt_anew():
    talk = at("coached-game")
    talk.type(move_words(legal_moves(talk.view)[0]))
    position = talk.view
    for way_back in ("tutorial", "continue"):
        talk.type("menu")
        talk.type(way_back)
        assert (talk.view, len(talk.session.memory.saves)) == (position, 1)
        assert talk.session.scene.coached


def test_a_listed_lesson_is_picked_by_its_title():
    talk = Conversation(openings.Tutorial())
    talk.type("lessons")
    assert "Lesson 16. Playroom rules." in talk.type("playroom rules")
    assert talk.session.settings.rule_set == "baazi"


def test_agreeing_in_a_lesson_brings_the_task_again():
    talk = Conversation(openings.Tutorial(lesson="3"))
    assert talk.type("ok").endswith("Which card makes 22?")


@pytest.mark.parametrize("intent", [each for each in Intent if each.has(Trait.HARMLESS)], ids=str)
def test_no_harmless_command_leaves_a_lesson(intent):
    talk = at("2", server="ws://127.0.0.1:1")
    talk.give(Commanded(Command(intent)))
    assert talk.situation.place is Place.LESSON


def test_a_lesson_names_its_opponents():
    assert at("2").type("who is playing") == "You are playing against Robin on easy."


def test_after_the_basics_a_game_is_offered_and_the_menu_names_the_next_lesson():
    talk = at("8")
    talk.type("seven")
    assert talk.type("play a game").startswith("New game")
    assert talk.session.memory.progress.lesson == "keep-a-nine"


def test_a_solved_position_stays_while_it_is_explained():
    talk = at("6", patient=False)
    talk.type("king")
    assert talk.situation.board.view.total == 66
    assert talk.listen().startswith("Lesson 7.")
    read = at("6", surroundings=Surroundings(Capability.PAGE), output="screen-reader")
    read.type("king")
    assert read.situation.board.view.total == 66
    assert read.tap("Go on").startswith("Lesson 7.")


@pytest.mark.parametrize("code", language_codes())
@pytest.mark.parametrize("manner", [Manner.TAP, Manner.SWIPE])
def test_no_lesson_tells_a_player_who_touches_what_to_say(code, manner):
    talk = at("1", surroundings=Surroundings(Capability.PAGE, manner=manner), language=code)
    steps = [step for lesson in lessons() for step in lesson.steps]
    texts = [text for step in steps for text in (step.say, step.hint, step.done or "")]
    assert [text for text in map(talk.session.render, texts) if re.search('["«]', text)] == []


@pytest.mark.parametrize(
    "words", ["go on then, deal us another one", "I want to play with my daughter"]
)
def test_a_guess_does_not_break_off_a_lesson(words):
    talk = at("6")
    assert talk.type(words).endswith("?")
    assert talk.session.scene.place is Place.LESSON


def test_skipping_ahead_in_loose_words_opens_the_next_lesson():
    assert at("8").type("yeah I know all this, skip ahead").startswith("Lesson 9.")


def test_a_guess_at_the_tutorial_is_asked_about():
    talk = Conversation(openings.Menu())
    assert talk.type("I've never played this before") == "Would you like the tutorial?"
    assert talk.type("yes").startswith("Lesson 1.")
