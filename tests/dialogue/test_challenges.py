"""Rivals, the deal of the day, puzzles and achievements, through the whole dialogue."""

import re
from datetime import UTC, date, datetime, timedelta, timezone

import pytest

from tests.support.conversation import Conversation, finish_game, move_words, said
from voicegame.dialogue import effects, openings
from voicegame.dialogue.memory import Remembered
from voicegame.dialogue.play.moves import legal_moves
from voicegame.dialogue.records import daily
from voicegame.dialogue.scenes.challenges.rival_game import remark
from voicegame.dialogue.session import Surroundings
from voicegame.language.intents import Intent, Trait
from voicegame.language.language import language_codes, load_language
from voicegame_engine.coach import appraise
from voicegame_engine.puzzles import HARDEST, make_puzzle
from voicegame_engine.rivals import RIVALS
from voicegame_models.game import Level, Rules
from voicegame_models.rule_set import built_in
from voicegame_models.settings import Settings
from voicegame_models.stored import DailyScore, Progress, Result

DAY = date(2027, 1, 4)
MOMENTS = ("cornered", "stung", "scores", "slips")


def on(day, results=(), saves=(), hours=0, **settings):
    now = datetime.combine(day, datetime.min.time(), timezone(timedelta(hours=hours)))
    progress = Progress(introduced=True, brief_offered=True)
    known = Remembered(Settings(tokens=3, **settings), progress, [*saves], [*results])
    return Conversation(
        openings.Menu(), known, seed=day.day, surroundings=Surroundings(now=lambda: now)
    )


def worst(view):
    return appraise(view)[-1].move


def result(number, **fields):
    return Result(id=f"{number:016x}", level=Level.EASY, assisted=False, hits=(0, 0, 0), **fields)


def played_on(*days_and_hours):
    return [
        result(
            number,
            won=True,
            daily=DailyScore(day=DAY + timedelta(day), best=1, choices=1, tokens=1),
            ended=datetime(2027, 1, 4, tzinfo=timezone(timedelta(hours=hours))),
        )
        for number, (day, hours) in enumerate(days_and_hours)
    ]


def test_beating_a_rival_opens_the_next_and_the_record_is_kept():
    talk = on(DAY)
    assert "Nano" in talk.type("play Turbo") and talk.view is None
    while not any(each.won for each in talk.session.memory.results):
        talk.type("play Nano")
        finish_game(talk)
    assert talk.offers[:3] == ["Next rival", "Rematch", "Review"]
    assert "Turbo" in talk.tap("Next rival") and talk.session.scene.unfinished
    assert "Nano" in talk.type("what is my record against Nano")


def test_a_run_of_losses_brings_an_easier_rival():
    earlier = [
        result(1, won=True, rival="nano"),
        *(result(n, won=False, rival="turbo") for n in (2, 3)),
    ]
    talk = on(DAY, earlier)
    talk.type("play Turbo")
    finish_game(talk, worst)
    assert "Easier rival" in talk.offers


@pytest.mark.parametrize("code", language_codes())
def test_remarks_are_short_and_none_is_a_command(code):
    language = load_language(code)
    for rival in RIVALS:
        for moment in MOMENTS:
            words = said(remark(rival, moment), code)
            assert len(words.split()) <= 9, words  # With the rival's name.
            command = language.parse(words)
            acts = not (command.intent.has(Trait.HARMLESS) or command.intent is Intent.UNKNOWN)
            assert not acts or command.loose, words


@pytest.mark.parametrize(
    ("settings", "talks"),
    [({}, True), ({"remarks": False}, False), ({"verbosity": "brief"}, False)],
)
def test_a_rival_remarks_seldom_never_twice_and_only_if_allowed(settings, talks):
    possible, heard = {said(remark(RIVALS[0], moment)) for moment in MOMENTS}, []
    talk = on(DAY, **settings)
    for _ in range(8):
        start = len(talk.lines)
        talk.type("play Nano")
        rounds = talk.view.round
        finish_game(talk)
        made = [line for line in talk.lines[start:] if line in possible]
        assert len(made) == len(set(made)) <= talk.view.round - rounds + 1
        heard += made
    assert bool(heard) == talks


@pytest.mark.parametrize("code", language_codes())
def test_the_deal_of_the_day_is_the_same_for_all_and_counts_once(code):
    talk = Conversation(openings.Daily(DAY), seed=len(code), language=code)
    assert talk.view == Conversation(openings.Daily(DAY)).view
    assert talk.view.hand != Conversation(openings.Daily(DAY + timedelta(1))).view.hand
    finish_game(talk)
    (first,) = talk.session.memory.results
    assert first.daily.day == DAY and 0 < first.daily.best == first.daily.choices
    line = talk.tap(talk.offers[1])
    assert line and not re.search("[\U0001f300-\U0001faff\u2b1b\u2b1c]", line)
    assert not any(name in line.lower() for name in load_language(code).card_names if " " in name)
    talk.session.scene.rematch()
    talk.listen()
    finish_game(talk, worst)
    assert talk.session.memory.results == (first,)


