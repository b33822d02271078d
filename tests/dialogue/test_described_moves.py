"""Moves that the player describes, and leaves to the game to find."""

import pytest

from tests.support.conversation import game


@pytest.mark.parametrize(
    ("hand", "total", "words", "question", "card"),
    [
        ("KC 3H 7S", 10, "play my lowest card", "Three of hearts?", "3H"),
        ("3H KC 7S", 10, "the highest one", "King of clubs?", "KC"),
        ("7S AS 3H", 10, "play the biggest card I have", "Ace of spades as 11?", "AS"),
        ("7S AS 3H", 10, "smallest card", "Ace of spades as 1?", "AS"),
        ("3H 7S 8H", 10, "play my highest heart", "Eight of hearts?", "8H"),
        ("3H 9S KC", 32, "play the safest card", "Nine of spades?", "9S"),
        ("3H 5S KC", 28, "play whatever you think is best", "Five of spades?", "5S"),
        ("QH 6S KC", 10, "not the queen the six", "Six of spades?", "6S"),
        ("7S AS 3H", 10, "the higher one", "Ace of spades as 11?", "AS"),
        ("QH 6S KC", 10, "not the queen, the six", "Six of spades?", "6S"),
    ],
)
def test_it_is_named_and_waits_for_a_yes(hand, total, words, question, card):
    talk = game(hand, total, confirmation="never")
    assert talk.type(words) == question
    assert talk.own_plays == []
    talk.type("yes")
    assert [play.split()[0] for play in talk.own_plays] == [card]


@pytest.mark.parametrize(
    ("language", "lowest", "highest", "safest", "best"),
    [
        (
            "es",
            "juega mi carta más baja",
            "la más alta",
            "tira la carta más segura",
            "juega lo que creas mejor",
        ),
        (
            "fr",
            "joue ma plus petite carte",
            "la plus haute",
            "joue la carte la plus sûre",
            "joue ce que tu veux",
        ),
        (
            "hi",
            "मेरा सबसे छोटा पत्ता चलो",
            "सबसे बड़ा वाला",
            "सबसे सुरक्षित पत्ता चलो",
            "जो ठीक लगे वह चलो",
        ),
    ],
)
def test_each_language_has_the_words(language, lowest, highest, safest, best):
    for words, card in ((lowest, "5S"), (highest, "KC"), (safest, "9H"), (best, "5S")):
        talk = game("9H 5S KC", 28, language=language)
        talk.type(words)
        assert (talk.session.scene.asking_about, talk.own_plays) == (card, []), words


@pytest.mark.parametrize("asked", ["hint", "what if I play the five"])
@pytest.mark.parametrize("before", ["total", "I think king", "ace"])
def test_play_that_means_the_move_just_spoken_of(before, asked):
    talk = game("AH 5S KC", 61)
    talk.type(before)
    talk.type(asked)
    assert talk.type("play that") == "Five of spades?"
    assert talk.own_plays == []
    talk.type("yes")
    assert talk.own_plays == ["5S"]


def test_a_move_left_to_the_game_counts_as_a_hint_and_the_lowest_card_does_not():
    talk = game()
    talk.type("play my lowest card")
    assert not talk.session.scene.assisted
    talk.type("play the best card")
    assert talk.session.scene.assisted


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("do I have a king", "You hold king of clubs."),
        ("have I got any queens", "You have no queen. You hold five, five, king."),
        ("how many fives do I have", "You hold five of spades, five of hearts."),
        ("do I have any hearts", "You hold five of hearts."),
        ("what's the biggest card I have", "King of clubs, plus 13."),
        ("what is my second card", "Five of hearts, plus 5."),
    ],
)
def test_a_question_about_some_cards_is_not_answered_with_them_all(words, answer):
    assert game("5S 5H KC").type(words) == answer
