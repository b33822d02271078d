import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voicegame_models.keys import key_at_same_place
from voicegame_models.text import accepted_name, name_key, plain_name


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("O\u2019Neil", "O'Neil"),
        ("Anne\u2011Marie", "Anne-Marie"),
        ("Mary\u00a0Ann", "Mary Ann"),
        ("A\u3164nn", "Ann"),
        ("Young", "Young"),
        ("\u0915\u094d\u200d\u0937\u092e\u093e", "\u0915\u094d\u200d\u0937\u092e\u093e"),
    ],
)
def test_a_name_is_kept_as_it_was_meant(typed, name):
    assert plain_name(typed) == name


@pytest.mark.parametrize(
    "typed", ["\uff39\uff4f\uff55", "Yo\u200du", "'you'", "\u3164", "\uffa0\u115f"]
)
def test_you_in_disguise_and_invisible_names_are_refused_but_still_open_where_stored(typed):
    with pytest.raises(ValueError):
        plain_name(typed)
    assert accepted_name(typed) == typed


def test_names_that_sound_alike_share_a_key():
    assert len({name_key(name) for name in ("Ben", "ben", "B\u200den", "\uff22en")}) == 1
    assert name_key("\u0930\u093e\u092e") != name_key("\u0930\u092e\u093e")


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text(max_size=30))
def test_a_chosen_name_passes_every_later_check_unchanged(typed):
    try:
        name = plain_name(typed)
    except ValueError:
        return
    assert plain_name(name) == accepted_name(name) == name


def test_other_layouts_map_to_the_key_in_the_same_place():
    typed = ["&", "\u00e9", '"', "\u0435", "\u0420", "\u0968", "\u092a", "t", "f5", "-"]
    assert [key_at_same_place(key) for key in typed] == [*"123th2ht", "f5", "-"]
