import pytest

from tests.engine.positions import move, position
from voicegame_engine.game import IllegalMove, apply, arrange, new_game
from voicegame_models.cards import parse_cards
from voicegame_models.events import (
    Drew,
    Eliminated,
    GameWon,
    Reshuffled,
    Reversed,
    RoundStarted,
    Skipped,
)
from voicegame_models.game import Rules


def play(total, text, tokens=(9, 9, 9), **changes):
    state = position(total, f"{text.split()[0]} 7C 8C", tokens, draws="QD")
    return apply(state.model_copy(update=changes), move(text))


def test_a_game_starts_on_0_with_the_player_after_the_dealer():
    state = new_game(4, Rules(tokens=6), seed=5)
    assert (state.total, state.direction, state.tokens) == (0, 1, (6, 6, 6, 6))
    assert state.turn == (state.dealer + 1) % 4
    assert [len(hand) for hand in state.hands] == [3, 3, 3, 3]


def test_the_seed_decides_the_deal_and_the_first_dealer():
    games = [new_game(3, Rules(), seed) for seed in range(20)]
    assert games[7] == new_game(3, Rules(), 7)
    assert {game.dealer for game in games} == {0, 1, 2}
    assert len({game.hands for game in games}) == 20


@pytest.mark.parametrize("seats", [1, 7])
def test_a_game_needs_2_to_6_players(seats):
    with pytest.raises(ValueError, match="2 to 6"):
        new_game(seats, Rules(), 0)


def test_the_drawn_card_takes_the_place_of_the_one_played():
    state, events = play(10, "5H")
    assert (state.total, state.turn, state.discards) == (15, 1, ("5H",))
    assert state.hands[0] == ("QD", "7C", "8C")
    assert events[1:] == [Drew(seat=0, card="QD")]


@pytest.mark.parametrize(
    ("total", "tokens", "next_total", "next_round"),
    [
        (28, (9, 8, 8), 33, 1),
        (61, (9, 8, 8), 66, 1),
        (30, (8, 9, 9), 35, 1),
        (65, (8, 9, 9), 70, 1),
        (94, (9, 7, 7), 0, 2),
        (95, (7, 9, 9), 0, 2),
    ],
)
def test_who_pays_for_a_five(total, tokens, next_total, next_round):
    state, (played, *_) = play(total, "5H")
    assert (state.tokens, state.total, state.round) == (tokens, next_total, next_round)
    assert (played.before, played.total, played.tokens) == (total, total + 5, tokens)


def test_a_milestone_counts_each_time():
    hands = {0: parse_cards("5H 10C 3C"), 1: parse_cards("10H 10D 3D")}
    state = arrange(position(0, "5H 10C 3C"), 28, hands)
    for text in ("5H", "10H +10", "10C -10", "10D -10"):
        state, _ = apply(state, move(text))
    assert (state.total, state.tokens) == (23, (9, 7))


def test_the_house_rule_reaches_the_game():
    state, _ = apply(position(43, "10H 7C 8C", rising_only=True), move("10H -10"))
    assert (state.total, state.tokens) == (33, (9, 9))


def test_tokens_stop_at_0():
    _, (played, *_) = play(94, "5H", tokens=(9, 1, 5))
    assert (played.tokens, played.lost) == ((9, 0, 3), (0, 1, 2))


TURNS = {
    "a four reverses": ("4H", 10, (9, 9, 9), 1, 2),
    "a second four restores": ("4H", 10, (9, 9, 9), -1, 1),
    "a four with two left": ("4H", 10, (9, 9, 0), 1, 1),
    "a jack skips": ("JH", 10, (9, 9, 9, 9), 1, 2),
    "a jack skips backwards": ("JH", 10, (9, 9, 9, 9, 9), -1, 3),
    "a jack with two left": ("JH", 10, (9, 0, 9), 1, 0),
    "a jack is not spent on an empty seat": ("JH", 10, (9, 0, 9, 9), 1, 3),
    "no seat is skipped when the mover goes out": ("5H", 30, (1, 9, 9), 1, 1),
    "nor when they go out on a four": ("4H", 30, (1, 9, 9), 1, 2),
    "a hit puts the next player out": ("5H", 28, (9, 1, 9), 1, 2),
}


@pytest.mark.parametrize(("text", "total", "tokens", "way", "turn"), TURNS.values(), ids=TURNS)
def test_who_moves_next(text, total, tokens, way, turn):
    assert play(total, text, tokens, direction=way)[0].turn == turn


def test_reversals_and_skips_are_announced():
    assert Reversed() in play(10, "4H")[1]
    assert Skipped(seat=2) in play(10, "JH", (9, 0, 9, 9))[1]


def test_a_player_goes_out_at_once_and_the_round_goes_on():
    state, events = play(30, "5H", tokens=(1, 9, 9))
    assert events[1:] == [Eliminated(seat=0)]
    assert (state.hands[0], state.buried) == ((), ("7C", "8C"))
    assert (state.total, state.round, state.winner) == (35, 1, None)


def test_a_new_round_passes_the_deal_to_a_player_still_in_and_runs_clockwise():
    state, events = play(94, "5H", tokens=(9, 2, 9, 9), dealer=0, direction=-1)
    assert events[1:] == [Eliminated(seat=1), RoundStarted(round=2, leader=3)]
    assert (state.dealer, state.turn, state.direction, state.discards) == (2, 3, 1, ())
    assert [len(hand) for hand in state.hands] == [3, 0, 3, 3]
    assert len(state.draw_pile) == 43


def test_an_empty_pile_is_refilled_from_all_discards_but_the_top():
    state = position(40, "5H 7C 8C", tokens=(9, 0, 9))
    state = state.model_copy(update={"draw_pile": (), "discards": state.draw_pile})
    after, events = apply(state, move("5H"))
    assert Reshuffled() in events
    assert (after.total, after.discards, after.buried) == (45, ("5H",), ())
    assert {*after.draw_pile, after.hands[0][0]} == {*state.discards, *state.buried}


@pytest.mark.parametrize(
    ("total", "tokens", "winner"), [(28, (4, 1, 1), 0), (94, (1, 2, 2), 0), (30, (1, 0, 3), 2)]
)
def test_the_last_player_with_tokens_wins(total, tokens, winner):
    state, events = play(total, "5H", tokens)
    assert (state.winner, events[-1]) == (winner, GameWon(seat=winner))
    with pytest.raises(IllegalMove, match="over"):
        apply(state, move("7C"))


@pytest.mark.parametrize("text", ["KS", "AH", "AH halve", "7C +1"])
def test_an_illegal_move_is_refused(text):
    with pytest.raises(IllegalMove):
        apply(position(10, "AH 7C 8C"), move(text))


@pytest.mark.parametrize(
    ("total", "seat", "hand", "reason"),
    [
        (99, 0, "AH 7C 8C", "total"),
        (0, 2, "AH 7C 8C", "seat"),
        (0, 0, "AH 7C", "exactly 3"),
        (0, 0, "AH 7C 7C", "twice"),
    ],
)
def test_an_impossible_position_is_refused(total, seat, hand, reason):
    with pytest.raises(ValueError, match=reason):
        arrange(new_game(2, Rules(), 0), total, {seat: parse_cards(hand)})
