import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voicegame_audio.speaking.sentences import sentences
from voicegame_models.text import plain


@pytest.mark.parametrize(
    "pieces",
    [
        ["Total 22.", "33!", 'Say "stop."', "See errors.log for 1.5 days"],
        ["¡Treinta y tres!", "¿Qué carta juegas?", "Tu turno."],
        ["À vous !", "Dites « encore ? »", "Quelle carte ?!", "Total : 22."],
        ["आपकी बारी।", "कुल २२॥", "कौन सा पत्ता?", "क्\u200dषमा"],
    ],
)
def test_text_is_cut_at_each_languages_sentence_ends(pieces):
    assert sentences(" ".join(pieces)) == pieces
    assert sentences("\u00a0".join(pieces).replace(" ", "\u202f")) == pieces


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.text('a1é क्। .!?»"\x01<', max_size=700))
def test_no_letter_is_lost_and_no_piece_is_empty_or_endless(text):
    pieces = sentences(text)
    assert [*filter(str.isalnum, "".join(pieces))] == [*filter(str.isalnum, plain(text))]
    assert all(0 < len(piece) <= 300 and piece.isprintable() for piece in pieces)


def test_only_a_long_list_is_cut_at_its_commas():
    short = "Robin plays the king of clubs, passes 33, and loses one token."
    assert sentences(short) == [short]
    long = "Here: " + ", ".join(['"play the five of hearts"'] * 12) + "."
    pieces = sentences(long)
    assert " ".join(pieces) == long
    assert [piece[-1] for piece in pieces] == [",", ",", ",", "."]
    assert max(map(len, pieces)) <= 100
