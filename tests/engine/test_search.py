import io
from collections import Counter
from itertools import combinations, product

import numpy as np
import pytest

from tests.engine.positions import book, move, position
from voicegame_engine.game import apply
from voicegame_engine.rulebook import rulebook_of
from voicegame_engine.search import beliefs, hands, solver, values
from voicegame_engine.search.plays import plays_of
from voicegame_models.cards import DECK, Rank
from voicegame_models.game import PastPlay
from voicegame_models.rule_set import BUILT_IN_NAMES, built_in


@pytest.mark.parametrize(
    ("name", "seats", "rising_only"),
    [("baazi", 2, False), ("baazi", 3, True), ("playroom", 2, False), ("classic", 2, False)],
)
def test_the_solver_regenerates_the_packaged_values(name, seats, rising_only):
    table, stream = (book(name, rising_only), seats), io.BytesIO()
    values.save(stream, [solver.solve(*table)])
    stream.seek(0)
    fresh, packaged = values.read(stream, *table), values.values_for(*table)
    # Another processor may round a few values the other way.
    assert np.abs(fresh.leads - packaged.leads).max() < 1.5 * values.STEP
    assert np.mean(fresh.leads == packaged.leads) > 0.999
    assert np.abs(fresh.typical - packaged.typical).max() < 1.5 * values.STEP


@pytest.mark.parametrize("name", [n for n in BUILT_IN_NAMES if not built_in(n).is_extended])
def test_built_in_rules_need_no_solving_even_under_another_name(name, monkeypatch):
    monkeypatch.delattr(solver, "_sweep")
    for rising_only, seats in product((False, True), range(2, 7)):
        copy = book(name, rising_only).rule_set.changed(name="Copy")
        assert values.values_for(rulebook_of(copy), seats).seats == seats


@pytest.mark.parametrize("rising_only", [False, True])
@pytest.mark.parametrize("seats", range(2, 7))
def test_the_seats_leads_nearly_cancel_and_97_is_the_worst_total_to_face(seats, rising_only):
    typical = values.values_for(book(rising_only=rising_only), seats).typical
    assert np.abs(typical.sum(axis=0)).max() < 0.15
    assert typical[0].argmin() == 97


@pytest.mark.parametrize("seats", range(2, 7))
@pytest.mark.parametrize("text", ["4H", "JH", "5H"])
def test_waits_follow_the_order_of_play(seats, text):
    plays, card = plays_of(book()), move(text).card
    state, _ = apply(position(10, "4H JH 5H", (9,) * seats), move(text))
    for seat in range(seats):
        wait = plays.waits[seats][seat, plays.number(10, card.rank, None)]
        assert (state.turn + wait * state.direction) % seats == seat


def counts_of(cards):
    return np.array([sum(card.rank is rank for card in cards) for rank in Rank], dtype=float)


def test_the_chances_of_hands_match_dealing_every_hand():
    pile = DECK[:30]
    counts = counts_of(pile)
    dealt = Counter(
        tuple(sorted((card.rank for card in hand), key=hands.RANKS.index))
        for hand in combinations(pile, 3)
    )
    chances = hands.after_draw(hands.pair_chances(counts), hands.draw_chances(counts))
    assert chances == pytest.approx([dealt[hand] / dealt.total() for hand in hands.HANDS])


def chance_of_keeping(rank, plays, unseen=DECK):
    belief = beliefs.infer(
        values.values_for(book(), 2), plays, hands.pair_chances(counts_of(unseen))
    )
    return belief @ [rank in pair for pair in hands.PAIRS]


def test_a_rival_who_passed_up_a_hit_is_unlikely_to_hold_its_card():
    missed = [PastPlay(1, 25, *move("3H")[:2])]
    assert chance_of_keeping(Rank.EIGHT, []) == pytest.approx(1 - 48 * 47 / (52 * 51))
    assert 0 < chance_of_keeping(Rank.EIGHT, missed) < 0.03


def test_a_rival_cannot_hold_a_rank_that_has_all_been_seen():
    unseen = [card for card in DECK if card.rank is not Rank.NINE]
    assert chance_of_keeping(Rank.NINE, [PastPlay(1, 10, *move("3H")[:2])], unseen) == 0
