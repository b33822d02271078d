import subprocess
import sys
from random import Random

import pytest

from tests.engine.generated_rules import FAMILY
from tests.engine.positions import legal_moves, move, sample_states, seen, with_hidden_cards_redealt
from voicegame.cli.arena import play_game
from voicegame_engine.bots import choose_move, hard
from voicegame_engine.bots.yardsticks import rule_of_thumb_score
from voicegame_engine.table import Table
from voicegame_models.cards import parse_cards
from voicegame_models.game import OPPONENT_LEVELS, GameRecord, Level, PastPlay
from voicegame_models.rule_set import BAAZI, built_in


def choices(level, view):
    return {choose_move(level, view, Random(seed)) for seed in range(30)}


def moves(*texts):
    return {move(text) for text in texts}


def decision(level, state):
    return Table(GameRecord(players=(), start=state)).bot_move(level)


@pytest.mark.parametrize("rising_only", [False, True])
@pytest.mark.parametrize("seats", range(2, 7))
def test_every_level_plays_legally_and_hidden_cards_change_no_decision(seats, rising_only):
    for state in sample_states(seats, rising_only, every=3):
        redealt = with_hidden_cards_redealt(state, seed=1)
        assert redealt.hands != state.hands
        for level in Level:
            assert decision(level, state) in legal_moves(state.hands[state.turn])
            assert decision(level, redealt) == decision(level, state)


@pytest.mark.parametrize("level", OPPONENT_LEVELS)
def test_every_opponent_takes_a_plain_win_and_avoids_going_out(level):
    assert choices(level, seen(28, "5H 3C 9S", tokens=(5, 1))) == moves("5H")
    assert choices(level, seen(30, "KH 9C QS", tokens=(1, 5))) == moves("9C")


def test_random_plays_anything_and_greedy_draws_lots_among_the_best():
    view = seen(22, "AH 5C KS")
    assert choices(Level.RANDOM, view) == set(legal_moves(view.hand))
    assert choices(Level.GREEDY, view) == moves("AH +11")
    assert choices(Level.GREEDY, seen(25, "9H 5C KS")) == moves("9H", "5C")


@pytest.mark.parametrize(
    ("total", "text", "score"),
    [
        (26, "5H", 7000),
        (97, "9H", 7000),
        (59, "5H", 3000),
        (24, "5H", 5000),
        (40, "5H", 100),
        (75, "5H", -50),
        (40, "AH +1", -250),
        (10, "9H", -300),
        (10, "10H +10", -200),
        (10, "2H halve", -150),
        (88, "AH +1", 5),
        (61, "9H", 50),
    ],
)
def test_rule_of_thumb_keeps_its_scores(total, text, score):
    assert rule_of_thumb_score(seen(total, "3C 4C 6C"), move(text)) == score


def test_rule_of_thumb_puts_tokens_before_traps():
    assert choices(Level.RULE_OF_THUMB, seen(28, "3H 5C KS")) == moves("5C")


def test_easy_can_overlook_a_hit_from_above_that_medium_takes():
    view = seen(43, "10H 5C KS")
    assert choices(Level.EASY, view) > moves("10H -10")
    assert choices(Level.MEDIUM, view) == moves("10H -10")


def test_medium_sets_a_trap_and_easy_does_not_see_it():
    view = seen(92, "5H 3C 6S")
    assert choices(Level.MEDIUM, view) == moves("5H")
    assert len(choices(Level.EASY, view)) == 3


def test_hard_counts_cards():
    def worth_of_leaving_28(discards):
        return hard.scores(seen(25, "3H KC KS", discards=parse_cards(discards)))[move("3H")]

    assert worth_of_leaving_28("5C 5D 5H 5S") > worth_of_leaving_28("7C 7D 7H 7S") + 0.2


def test_hard_infers_that_a_rival_who_went_over_holds_no_escape():
    def worth_of_leaving_64(total_when_they_played):
        (king,) = parse_cards("KD")
        recent = (PastPlay(1, total_when_they_played, king, None),)
        return hard.scores(seen(51, "KH 5C 6S", recent=recent, discards=(king,)))[move("KH")]

    assert worth_of_leaving_64(31) > worth_of_leaving_64(38) + 0.2


@pytest.mark.parametrize(
    "match", [("hard", "medium"), ("medium", "easy"), ("easy", "random"), ("hard", "rule-of-thumb")]
)
def test_the_stronger_level_wins_most_games(match):
    levels = [Level(name) for name in match]
    assert sum(play_game(levels, 1, False, game, BAAZI).winner == 0 for game in range(40)) >= 24


@pytest.mark.parametrize(
    "rule_set",
    [built_in("playroom"), built_in("classic"), FAMILY],
    ids=lambda rule_set: rule_set.name,
)
@pytest.mark.parametrize("levels", [(Level.HARD, Level.MEDIUM), (Level.MEDIUM, Level.EASY)])
def test_the_levels_keep_their_order_under_other_rules(levels, rule_set):
    assert sum(play_game(levels, 1, False, game, rule_set).winner == 0 for game in range(20)) > 10


def test_importing_the_bots_and_the_coach_does_not_load_numpy():
    code = "import sys, voicegame_engine.table, voicegame_engine.coach; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "voicegame_engine.bots.hard" in loaded
    assert "numpy" not in loaded
