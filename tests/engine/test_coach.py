from itertools import combinations

import pytest

from tests.engine.positions import book, legal_moves, move, sample_states, seen
from voicegame_engine.bots import hard
from voicegame_engine.coach import appraise, safest_move
from voicegame_engine.views import view_of
from voicegame_models.cards import DECK, parse_cards


def views(seats, rising_only=False, seed=0, every=1):
    states = sample_states(seats, rising_only, seed, every)
    return [view_of(state, state.turn) for state in states]


def appraisal_of(view, text):
    return next(each for each in appraise(view) if each.move == move(text))


@pytest.mark.parametrize("seats", range(2, 7))
def test_every_legal_move_is_appraised_best_first(seats):
    for view in views(seats, every=3):
        appraisals = appraise(view)
        values = [each.value for each in appraisals]
        assert len(appraisals) == len(legal_moves(view.hand))
        assert {each.move for each in appraisals} == set(legal_moves(view.hand))
        assert values == sorted(values, reverse=True)


@pytest.mark.parametrize("rising_only", [False, True])
@pytest.mark.parametrize("total", [17, 26, 38, 59, 71, 92])
def test_the_odds_match_dealing_every_hand(total, rising_only):
    hand = "5H 6S 10S"
    discards = tuple(card for card in DECK[::2] if card not in parse_cards(hand))
    view = seen(total, hand, (9, 9, 9), rising_only, discards=discards)
    outcome = book(rising_only=rising_only).outcome
    unseen = set(DECK) - {*view.hand, *discards}
    for each in appraise(view):
        if each.outcome.ends_round:
            continue
        hands = [
            [outcome(each.outcome.total, play.card, play.choice) for play in legal_moves(cards)]
            for cards in combinations(unseen, 3)
        ]
        can_hit = sum(any(result.hit for result in results) for results in hands)
        trapped = sum(all(result.passed for result in results) for results in hands)
        assert each.next_can_hit == pytest.approx(can_hit / len(hands))
        assert each.next_is_trapped == pytest.approx(trapped / len(hands))


def test_there_are_no_odds_when_no_rival_moves_next():
    view = seen(94, "JH 5C 3S")
    again, ends, passes = (appraisal_of(view, text) for text in ("JH", "5C", "3S"))
    assert (again.next_seat, again.next_can_hit, again.next_is_trapped) == (0, 0, 0)
    assert (ends.next_seat, ends.next_can_hit, ends.next_is_trapped) == (None, 0, 0)
    assert passes.next_seat == 1
    assert passes.next_is_trapped > 0


@pytest.mark.parametrize(
    ("total", "hand", "tokens", "best"),
    [
        (28, "5H 3C 9S", (9, 9), "5H"),
        (88, "AH 9C 5S", (9, 9, 9), "AH +11"),
        (43, "10H 7C 8S", (9, 9), "10H -10"),
        (97, "9H KC QS", (9, 9), "9H"),
        (28, "5H JC 3S", (9, 1), "5H"),
        (76, "10H KC JS", (1, 1, 1), "10H -10"),
    ],
)
def test_the_advice_is_the_obvious_move(total, hand, tokens, best):
    assert appraise(seen(total, hand, tokens))[0].move == move(best)


def test_missing_99_and_going_over_costs_4_tokens_of_lead():
    view = seen(94, "5H KC QS")
    assert appraisal_of(view, "5H").value - appraisal_of(view, "KC").value == 4


def test_advice_gives_up_a_token_only_for_a_clearly_better_move():
    overruled = 0
    for view in (view for seed in range(30) for view in views(2, seed=seed)):
        (best, *others), searched = appraise(view), hard.scores(view)
        for other in others:
            if other.outcome.gain > best.outcome.gain:
                assert searched[best.move] - searched[other.move] >= 0.3
        overruled += searched[best.move] < max(searched.values())
    assert overruled


def test_the_safest_move_never_loses_more_than_it_must():
    for view in views(3) + views(2):
        losses = {each.move: each.outcome.mover_loses for each in appraise(view)}
        least = [each for each, loss in losses.items() if loss == min(losses.values())]
        assert safest_move(view) == least[0]
