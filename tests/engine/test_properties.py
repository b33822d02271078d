import re
from itertools import chain, islice
from math import isfinite
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.engine.generated_rules import rule_sets
from tests.engine.positions import random_game
from voicegame_engine.bots import choose_move
from voicegame_engine.coach import appraise
from voicegame_engine.forecast import forecast, legal_moves
from voicegame_engine.game import apply, new_game
from voicegame_engine.views import view_of, visible_events
from voicegame_models.cards import DECK
from voicegame_models.consistency import check_events, check_view
from voicegame_models.game import Level, Rules
from voicegame_models.rule_set import MAX_TOKENS

LONGEST_GAME = 20_000

quick = settings(max_examples=25, derandomize=True, deadline=None, database=None)
rules = st.builds(
    Rules.with_house_rule,
    st.builds(Rules, tokens=st.integers(1, MAX_TOKENS), rule_set=rule_sets),
    st.booleans(),
)
games = st.tuples(st.integers(2, 6), rules, st.integers(0, 2**256))


@quick
@given(games)
def test_the_deck_stays_whole_and_tokens_never_rise(game):
    for before, after, _ in random_game(*game):
        cards = chain(*after.hands, after.draw_pile, after.discards, after.buried)
        assert sorted(cards) == sorted(DECK)
        assert all(0 <= now <= was for was, now in zip(before.tokens, after.tokens, strict=True))
        if after.winner is None:
            assert after.tokens[after.turn] > 0
            size = after.rules.rule_set.hand
            assert [len(hand) for hand in after.hands] == [size * bool(t) for t in after.tokens]


@quick
@given(games)
def test_a_game_ends_with_one_player_holding_tokens(game):
    *_, (_, last, _) = islice(random_game(*game), LONGEST_GAME)
    assert [seat for seat, held in enumerate(last.tokens) if held] == [last.winner]


@settings(quick, max_examples=15)
@given(games)
def test_no_view_or_event_shows_a_hidden_card(game):
    for before, state, events in random_game(*game):
        public = {events[0].card, *state.discards, *(play.card for play in before.recent)}
        for seat in (None, *range(len(state.hands))):
            view = view_of(state, seat)
            shown = view, *visible_events(events, seat)
            # The rules may name single cards, and are the same for every deal.
            sent = "".join(each.model_dump_json(exclude={"rules"}) for each in shown)
            own = set() if seat is None else set(state.hands[seat])
            assert own <= set(re.findall(r'"(\w\w?[CDHS])"', sent)) <= own | public
            assert "seed" not in sent


@quick
@given(games)
def test_a_forecast_from_the_view_matches_the_game(game):
    for before, after, (played, *_) in random_game(*game):
        expected = forecast(view_of(before, before.turn), played.move)
        goes_on = after.winner is None and after.round == before.round
        assert played.chosen in (None, after.turn)
        assert expected.tokens == after.tokens
        assert expected.next_seat == (after.turn if goes_on else None)


@quick
@given(rules)
def test_rules_come_back_whole_from_json(rules):
    assert Rules.model_validate_json(rules.model_dump_json()) == rules


@settings(quick, max_examples=12)
@given(games)
def test_every_real_position_and_event_passes_the_checks_on_updates(game):
    seats, rules, _ = game
    for _, state, events in random_game(*game):
        check_view(view_of(state, state.turn), seats)
        check_events(events, seats, rules.rule_set)


@pytest.mark.filterwarnings("error")
@settings(quick, max_examples=6)
@given(st.integers(2, 3), rule_sets, st.integers(0, 2**256))
def test_bots_finish_a_game_and_the_coach_weighs_every_move(seats, rule_set, seed):
    rules, chance = Rules(tokens=3, rule_set=rule_set), Random(seed)
    state, levels = new_game(seats, rules, seed), (Level.HARD, Level.MEDIUM, Level.EASY)
    while state.winner is None:
        assert state.revision < LONGEST_GAME
        view = view_of(state, state.turn)
        if state.revision % 10 == 0:
            appraisals = appraise(view)
            legal = legal_moves(view)
            assert {each.move for each in appraisals} == set(legal)
            assert all(isfinite(each.value) for each in appraisals)
        state, _ = apply(state, choose_move(levels[state.turn], view, chance))
