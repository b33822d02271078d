import pytest

from tests.engine.positions import move
from voicegame_engine.scoring import Outcome, legal_moves, outcome
from voicegame_models.cards import Choice, Rank, parse_cards


def result(total, text, rising_only=False):
    card, choice = move(text)
    return outcome(total, card.rank, choice, rising_only)


@pytest.mark.parametrize(
    ("text", "total"),
    [
        ("AS +1", 15),
        ("AS +11", 25),
        ("2S double", 28),
        ("2S halve", 7),
        ("3S", 17),
        ("4S", 18),
        ("5S", 19),
        ("6S", 20),
        ("7S", 21),
        ("8S", 22),
        ("9S", 14),
        ("10S +10", 24),
        ("10S -10", 4),
        ("JS", 14),
        ("QS", 26),
        ("KS", 27),
    ],
)
def test_each_card_on_14(text, total):
    assert result(14, text) == Outcome(total)


RULINGS = {
    "landing on 33": (28, "5S", Outcome(33, hit=33), 1),
    "landing on 66": (53, "KS", Outcome(66, hit=66), 1),
    "landing on 99": (88, "AS +11", Outcome(99, hit=99), 2),
    "passing 33": (32, "3S", Outcome(35, passed=33), -1),
    "passing 66": (34, "2S double", Outcome(68, passed=66), -1),
    "passing 99": (97, "3S", Outcome(100, passed=99), -2),
    "subtracting onto 33": (43, "10S -10", Outcome(33, hit=33), 1),
    "halving 66 onto 33": (66, "2S halve", Outcome(33, hit=33), 1),
    "doubling 33 onto 66": (33, "2S double", Outcome(66, hit=66), 1),
    "a nine on 33": (33, "9S", Outcome(33), 0),
    "a jack on 66": (66, "JS", Outcome(66), 0),
    "moving up from 33": (33, "KS", Outcome(46), 0),
    "moving up from 66": (66, "AS +1", Outcome(67), 0),
    "dropping past 66": (70, "10S -10", Outcome(60), 0),
    "dropping past 33": (60, "2S halve", Outcome(30), 0),
    "passing 66 and 99 at once": (50, "2S double", Outcome(100, passed=99), -2),
    "halving rounds down": (67, "2S halve", Outcome(33, hit=33), 1),
    "the total stops at 0": (7, "10S -10", Outcome(0), 0),
}


@pytest.mark.parametrize(("total", "text", "expected", "gain"), RULINGS.values(), ids=RULINGS)
def test_ruling(total, text, expected, gain):
    assert result(total, text) == expected
    assert expected.gain == gain
    assert expected.ends_round == (abs(gain) == 2)


def test_rising_only_counts_no_hit_from_above():
    assert result(43, "10S -10", rising_only=True) == Outcome(33)
    assert result(66, "2S halve", rising_only=True) == Outcome(33)
    assert result(23, "10S +10", rising_only=True) == Outcome(33, hit=33)


@pytest.mark.parametrize(
    ("rank", "choice"), [(Rank.ACE, None), (Rank.TEN, Choice.HALVE), (Rank.KING, Choice.ONE)]
)
def test_a_choice_must_suit_the_card(rank, choice):
    with pytest.raises(ValueError, match="cannot be played"):
        outcome(10, rank, choice)


def test_each_choice_is_a_move():
    expected = ["AS +1", "AS +11", "KH", "2C double", "2C halve"]
    assert legal_moves(parse_cards("AS KH 2C")) == [move(text) for text in expected]
