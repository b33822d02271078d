import json

import pytest

from tests.engine.generated_rules import FAMILY
from tests.engine.positions import move, position, seen
from voicegame_engine.game import IllegalMove, apply, new_game
from voicegame_engine.rulebook import rulebook
from voicegame_models.cards import Rank
from voicegame_models.consistency import check_events, check_view
from voicegame_models.game import GameRecord, Rules
from voicegame_models.rule_set import BAAZI, BUILT_IN_NAMES, RuleSet, built_in
from voicegame_models.stored import Result, SavedGame, Statistics


def played(rules, total, text, tokens=(9, 9, 9)):
    hand = f"{text.split()[0]} 7C 8C"
    return apply(position(total, hand, tokens, rules=rules), move(text))


@pytest.mark.parametrize(
    ("rules", "before", "text", "total", "lost", "turn"),
    [
        ("playroom", 88, "AH +11", 99, (0, 2, 2), None),
        ("playroom", 89, "AH", 90, (0, 0, 0), 1),
        ("playroom", 50, "2H", 25, (0, 0, 0), 1),
        ("playroom", 48, "2H", 96, (1, 0, 0), 1),
        ("playroom", 51, "2H", 102, (2, 0, 0), None),
        ("playroom", 66, "2H", 33, (0, 0, 0), 1),
        ("playroom", 89, "10H +10", 99, (0, 2, 2), None),
        ("playroom", 90, "10H", 80, (0, 0, 0), 1),
        ("playroom", 43, "10H -10", 33, (0, 0, 0), 1),
        ("playroom", 23, "JH", 33, (0, 1, 1), 2),
        ("playroom", 10, "4H", 14, (0, 0, 0), 2),
        ("playroom", 10, "QH", 20, (0, 0, 0), 1),
        ("playroom", 60, "KH", 70, (1, 0, 0), 1),
        ("classic", 31, "2H", 33, (0, 0, 0), 1),
        ("classic", 60, "JH", 70, (0, 0, 0), 1),
        ("classic", 4, "10H", 0, (0, 0, 0), 1),
        ("classic", 5, "KH", 99, (0, 0, 0), 1),
        ("classic", 99, "KH", 99, (0, 0, 0), 1),
        ("classic", 99, "4H", 99, (0, 0, 0), 2),
        ("classic", 94, "5H", 99, (0, 0, 0), 1),
        ("classic", 99, "AH +1", 100, (1, 0, 0), None),
    ],
)
def test_a_play_under_the_other_built_in_rules(rules, before, text, total, lost, turn):
    state, (play, *_) = played(rules, before, text)
    assert (play.total, play.lost) == (total, lost)
    assert (state.turn if state.round == 1 else None) == turn


@pytest.mark.parametrize(
    ("rules", "total", "text"),
    [("playroom", 89, "AH +1"), ("playroom", 88, "AH"), ("classic", 20, "10H -10")],
)
def test_a_move_names_a_choice_exactly_when_there_is_one(rules, total, text):
    with pytest.raises(IllegalMove):
        played(rules, total, text)


def test_the_next_milestone():
    def next_after(total, rule_set):
        return rulebook(Rules(rule_set=rule_set)).next_milestone(total).total

    assert [next_after(total, BAAZI) for total in (0, 33, 70)] == [33, 66, 99]
    assert [next_after(total, built_in("classic")) for total in (0, 99)] == [99, 99]
    assert next_after(0, FAMILY) == 50


def test_an_update_is_judged_by_its_own_rules():
    _, events = played("classic", 99, "KH")
    check_events(events, 3, built_in("classic"))
    with pytest.raises(ValueError, match="impossible"):
        check_events(events, 3, BAAZI)
    view = seen(99, "KH 7C 8C", rules="classic")
    check_view(view, 2)
    with pytest.raises(ValueError, match="cannot go on"):
        check_view(view.model_copy(update={"rules": Rules()}), 2)


@pytest.mark.parametrize("name", BUILT_IN_NAMES)
def test_the_built_in_sets_pass_the_checks_on_any_other(name):
    assert RuleSet.model_validate_json(built_in(name).model_dump_json()).is_built_in


@pytest.mark.parametrize(
    "cards",
    [
        dict.fromkeys(Rank, "0"),
        dict.fromkeys(Rank, "double"),
        dict.fromkeys(Rank, "+10 or -10"),
        dict.fromkeys(Rank, "+5, but 0 from 70"),
        dict.fromkeys(Rank, "0") | dict.fromkeys("JQK", "+10"),
        dict.fromkeys(Rank, "-10") | dict.fromkeys("AJQK", "+1"),
    ],
)
def test_rules_that_might_never_end_are_refused_when_they_arrive(cards):
    sent = {"rule_set": BAAZI.model_dump(mode="json") | {"cards": cards}}
    with pytest.raises(ValueError, match="never end"):
        Rules.model_validate_json(json.dumps(sent))


@pytest.mark.parametrize(
    "change",
    [
        {"cards": {"A": "+1"}},
        {"cards": BAAZI.cards | {"A": "+1 or +14 or +2"}},
        {"cards": BAAZI.cards | {"A": "skip, choose next"}},
        {"hand": 6},
        {"tokens": 21},
        {"singles": {"1S": "+1"}},
        {"cards": BAAZI.cards | {"A": "+1 or +1"}},
        {"cards": BAAZI.cards | {"A": "+100"}},
        {"cards": BAAZI.cards | {"A": "skip, " * 1000}},
        {"milestones": [{"total": 33, "passing": 1}]},
        {"milestones": [{"total": 99, "passing": 1}] * 2},
        {"milestones": [{"total": 99, "passing": 7}]},
        {"name": "<>"},
    ],
)
def test_malformed_rules_are_refused(change):
    with pytest.raises(ValueError, match="RuleSet"):
        BAAZI.changed(**change)


def stored(rule_set):
    start = new_game(2, Rules(rule_set=rule_set), 0)
    save = SavedGame(id="0" * 16, record=GameRecord(players=(), start=start))
    result = Result(
        id="0" * 16, level=None, won=True, assisted=False, hits=(1, 0, 0), rule_set=rule_set.name
    )
    return [json.loads(each.model_dump_json()) for each in (save, Statistics(results=(result,)))]


@pytest.mark.parametrize("rising_only", [False, True])
@pytest.mark.parametrize("name", ["baazi", "classic"])
def test_the_house_rule_is_written_beside_the_set_and_read_into_it(name, rising_only):
    whole = {} if name == "baazi" else {"rule_set": built_in(name).model_dump(mode="json")}
    written = {"tokens": 6, "rising_only": rising_only} | whole
    rules = Rules.model_validate(written)
    assert rules.rule_set.rising_only == rules.house_rule == rising_only
    assert rules.model_dump(mode="json") == written
    assert rules.with_house_rule(False).rule_set == built_in(name)


def test_other_rules_are_stored_whole():
    save, statistics = stored(FAMILY)
    assert SavedGame.model_validate(save).record.start.rules.rule_set == FAMILY
    assert Statistics.model_validate(statistics).results[0].rule_set == "Grandma"
