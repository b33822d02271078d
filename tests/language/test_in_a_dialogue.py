"""What a player must be able to do in each language. The whole game is in tests/dialogue."""

import re
import unicodedata
from string import ascii_lowercase

import pytest

from tests.support.conversation import Conversation, game, move_words, said
from voicegame.dialogue import openings
from voicegame.dialogue.effects import Connect
from voicegame.dialogue.scenes.lessons import lessons
from voicegame.language.intents import Intent
from voicegame.language.language import language_codes, load_language
from voicegame_models.cards import Rank
from voicegame_models.codes import code_digits
from voicegame_models.phrase import Phrase

CODE = "mango computer november"
DEVANAGARI = str.maketrans("0123456789", "०१२३४५६७८९")


@pytest.fixture(params=language_codes())
def language(request):
    return load_language(request.param)


def without_accents(text):
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))


def example(language, intent, setting=""):
    wanted = (
        e
        for e in language.templates
        if (e.intent, e.details.get("setting", "")) == (intent, setting)
    )
    return next(entry.example for entry in wanted if entry.example)


def test_the_tutorial_is_solved_by_typing_without_accents(language):
    talk = Conversation(openings.Tutorial(), language=language.code)
    for lesson in lessons():
        if not lesson.steps:
            break
        assert talk.session.memory.progress.lesson == lesson.id
        if talk.session.question:  # After the basics.
            talk.type(talk.offers[1])
        for step in lesson.steps:
            moves = [move_words(move, language.code) for move in step.solutions]
            talk.type(without_accents(moves[0] if moves else example(language, step.expect[0])))
            talk.wait(2)
    assert talk.session.memory.progress.lesson == "coached-game"


def test_a_code_is_taken_as_english_words_or_any_kind_of_digits(language):
    digits, join = code_digits(CODE), example(language, Intent.JOIN)
    aloud = " ".join(language.words.digits[int(digit)] for digit in digits)
    for code in (CODE, digits, digits.translate(DEVANAGARI), aloud):
        talk = Conversation(openings.Menu(), language=language.code, name="Ann")
        talk.type(join)
        talk.type(code)
        assert [connect.opening.code for connect in talk.of_kind(Connect)] == [CODE], code


def test_every_letter_can_be_spelled_and_none_is_taken_for_another(language):
    letters = language.words.letters
    assert set(letters.values()) >= {*ascii_lowercase, *"0123456789.-:"}
    for word, letter in letters.items():
        assert [letters.get(found) for found in language.spelling_words(word)] == [letter], word


def test_a_name_is_spelled_aloud(language):
    words = language.words
    names = {letter: word for word, letter in words.alphabet.items()}
    talk = Conversation(openings.Menu(), language=language.code)
    talk.say(example(language, Intent.ASK_FOR, "name"))
    talk.say(", ".join(names[letter] for letter in "evx"))
    talk.say(without_accents(f"{words.delete} {names['a']}, {words.done}!"))
    assert talk.session.settings.name == "Eva"


def test_each_wake_word_can_be_chosen_and_then_opens_a_command(language):
    king = language.words.ranks[Rank.KING][0]
    for word in language.words.wake_words:
        talk = game(total=2, language=language.code, confirmation="never")
        talk.type(example(language, Intent.ASK_FOR, "wake_word"))
        talk.type(word)
        talk.say(f"{word} {said(Phrase('common-yes'), language.code)}")
        talk.wait(30)
        talk.say(king)
        assert talk.own_plays == [], word
        talk.say(f"{without_accents(word)}, {king}")
        assert talk.own_plays == ["KC"], word


def test_a_sentence_that_is_nearly_understood_is_asked_about():
    talk = game()
    # Which of them is near enough shifts with each new example.
    endings = ("be", "well be", "possibly be", "have been", "become", "turn out", "be called")
    tries = (f"whose go {verb} it {end}" for verb in ("might", "could", "ought") for end in endings)
    parsed = {words: talk.session.language.parse(words) for words in tries}
    unclear = [words for words, command in parsed.items() if command.intent is Intent.UNKNOWN]
    nearly = next(words for words in unclear if parsed[words].perhaps == "whose turn")
    assert talk.type(nearly) == 'Did you mean "whose turn"?'
    assert talk.type("yes") == "Your turn."
    talk.type(nearly)
    assert talk.type("total") == "Total 22."
    assert talk.type("yes") == "No question is open."


def test_a_question_gets_its_own_answer_and_changes_nothing():
    talk = game(rate=210, speech_volume=70)
    assert talk.type("how fast are you speaking") == "210 words a minute."
    assert talk.type("what's the volume set at") == "Volume 70."
    assert talk.type("who's after Robin") == "Clockwise: you, Robin."
    talk.type("is the coach on")
    assert not talk.session.settings.coach