def test_the_first_try_has_no_aids_and_can_be_resumed():
    talk = on(DAY)
    talk.type("deal of the day")
    talk.type(move_words(appraise(talk.view)[0].move))
    position = talk.view
    assert talk.type("hint") == talk.type("undo") and talk.view == position
    later = on(DAY, saves=talk.session.memory.saves)
    later.type("deal of the day")
    assert later.view == position


@pytest.mark.parametrize(
    ("days", "today", "streak"),
    [
        ([(0, 0), (1, 0), (2, 0)], 3, 3),
        ([(0, 0), (1, 0), (3, 0)], 3, 1),
        ([(0, -10), (2, 12)], 2, 2),  # Across the date line.
        ([(0, 0), (400, 0), (2, 0)], 2, 3),  # A clock that was wrong for a day.
    ],
)
def test_a_changed_clock_loses_no_streak(days, today, streak):
    now = datetime(2027, 1, 4, tzinfo=UTC)
    assert daily.streak(played_on(*days), DAY + timedelta(today), now) == streak


@pytest.mark.parametrize("rules", ["baazi", "classic", "five-card"])
def test_a_puzzle_has_one_clearly_best_move(rules):
    for level in range(1, HARDEST + 1):
        puzzle = make_puzzle(Rules(rule_set=built_in(rules), tokens=3), level, seed=level)
        kind = puzzle.view.rules.rule_set.kind
        solving = {
            (kind(m.card), m.choice) for m in legal_moves(puzzle.view) if puzzle.is_solved_by(m)
        }
        assert solving == {
            (kind(best.card), best.choice) for best in [appraise(puzzle.view)[0].move]
        }


@pytest.mark.parametrize("code", language_codes())
def test_puzzles_follow_the_players_results(code):
    talk, levels = Conversation(openings.Puzzle(), language=code), []
    for solves in [True] * 6 + [False] * 6:
        puzzle = talk.session.scene.puzzle
        levels.append(puzzle.level)
        wrong = next(move for move in legal_moves(talk.view) if not puzzle.is_solved_by(move))
        talk.wait(1)
        talk.type(move_words(puzzle.answer.move if solves else wrong, code))
        assert talk.session.memory.practice.attempts[-1].solved == solves
        talk.tap(talk.offers[0])
    assert levels[0] < levels[6] > levels[-1]


def test_mistakes_come_back_as_puzzles():
    talk = on(DAY)
    talk.type("new game")
    finish_game(talk, worst)
    positions = [(view.total, view.hand) for view, _ in talk.session.memory.own_moves]
    talk.type("practise my mistakes")
    assert (talk.view.total, talk.view.hand) in positions


def test_an_achievement_is_announced_once_and_statistics_are_cleared_after_a_question():
    talk, announced = on(DAY), []
    while sum(each.won for each in talk.session.memory.results) < 3:
        start = len(talk.lines)
        talk.type("play Nano")
        finish_game(talk)
        announced += [line for line in talk.lines[start:] if "chievement" in line]
    assert announced and len(announced) == len(set(announced))
    assert "3" in talk.type("how many games have I won")
    talk.type("clear my statistics")
    talk.type("no")
    assert not talk.of_kind(effects.ClearStatistics)
    talk.type("clear my statistics")
    talk.type("yes")
    assert "3" not in talk.type("how many games have I won")


def test_the_main_menu_stays_short():
    talk = on(DAY)
    talk.type("new game")
    talk.type(move_words(appraise(talk.view)[0].move))
    talk.type("menu")
    assert len(talk.offers) <= 7


@pytest.mark.parametrize(
    ("code", "words"), [("en", "another one"), ("es", "otro"), ("fr", "une autre"), ("hi", "एक और")]
)
def test_another_is_another_puzzle(code, words):
    talk = Conversation(openings.Puzzle(), language=code)
    first = talk.session.scene.puzzle
    talk.type(move_words(first.answer.move, code))
    talk.type(words)
    assert talk.session.scene.puzzle != first


@pytest.mark.parametrize("words", ["rivals", "have I done today's deal"])
def test_asking_about_a_challenge_starts_none(words):
    talk = on(date(2027, 1, 5))
    assert talk.type(words)
    assert talk.session.scene.view is None


def test_five_card_rules_always_give_a_puzzle():
    rules = Rules(tokens=1, rule_set=built_in("five-card"))
    assert [seed for seed in range(60) if make_puzzle(rules, 1, seed) is None] == []
