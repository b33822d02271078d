import pytest

from tests.engine.positions import book, legal_moves, move
from voicegame_engine.rulebook import Outcome
from voicegame_models.cards import Rank, parse_cards


def result(total, text, rising_only=False):
    played = move(text)
    return book(rising_only=rising_only).outcome(total, played.card, played.choice)


def outcome(total, hit=None, passed=None, gain=0):
    return Outcome(total, hit, passed, gain)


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
    assert result(14, text) == outcome(total)


RULINGS = {
    "landing on 33": (28, "5S", outcome(33, hit=33, gain=1)),
    "landing on 66": (53, "KS", outcome(66, hit=66, gain=1)),
    "landing on 99": (88, "AS +11", outcome(99, hit=99, gain=2)),
    "passing 33": (32, "3S", outcome(35, passed=33, gain=-1)),
    "passing 66": (34, "2S double", outcome(68, passed=66, gain=-1)),
    "passing 99": (97, "3S", outcome(100, passed=99, gain=-2)),
    "subtracting onto 33": (43, "10S -10", outcome(33, hit=33, gain=1)),
    "halving 66 onto 33": (66, "2S halve", outcome(33, hit=33, gain=1)),
    "doubling 33 onto 66": (33, "2S double", outcome(66, hit=66, gain=1)),
    "a nine on 33": (33, "9S", outcome(33)),
    "a jack on 66": (66, "JS", outcome(66)),
    "moving up from 33": (33, "KS", outcome(46)),
    "moving up from 66": (66, "AS +1", outcome(67)),
    "dropping past 66": (70, "10S -10", outcome(60)),
    "dropping past 33": (60, "2S halve", outcome(30)),
    "passing 66 and 99 at once": (50, "2S double", outcome(100, passed=99, gain=-2)),
    "halving rounds down": (67, "2S halve", outcome(33, hit=33, gain=1)),
    "the total stops at 0": (7, "10S -10", outcome(0)),
}


@pytest.mark.parametrize(("total", "text", "expected"), RULINGS.values(), ids=RULINGS)
def test_ruling(total, text, expected):
    assert result(total, text) == expected
    assert expected.ends_round == (abs(expected.gain) == 2)


def test_rising_only_counts_no_hit_from_above():
    assert result(43, "10S -10", rising_only=True) == outcome(33)
    assert result(66, "2S halve", rising_only=True) == outcome(33)
    assert result(23, "10S +10", rising_only=True) == outcome(33, hit=33, gain=1)


@pytest.mark.parametrize(
    ("rank", "choice"), [(Rank.ACE, None), (Rank.TEN, "halve"), (Rank.KING, "+1")]
)
def test_a_choice_must_suit_the_card(rank, choice):
    with pytest.raises(ValueError, match="cannot be played"):
        book().outcome(10, rank, choice)


def test_each_choice_is_a_move():
    expected = ["AS +1", "AS +11", "KH", "2C double", "2C halve"]
    assert legal_moves(parse_cards("AS KH 2C")) == [move(text) for text in expected]


def test_an_outcome_carries_the_stakes_of_its_own_rules():
    bust = book("classic").outcome(95, Rank.QUEEN, None)
    assert bust == Outcome(*bust) == outcome(105, passed=99, gain=-1)
